package org.lifescope.ui;

import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.List;
import org.lifescope.session.PopulationLog;
import org.lifescope.text.Numbers;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Look;

/** The population graph, with its scale, its axes' ends and its export. */
final class GraphPanel extends Table {
  private boolean logarithmic;

  GraphPanel(Shell shell, Commands commands) {
    Look look = shell.look();
    Chart chart = new Chart(shell, () -> logarithmic);
    setBackground(look.flat(look.palette.bar));

    Table header = new Table();
    header.add(look.strong("Population")).padRight(look.px(12));
    header
        .add(
            look.caption("")
                .elided()
                .following(() -> chart.samples().size() < 2 ? "Run to see it" : chart.reading()))
        .growX()
        .prefWidth(0);
    header.add(
        Button.quiet(
            look, Choice.of("Linear", () -> logarithmic = false).onWhen(() -> !logarithmic)));
    header.add(
        Button.quiet(look, Choice.of("Log", () -> logarithmic = true).onWhen(() -> logarithmic)));
    header.add(Button.icon(look, commands.choice(Command.EXPORT_POPULATIONS))).padLeft(look.px(4));
    header.add(
        Button.icon(
            look,
            commands
                .choice(Command.GRAPH)
                .withLabel("Hide the graph")
                .withIcon(Icon.CLOSE)
                .onWhen(() -> false)));

    Table populations = new Table();
    populations
        .add(look.caption("").following(() -> Numbers.brief(chart.highest())))
        .expand()
        .top()
        .right()
        .padTop(-look.px(8))
        .row();
    populations.add(look.caption("0")).right().padBottom(-look.px(8));
    Table generations = new Table();
    generations
        .add(look.caption("").following(() -> generationAt(chart.samples(), 0)))
        .expandX()
        .left();
    generations.add(
        look.caption("")
            .following(() -> generationAt(chart.samples(), chart.samples().size() - 1)));

    Table body = new Table();
    body.add(populations).fillY().minWidth(look.px(28)).padRight(look.px(8));
    body.add(chart).growX().height(look.px(96)).row();
    body.add();
    body.add(generations).growX().padTop(look.px(2));

    add(header).growX().pad(look.px(4), look.px(14), look.px(8), look.px(6)).row();
    add(body).growX().pad(0, look.px(14), look.px(4), look.px(14)).row();
    add(look.hairline()).growX();
  }

  private static String generationAt(List<PopulationLog.Sample> samples, int index) {
    return samples.isEmpty() ? "" : Numbers.brief(samples.get(index).generation());
  }
}
