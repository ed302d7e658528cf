package org.lifescope.ui;

import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import java.math.BigInteger;
import org.lifescope.format.Counts;
import org.lifescope.rule.Grid;
import org.lifescope.session.Soup;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Sheet;

/** Asks for the size, the fill and the seed of a random soup. */
final class SoupSheet {
  private SoupSheet() {}

  static void show(Shell shell) {
    Look look = shell.look();
    Grid grid = shell.universe().rule().grid();
    TextField width = look.field(side(grid.width()), "Width");
    TextField height = look.field(side(grid.height()), "Height");
    TextField fill = look.field("35%", "Live cells");
    TextField seed = look.field(String.valueOf(Soup.randomSeed()), "Seed");
    new Sheet(look, "Random soup", 420)
        .fields(width, height)
        .fields(fill, seed)
        .note(
            "Live cells are a density, such as 35%, or an exact number, such as 1000. The same seed gives the same soup. The rule stays "
                + shell.universe().rule()
                + ".")
        .cancelButton()
        .mainButton(
            "Create",
            () ->
                shell
                    .explorer()
                    .opening()
                    .openSoup(
                        soup(
                            NumberSheets.numberIn(width),
                            NumberSheets.numberIn(height),
                            fill.getText(),
                            NumberSheets.whole(seed, Long.MIN_VALUE, Long.MAX_VALUE)),
                        shell.universe().rule()))
        .show(shell.stage());
  }

  private static String side(long gridSide) {
    return String.valueOf(gridSide == 0 ? 256 : Math.min(gridSide, 4096));
  }

  private static Soup soup(BigInteger width, BigInteger height, String fill, long seed) {
    String text = fill.replace(" ", "");
    return text.matches("\\d*\\.?\\d+%|0?\\.\\d+")
        ? Soup.ofDensity(width, height, Double.parseDouble(text.replace("%", "e-2")), seed)
        : Soup.ofCells(width, height, Counts.parseSigned(text), seed);
  }
}
