package org.lifescope.ui.bars;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.lifescope.graph.TimeAxis;
import org.lifescope.text.Numbers;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.commands.CommandActions;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.TextLabel;

/** The population chart, with a header of controls and the labels of its axes. */
final class GraphPanel extends WindowPart {
  private final PopulationChart chart;

  GraphPanel(CommandActions commands) {
    super(commands);
    chart = new PopulationChart(context);
    setBackground(skin.flat(skin.palette.bar));
    add(header()).growX().pad(skin.px(4), skin.px(14), skin.px(8), skin.px(6)).row();
    add(chartWithAxes()).growX().pad(0, skin.px(14), skin.px(4), skin.px(14)).row();
    add(skin.divider()).growX();
  }

  private Table header() {
    Table header = new Table();
    header.add(skin.strong("Population").elided()).padRight(skin.px(12));
    header.add(caption(chart::hint).elided()).growX().prefWidth(0);
    Choice showAll = Choice.of("Show all", chart.range::showAll);
    header.add(DynamicPane.when(chart.range::isZoomed, () -> Button.outlined(skin, showAll)));
    header.add(
        toggle("Log", () -> chart.logarithmic = !chart.logarithmic, () -> chart.logarithmic));
    header.add(toggle("Log time", chart.range::toggleLogarithmic, chart.range::isLogarithmic));
    header.add(Button.icon(skin, commands.choice(Command.EXPORT_POPULATIONS))).padLeft(skin.px(4));
    Choice hide = commands.choice(Command.GRAPH).withLabel("Hide the graph");
    header.add(Button.icon(skin, hide.withIcon(Icon.CLOSE).onWhen(() -> false)));
    return header;
  }

  private Actor toggle(String label, Runnable action, BooleanSupplier on) {
    return Button.quiet(skin, Choice.of(label, action).onWhen(on));
  }

  private Table chartWithAxes() {
    Table populations = new Table();
    Actor highest = caption(() -> Numbers.brief(chart.curve().highest()));
    populations.add(highest).expand().top().right().padTop(-skin.px(8)).row();
    populations.add(skin.caption("0")).right().padBottom(-skin.px(8));
    Table generations = new Table();
    generations.defaults().expandX().uniformX();
    generations.add(caption(() -> generationAt(0))).left();
    generations.add(caption(this::middleGeneration));
    generations.add(caption(() -> generationAt(1))).right();

    Table body = new Table();
    body.add(populations).fillY().minWidth(skin.px(28)).padRight(skin.px(8));
    body.add(chart).growX().height(skin.px(96)).row();
    body.add();
    body.add(generations).growX().padTop(skin.px(2));
    return body;
  }

  private TextLabel caption(Supplier<String> source) {
    return skin.caption("").following(source);
  }

  private String generationAt(double share) {
    return Numbers.brief(chart.curve().axis().generationAt(share));
  }

  /** Names the generation in the middle, unless the nearest one lies visibly off it. */
  private String middleGeneration() {
    TimeAxis axis = chart.curve().axis();
    return Math.abs(axis.shareOf(axis.generationAt(0.5)) - 0.5) < 0.01 ? generationAt(0.5) : "";
  }
}
