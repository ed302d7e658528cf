package org.lifescope.ui.bars;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Stack;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.Workbench;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.commands.CommandActions;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Icon;

/** The tabs, when there is more than one. Those that do not fit are reached by going round. */
final class TabBar extends WindowPart {
  private static final float LEAST_TAB_POINTS = 110;
  private static final float TAB_POINTS = 200;
  private static final float BUTTONS_POINTS = 150;

  /** The tabs that fit, and how many there are in all. */
  private record TabsShown(List<Explorer> tabs, int count) {}

  private final Workbench workbench;

  TabBar(CommandActions commands) {
    super(commands);
    workbench = context.workbench();
    setBackground(skin.flat(skin.palette.bar));
    add(new DynamicPane<>(this::shown, this::row)).growX().minWidth(0);
  }

  private TabsShown shown() {
    List<Explorer> tabs = workbench.tabs();
    float points = context.stage().getWidth() / skin.scale() - BUTTONS_POINTS;
    int room = Math.min(tabs.size(), Math.max(1, (int) (points / LEAST_TAB_POINTS)));
    int first = Math.min(tabs.indexOf(workbench.front()) / room * room, tabs.size() - room);
    return new TabsShown(tabs.subList(first, first + room), tabs.size());
  }

  private @Nullable Actor row(TabsShown shown) {
    if (shown.count() == 1) {
      return null;
    }
    Table row = new Table().pad(0, skin.px(6), skin.px(4), skin.px(6));
    for (Explorer tab : shown.tabs()) {
      row.add(tab(tab))
          .minWidth(0)
          .prefWidth(skin.px(TAB_POINTS))
          .maxWidth(skin.px(TAB_POINTS))
          .padRight(skin.px(2));
    }
    if (shown.tabs().size() < shown.count()) {
      row.add(Button.icon(skin, commands.choice(Command.PREVIOUS_TAB).withIcon(Icon.BACK)));
      row.add(Button.icon(skin, commands.choice(Command.NEXT_TAB).withIcon(Icon.FORWARD)));
    }
    addButtons(row, Command.NEW_TAB);
    row.add().expandX();
    addButtons(row, Command.SIDE_BY_SIDE);
    return row;
  }

  private Actor tab(Explorer tab) {
    Button button =
        Button.blank(
            skin,
            Choice.of("Tab " + (workbench.tabs().indexOf(tab) + 1), () -> workbench.select(tab))
                .onWhen(() -> tab == workbench.front()));
    Actor busy =
        DynamicPane.when(
            () -> tab.job() != null || tab.state().playing(),
            () -> skin.icon(Icon.PLAY, skin.palette.muted));
    button.add(busy).padLeft(skin.px(6));
    button
        .add(skin.body("").following(() -> tab.state().title()).elided())
        .growX()
        .minWidth(0)
        .prefWidth(0)
        .height(skin.px(30))
        .pad(0, skin.px(4), 0, skin.px(28));
    Actor close =
        Button.icon(skin, Icon.CLOSE, "Close this tab", () -> workbench.requestClose(tab));
    return new Stack(button, new Container<>(close).size(skin.px(24)).right().padRight(skin.px(3)));
  }
}
