package org.lifescope.ui.bars;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.function.Supplier;
import org.lifescope.text.Numbers;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.commands.CommandActions;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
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
    header.add(skin.strong("Population")).padRight(skin.px(12));
    header.add(caption(chart::hint).elided()).growX().prefWidth(0);
    header.add(scaleButton("Linear", false), scaleButton("Log", true));
    header.add(Button.icon(skin, commands.choice(Command.EXPORT_POPULATIONS))).padLeft(skin.px(4));
    Choice hide = commands.choice(Command.GRAPH).withLabel("Hide the graph");
    header.add(Button.icon(skin, hide.withIcon(Icon.CLOSE).onWhen(() -> false)));
    return header;
  }

  private Actor scaleButton(String label, boolean isLogarithmic) {
    Choice choice = Choice.of(label, () -> chart.logarithmic = isLogarithmic);
    return Button.quiet(skin, choice.onWhen(() -> chart.logarithmic == isLogarithmic));
  }

  private Table chartWithAxes() {
    Table populations = new Table();
    Actor highest = caption(() -> Numbers.brief(chart.maxPopulation()));
    populations.add(highest).expand().top().right().padTop(-skin.px(8)).row();
    populations.add(skin.caption("0")).right().padBottom(-skin.px(8));
    Table generations = new Table();
    generations.add(caption(() -> generationAt(0))).expandX().left();
    generations.add(caption(() -> generationAt(chart.samples().size() - 1)));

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

  private String generationAt(int index) {
    return chart.samples().isEmpty() ? "" : Numbers.brief(chart.samples().get(index).generation());
  }
}
