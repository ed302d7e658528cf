package org.lifescope.ui.bars;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import org.jspecify.annotations.Nullable;
import org.lifescope.navigation.Bearing;
import org.lifescope.navigation.Direction;
import org.lifescope.pattern.Box;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.commands.CommandActions;
import org.lifescope.ui.context.WidthClass;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Icon;
import org.lifescope.view.PlaneRenderer;

/** Shows the {@link Overview}, and points the way when most of the pattern is out of sight. */
final class OverviewPanel extends WindowPart {
  /** Everything that the panel depends on. The panel is rebuilt when this changes. */
  private record PanelParts(boolean showsOverview, boolean showsBearing, boolean small) {}

  /** A plane that is lower than this has room only for a small overview. */
  private static final float ROOMY_POINTS = 420;

  private final PlaneRenderer renderer;
  private final Actor plane;
  private @Nullable Bearing bearing;

  OverviewPanel(CommandActions commands, PlaneRenderer renderer, Actor plane) {
    super(commands);
    this.renderer = renderer;
    this.plane = plane;
    add(new DynamicPane<>(this::parts, this::panel));
  }

  private PanelParts parts() {
    bearing = explorer.bearing();
    // In a smaller window, the bar of a job would lie over this panel. In any, a tour's caption
    // might.
    boolean isBusy = explorer.job() != null || explorer.filmExport().job() != null;
    boolean hasRoom =
        (context.width() == WidthClass.WIDE || !isBusy)
            && explorer.presentation().tour().moment() == null;
    return new PanelParts(
        hasRoom && commands.isOn(Command.OVERVIEW) && !explorer.view().showsWholePattern(),
        hasRoom && bearing != null,
        context.width() == WidthClass.NARROW || plane.getHeight() < skin.px(ROOMY_POINTS));
  }

  private @Nullable Actor panel(PanelParts shown) {
    if (!shown.showsOverview() && !shown.showsBearing()) {
      return null;
    }
    Table panel = skin.panel().pad(skin.px(5));
    panel.defaults().width(skin.px(shown.small() ? 140 : 200)).spaceTop(skin.px(4));
    // The overview is at the bottom, so that it holds still when the bearing comes and goes.
    if (shown.showsBearing()) {
      panel.add(bearingButton()).row();
    }
    if (shown.showsOverview()) {
      panel.add(new Overview(context, renderer)).height(skin.px(shown.small() ? 70 : 136));
    }
    return panel;
  }

  private Actor bearingButton() {
    Button button = Button.blank(skin, Choice.of("Show the pattern", this::showPattern));
    button
        .add(new DynamicPane<>(this::arrow, icon -> skin.icon(icon, skin.palette.accent)))
        .size(skin.px(26));
    button
        .add(
            skin.caption("")
                .coloured(skin.palette.text)
                .elided()
                .following(this::text)
                .named("bearing"))
        .growX();
    return button.withTooltip();
  }

  private Icon arrow() {
    Direction direction = bearing == null ? null : bearing.direction();
    return direction == null ? Icon.FIT : Icon.valueOf(direction.name());
  }

  private String text() {
    if (bearing == null) {
      return "";
    }
    return bearing.nearest() != null
        ? "All out of sight"
        : bearing.hiddenPercent() + "% out of sight";
  }

  /** Goes to the nearest cells if there are none in sight, and otherwise fits them all. */
  private void showPattern() {
    Box nearest = bearing == null ? null : bearing.nearest();
    if (nearest == null) {
      explorer.view().fit();
    } else {
      explorer.view().goTo(nearest.left(), nearest.top());
    }
  }
}
