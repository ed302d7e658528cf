package org.lifescope.ui.bars;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.Value;
import java.util.Locale;
import java.util.function.Supplier;
import org.lifescope.explorer.Pointer;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.pattern.Universe;
import org.lifescope.text.Numbers;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.commands.CommandActions;
import org.lifescope.ui.context.WidthClass;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.TextLabel;

/** The numbers of the universe and the view. A click on one shows it exactly or changes it. */
final class StatusBar extends WindowPart {
  /** The least width of a number that changes during a run, so that its neighbours hold still. */
  private static final float COUNTER_POINTS = 56;

  private final boolean namesLag;

  StatusBar(CommandActions commands, WidthClass width) {
    super(commands);
    namesLag = width != WidthClass.NARROW;
    setBackground(skin.flat(skin.palette.bar));
    pad(skin.px(3), skin.px(6), skin.px(3), skin.px(6));
    Table left = new Table().left();
    Table right = new Table();
    left.add(item("Generation", Command.NUMBERS, COUNTER_POINTS, this::generation));
    left.add(item("Population", Command.NUMBERS, COUNTER_POINTS, this::population));
    if (width != WidthClass.NARROW) {
      left.add(item("Step", Command.SPEED, 0, () -> context.state().speed().stepLabel()));
    }
    Actor rule = item("Rule", Command.RULE, 0, () -> context.universe().rule().toString());
    (width == WidthClass.NARROW ? right : left).add(rule);
    right.add().expandX();
    right
        .add(
            DynamicPane.when(
                () -> width != WidthClass.NARROW && context.universe().rule().states() > 2,
                () -> item("State", Command.PICK_TOOL, 0, this::cellState)))
        .minWidth(0);
    right.add(item("Cell", Command.GO_TO_CELL, 0, this::cell));
    right.add(
        item("Scale", Command.FIT, 0, () -> Phrases.scale(explorer.view().camera().scaleLog2())));
    add(left).growX();
    if (width != WidthClass.WIDE) {
      row();
    }
    add(right).growX();
  }

  private String generation() {
    return Numbers.brief(explorer.shown().generation());
  }

  /** A population that lags behind the screen is marked, and says which generation it is from. */
  private String population() {
    Universe whole = context.universe();
    String count = Numbers.brief(whole.pattern().population());
    if (whole.generation().equals(explorer.shown().generation())) {
      return count;
    }
    return "≈" + count + (namesLag ? " at " + Numbers.brief(whole.generation()) : "");
  }

  private String cell() {
    Pointer pointer = explorer.pointer();
    return Numbers.brief(pointer.cellX()) + ", " + Numbers.brief(pointer.cellY());
  }

  private String cellState() {
    return Phrases.state(explorer.shown().rule(), explorer.pointer().cellState());
  }

  private Actor item(String name, Command command, float minPoints, Supplier<String> value) {
    TextLabel text = skin.counter(value).elided().named(name.toLowerCase(Locale.ROOT));
    Value textWidth =
        new Value() {
          @Override
          public float get(Actor unused) {
            return MathUtils.clamp(text.getPrefWidth(), skin.px(minPoints), skin.px(260));
          }
        };
    Button button = Button.blank(skin, commands.choice(command)).withTooltip();
    button.setName(name);
    button.pad(0, skin.px(8), 0, skin.px(8));
    button.add(skin.caption(name)).height(skin.px(22)).padRight(skin.px(7));
    button.add(text).growX().prefWidth(textWidth);
    return button;
  }
}
