package org.lifescope.ui.bars;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Stack;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.explorer.presenting.FilmExport;
import org.lifescope.text.Numbers;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.commands.CommandActions;
import org.lifescope.ui.context.WidthClass;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.view.PlaneRenderer;

/**
 * The arrangement of the window. A bar is rebuilt when the window's {@link WidthClass} changes.
 *
 * <pre>
 *   TopBar
 *   TabBar, if there are several tabs
 *   the plane, and over it   SelectionBar, HintsCard, FindCard, IdentityCard,
 *                            OverviewPanel, StatePanel, notices, JobBar
 *   GraphPanel, if it is switched on
 *   TourBar, if there is a tour
 *   TimeBar
 *   StatusBar
 * </pre>
 */
public final class WindowLayout extends WindowPart {
  public WindowLayout(
      CommandActions commands,
      Actor plane,
      PlaneRenderer renderer,
      Function<Explorer, Actor> planeBeside) {
    super(commands);
    setFillParent(true);
    defaults().growX().minWidth(0).prefWidth(0);
    add(byWidth(TopBar::new)).row();
    add(new TabBar(commands)).row();
    add(skin.divider()).row();
    Actor overview = new OverviewPanel(commands, renderer, plane);
    add(planes(new Stack(plane, cornerPanels(overview), floatingPanels()), planeBeside))
        .growY()
        .minHeight(0)
        .prefHeight(0)
        .row();
    add(skin.divider()).row();
    add(DynamicPane.when(() -> commands.isOn(Command.GRAPH), () -> new GraphPanel(commands))).row();
    add(DynamicPane.when(
            () -> !context.state().document().script().stops().isEmpty(),
            () -> byWidth(TourBar::new)))
        .row();
    add(byWidth(TimeBar::new)).row();
    add(byWidth(StatusBar::new));
  }

  private Actor planes(Actor front, Function<Explorer, Actor> planeBeside) {
    List<Actor> planes =
        context.workbench().shown().stream()
            .map(tab -> tab == explorer ? front : named(planeBeside.apply(tab), tab))
            .toList();
    return planes.size() == 1
        ? front
        : new DynamicPane<>(context::width, width -> pair(planes, width == WidthClass.WIDE));
  }

  /** A window that is not wide has one above the other, so that the cards still fit. */
  private Actor pair(List<Actor> planes, boolean isWide) {
    Table pair = new Table();
    pair.defaults().grow().minSize(0).prefSize(0);
    pair.add(planes.get(0));
    if (isWide) {
      pair.add(skin.divider()).expand(false, true).width(skin.px(2));
    } else {
      pair.row();
      pair.add(skin.divider()).expand(true, false).height(skin.px(2)).row();
    }
    pair.add(planes.get(1));
    return pair;
  }

  private Actor named(Actor plane, Explorer tab) {
    Table label = skin.panel().pad(skin.px(6), skin.px(10), skin.px(6), skin.px(10));
    label.setTouchable(Touchable.disabled);
    label
        .add(
            skin.caption("")
                .following(
                    () ->
                        tab.state().title()
                            + ", generation "
                            + Numbers.brief(tab.shown().generation()))
                .elided())
        .minWidth(0);
    return new Stack(plane, new Container<>(label).top().left().pad(skin.px(10)).minWidth(0));
  }

  private Actor cornerPanels(Actor overview) {
    Table left = new Table();
    left.add(new HintsCard(commands)).expand().top().left().minSize(0).row();
    left.add(new StatePanel(commands)).left().minSize(0).padTop(skin.px(8));
    return new Stack(
        new Container<>(overview).bottom().right().pad(skin.px(10)).minSize(0),
        new Container<>(left).fill().pad(skin.px(10)).minSize(0));
  }

  private Actor floatingPanels() {
    Table panels = new Table().pad(skin.px(10));
    panels
        .add(new DynamicPane<>(this::planeWidth, width -> new SelectionBar(commands, width)))
        .row();
    panels.add(new FindCard(commands)).right().row();
    panels.add(new IdentityCard(commands)).expand().top().right().minHeight(0).row();
    panels.add(context.toasts()).minWidth(0).row();
    FilmExport film = explorer.filmExport();
    panels.add(jobPanel(film::job, Choice.of("Stop the film", film::stop))).minWidth(0).row();
    panels.add(jobPanel(explorer::job, commands.choice(Command.STOP))).minWidth(0);
    return new Container<>(panels).fill().minSize(0);
  }

  private WidthClass planeWidth() {
    boolean isHalved = commands.isOn(Command.SIDE_BY_SIDE) && context.width() == WidthClass.WIDE;
    return isHalved
        ? WidthClass.of(context.stage().getWidth() / skin.scale() / 2)
        : context.width();
  }

  private Actor jobPanel(Supplier<@Nullable JobStatus> job, Choice stop) {
    return DynamicPane.when(
        () -> job.get() != null,
        () -> {
          Table panel = skin.panel().pad(skin.px(10), skin.px(14), skin.px(10), skin.px(10));
          panel.add(new JobBar(skin, job, stop)).growX();
          return new Container<>(panel).fill().minWidth(0).padTop(skin.px(8));
        });
  }

  private Actor byWidth(BiFunction<CommandActions, WidthClass, Actor> bar) {
    return new DynamicPane<>(context::width, width -> bar.apply(commands, width));
  }
}
