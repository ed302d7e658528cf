package org.lifescope.ui.sheets;

import java.math.BigInteger;
import org.lifescope.format.Counts;
import org.lifescope.pattern.Box;
import org.lifescope.rule.Rule;
import org.lifescope.session.Soup;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.InputField;
import org.lifescope.ui.kit.Skin;

/** Asks for the size, the fill and the seed of a random soup. */
public final class SoupSheet {
  private static final int USUAL_SIDE = 256;
  private static final BigInteger MAX_SUGGESTED_SIDE = BigInteger.valueOf(4096);

  private SoupSheet() {}

  public static void show(WindowContext context) {
    Skin skin = context.skin();
    Rule rule = context.universe().rule();
    Box size = Box.ofGrid(rule.grid(), Box.of(0, 0, USUAL_SIDE, USUAL_SIDE));
    InputField width = skin.field("Width", size.width().min(MAX_SUGGESTED_SIDE));
    InputField height = skin.field("Height", size.height().min(MAX_SUGGESTED_SIDE));
    InputField fill = skin.field("Live cells", "35%");
    InputField seed = skin.field("Seed", Soup.randomSeed());
    Runnable create =
        () -> {
          Soup soup = soup(width.number(), height.number(), fill.getText(), seed);
          context.explorer().opening().openSoup(soup, context.universe().rule());
        };
    context
        .sheet("Random soup", 420)
        .fields(width, height)
        .fields(fill, seed)
        .note(
            "Live cells are a density, such as 35%, or an exact number, such as 1000. The same seed gives the same soup. The rule stays "
                + rule
                + ".")
        .ask("Create", create);
  }

  private static Soup soup(BigInteger width, BigInteger height, String fill, InputField seedField) {
    long seed = seedField.numberBetween(Long.MIN_VALUE, Long.MAX_VALUE);
    String text = fill.replace(" ", "");
    return text.matches("\\d*\\.?\\d+%|0?\\.\\d+")
        ? Soup.ofDensity(width, height, Double.parseDouble(text.replace("%", "e-2")), seed)
        : Soup.ofCells(width, height, Counts.parseSigned(text), seed);
  }
}
