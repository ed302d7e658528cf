package org.lifescope.ui.bars;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.Identity;
import org.lifescope.explorer.study.Identification;
import org.lifescope.session.Speed;
import org.lifescope.text.Numbers;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.commands.CommandActions;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.ScrollArea;
import org.lifescope.ui.kit.TextLabel;

/** Shows how far Identify has searched, and then what it found. */
final class IdentityCard extends WindowPart {
  private static final float WIDTH_POINTS = 340;
  private static final int MAX_CENSUS_ROWS = 200;

  /** Everything that the card depends on. The card is rebuilt when this changes. */
  private record CardState(boolean searching, Identification.@Nullable Result result) {}

  private final Identification identification;

  IdentityCard(CommandActions commands) {
    super(commands);
    identification = explorer.identification();
    Supplier<CardState> state =
        () -> new CardState(identification.job() != null, identification.result());
    add(new DynamicPane<>(state, this::cardFor)).grow().minHeight(0);
  }

  private @Nullable Actor cardFor(CardState state) {
    if (state.result() != null) {
      return resultCard(state.result());
    }
    Choice stop = Choice.of("Stop", identification::cancel);
    return state.searching()
        ? card("Identifying…", new JobBar(skin, identification::job, stop))
        : null;
  }

  private Actor resultCard(Identification.Result result) {
    Identity identity = result.identity();
    Table body = new Table();
    body.defaults().growX().minWidth(0).spaceTop(skin.px(6));
    if (result.ofSelection()) {
      body.add(skin.caption("The selected cells, on their own.").wrapped()).row();
    }
    identity.details().forEach(sentence -> body.add(skin.body(sentence).wrapped()).row());
    if (!identity.census().isEmpty()) {
      body.add(skin.divider()).spaceTop(skin.px(10)).row();
      body.add(census(identity.census())).row();
    }
    Table content = new Table();
    content.add(new ScrollArea(skin, body)).grow().minSize(0).row();
    content.add(buttons(result)).growX().padTop(skin.px(10));
    return card(identity.headline(), content);
  }

  private Table census(List<Identity.CensusEntry> census) {
    Table rows = new Table().padRight(skin.px(12));
    for (var entry : census.subList(0, Math.min(MAX_CENSUS_ROWS, census.size()))) {
      Actor count = skin.mono(Numbers.exact(BigInteger.valueOf(entry.count())));
      rows.add(count).right().padRight(skin.px(10));
      rows.add(skin.body(entry.name()).elided()).growX().prefWidth(0).height(skin.px(21));
      String code = entry.name().equals(entry.apgcode()) ? "" : entry.apgcode();
      Actor codeLabel = skin.mono(code).coloured(skin.palette.muted).elided();
      rows.add(codeLabel).right().maxWidth(skin.px(120)).row();
    }
    return rows;
  }

  private Actor buttons(Identification.Result result) {
    Identity identity = result.identity();
    List<Actor> buttons = new ArrayList<>();
    if (identity.kind() == Identity.Kind.DIES || identity.kind() == Identity.Kind.SETTLES) {
      Runnable goThere = () -> explorer.playback().goTo(identity.generation());
      buttons.add(Button.primary(skin, Choice.of("Go to that generation", goThere)));
    }
    if (result.moves()) {
      Choice follow = commands.choice(Command.FOLLOW).withLabel("Follow");
      buttons.add(Button.outlined(skin, follow).withTooltip());
    }
    identity
        .period()
        .filter(period -> !period.equals(BigInteger.ONE))
        .ifPresent(period -> buttons.add(stepButton(period)));
    Runnable copy = () -> context.copy("Result", asText(identity));
    buttons.add(Button.outlined(skin, Choice.of("Copy", copy)));
    return skin.flow(6, buttons);
  }

  private Actor stepButton(BigInteger period) {
    Runnable setStep = () -> explorer.playback().setSpeed(Speed.DEFAULT.withStep(period));
    Choice choice = Choice.of("Step by the period", setStep);
    return Button.outlined(
        skin, choice.onWhen(() -> context.state().speed().step().equals(period)));
  }

  private static String asText(Identity identity) {
    List<String> lines = new ArrayList<>(List.of(identity.headline()));
    lines.addAll(identity.details());
    identity.census().forEach(entry -> lines.add(entry.count() + " " + entry.name()));
    return String.join("\n", lines);
  }

  private Actor card(String headline, Actor content) {
    TextLabel title = skin.title(headline).wrapped().named("identity");
    Table card = skin.panel().pad(skin.px(8), skin.px(16), skin.px(14), skin.px(8));
    card.add(title).growX().pad(skin.px(6), 0, skin.px(6), 0);
    card.add(Button.icon(skin, Icon.CLOSE, "Close the card", identification::dismiss)).top().row();
    card.add(content).colspan(2).grow().minWidth(0).padRight(skin.px(8));
    return new Container<>(card).width(skin.px(WIDTH_POINTS)).maxHeight(skin.px(480));
  }
}
