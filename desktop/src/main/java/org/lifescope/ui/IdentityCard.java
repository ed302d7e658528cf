package org.lifescope.ui;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.HorizontalGroup;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.Identity;
import org.lifescope.explorer.Identification;
import org.lifescope.text.Numbers;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Slot;
import org.lifescope.ui.kit.Text;

/** Answers "what is this pattern?": first how far the search has looked, and then what it found. */
final class IdentityCard {
  private static final float WIDTH_POINTS = 340;
  private static final int MOST_CENSUS_ROWS = 200;

  /** All that decides what the card shows. */
  private record Phase(boolean searching, Identification.@Nullable Result result) {}

  private final Shell shell;
  private final Look look;
  private final Commands commands;
  private final Identification identification;

  IdentityCard(Shell shell, Commands commands) {
    this.shell = shell;
    this.look = shell.look();
    this.commands = commands;
    identification = shell.explorer().identification();
  }

  Actor actor() {
    return new Slot<>(
        () -> new Phase(identification.job() != null, identification.result()),
        phase -> {
          if (phase.result() != null) {
            return result(phase.result());
          }
          return phase.searching()
              ? card(
                  "Identifying…",
                  new JobBar(look, identification::job, Choice.of("Stop", identification::cancel)))
              : null;
        });
  }

  private Actor result(Identification.Result result) {
    Identity identity = result.identity();
    Table body = new Table();
    body.defaults().growX().minWidth(0).spaceTop(look.px(6));
    if (result.ofSelection()) {
      body.add(look.caption("The selected cells, on their own.").wrapped()).row();
    }
    identity.details().forEach(sentence -> body.add(look.body(sentence).wrapped()).row());
    if (!identity.census().isEmpty()) {
      body.add(look.hairline()).spaceTop(look.px(10)).row();
      body.add(census(identity.census())).row();
    }
    Table content = new Table();
    content.add(look.scroll(body)).grow().minSize(0).row();
    content.add(actions(result)).growX().padTop(look.px(10));
    return card(identity.headline(), content);
  }

  private Table census(List<Identity.CensusEntry> census) {
    Table rows = new Table().padRight(look.px(12));
    for (Identity.CensusEntry entry :
        census.subList(0, Math.min(MOST_CENSUS_ROWS, census.size()))) {
      rows.add(look.mono(Numbers.exact(BigInteger.valueOf(entry.count()))))
          .right()
          .padRight(look.px(10));
      rows.add(look.body(entry.name()).elided()).growX().prefWidth(0).height(look.px(21));
      String code = entry.name().equals(entry.apgcode()) ? "" : entry.apgcode();
      rows.add(look.mono(code).coloured(look.palette.muted).elided())
          .right()
          .maxWidth(look.px(120))
          .row();
    }
    return rows;
  }

  private Actor actions(Identification.Result result) {
    Identity identity = result.identity();
    HorizontalGroup row = look.flow(6);
    if (identity.kind() == Identity.Kind.DIES || identity.kind() == Identity.Kind.SETTLES) {
      row.addActor(
          Button.primary(
              look,
              Choice.of(
                  "Go to that generation",
                  () -> shell.explorer().playback().goTo(identity.generation()))));
    }
    if (result.moves()) {
      row.addActor(
          Button.outlined(look, commands.choice(Command.FOLLOW).withLabel("Follow")).withTooltip());
    }
    row.addActor(
        Button.outlined(look, Choice.of("Copy", () -> shell.copy("Result", inWords(identity)))));
    return row;
  }

  private static String inWords(Identity identity) {
    return Stream.of(
            Stream.of(identity.headline()),
            identity.details().stream(),
            identity.census().stream().map(entry -> entry.count() + " " + entry.name()))
        .flatMap(Function.identity())
        .collect(Collectors.joining("\n"));
  }

  private Actor card(String headline, Actor content) {
    Text title = look.title(headline).wrapped();
    title.setName("identity");
    Table card = look.panel().pad(look.px(8), look.px(16), look.px(14), look.px(8));
    card.add(title).growX().pad(look.px(6), 0, look.px(6), 0);
    card.add(
            Button.icon(
                look, Choice.of("Close the card", identification::dismiss).withIcon(Icon.CLOSE)))
        .top()
        .row();
    card.add(content).colspan(2).grow().minWidth(0).padRight(look.px(8));
    return new Container<>(card).width(look.px(WIDTH_POINTS)).maxHeight(look.px(480));
  }
}
