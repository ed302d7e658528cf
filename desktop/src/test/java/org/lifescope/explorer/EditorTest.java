package org.lifescope.explorer;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;
import static org.lifescope.explorer.HeadlessWindow.R_PENTOMINO;
import static org.lifescope.explorer.HeadlessWindow.big;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.lifescope.editing.PasteMode;
import org.lifescope.editing.Selection;
import org.lifescope.format.Description;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.session.Soup;
import org.lifescope.testing.Cell;

class EditorTest extends HeadlessWindowTest {
  @Test
  void editsAndTheirUndoingEqualThoseOnASetOfCells() {
    Random random = new Random(1);
    window.opening.openSoup(new Soup(60, 60, 1500, 1), Rule.LIFE);
    List<Set<Cell>> past = new ArrayList<>(List.of(window.cells()));
    for (int i = 0; i < 120; i++) {
      Set<Cell> before = past.get(past.size() - 1);
      Set<Cell> after = editAtRandom(random, before);
      assertThat(window.cells()).isEqualTo(after);
      if (!after.equals(before)) {
        past.add(after);
      }
    }
    for (int i = past.size() - 2; i >= 0; i--) {
      window.editor.undo();
      assertThat(window.cells()).isEqualTo(past.get(i));
    }
    assertThat(window.settle().unsaved()).isFalse();
    past.forEach(step -> window.editor.redo());
    assertThat(window.cells()).isEqualTo(past.get(past.size() - 1));
  }

  private Set<Cell> editAtRandom(Random random, Set<Cell> cells) {
    int left = random.nextInt(-10, 60);
    int top = random.nextInt(-10, 60);
    int width = random.nextInt(1, 25);
    int height = random.nextInt(1, 25);
    int dx = random.nextInt(-20, 20);
    int dy = random.nextInt(-20, 20);
    Box box = Box.of(left, top, width, height);
    Set<Cell> inside = cellsIn(cells, box);
    Set<Cell> result = new HashSet<>(cells);
    window.editor.select(box);
    UnaryOperator<Cell> move = cell -> new Cell(cell.x() + dx, cell.y() + dy);
    switch (random.nextInt(5)) {
      case 0 -> window.editor.move(big(dx), big(dy));
      case 1 -> {
        window.editor.transform(Symmetry.FLIP_LEFT_RIGHT);
        move = cell -> new Cell(2 * left + width - 1 - cell.x(), cell.y());
      }
      case 2 -> {
        window.editor.transform(Symmetry.ROTATE_CLOCKWISE);
        int slide = (width - height) / 2;
        move = c -> new Cell(left + slide + top + height - 1 - c.y(), top - slide + c.x() - left);
      }
      case 3 -> {
        window.editor.clearInside();
        result.removeAll(inside);
        return result;
      }
      default -> {
        PasteMode mode = List.of(PasteMode.values()).get(random.nextInt(3));
        paste(mode, left + width / 2 + dx, top + height / 2 + dy);
        if (mode == PasteMode.COPY) {
          result.removeAll(cellsIn(cells, box.translate(big(dx), big(dy))));
        }
        for (Cell cell : inside.stream().map(move).toList()) {
          if (!result.add(cell) && mode == PasteMode.XOR) {
            result.remove(cell);
          }
        }
        return result;
      }
    }
    result.removeAll(inside);
    inside.stream().map(move).forEach(result::add);
    return result;
  }

  private static Set<Cell> cellsIn(Set<Cell> cells, Box box) {
    return cells.stream()
        .filter(cell -> box.contains(big(cell.x()), big(cell.y())))
        .collect(Collectors.toSet());
  }

  private void paste(PasteMode mode, long x, long y) {
    Clipboard clipboard = window.explorer.clipboard();
    clipboard.setMode(mode);
    clipboard.copy();
    clipboard.paste();
    clipboard.place(big(x), big(y));
  }

  @Test
  void fourQuarterTurnsComeBackToTheSamePlace() throws IOException {
    window.open("4o$o!");
    Set<Cell> start = window.cells();
    window.editor.select(Box.of(0, 0, 5, 2));
    for (int i = 0; i < 4; i++) {
      window.editor.transform(Symmetry.ROTATE_ANTICLOCKWISE);
    }
    assertThat(window.cells()).isEqualTo(start);
    assertThat(window.settle().selection()).isEqualTo(Selection.of(Box.of(0, 0, 5, 2)));
  }

  @Test
  void aGliderFarOutCanBeFoundAndErased() throws IOException {
    window.open(R_PENTOMINO);
    window.playback.goTo("1e12");
    Pattern cells = window.universe().pattern();
    Box bounds = cells.bounds();
    assertThat(bounds.top()).isLessThan(big(-249_000_000_000L));

    window.editor.select(new Box(bounds.left(), bounds.top(), bounds.width(), big(3)));
    window.editor.shrinkSelection();
    assertThat(window.settle().selection().box().width()).isEqualTo(3);
    window.editor.clearInside();
    assertThat(window.cells()).hasSize(116 - 5);
  }

  @Test
  void aCopyTooLargeForTextStillPastes() throws IOException {
    BigInteger side = ONE.shiftLeft(70);
    Path file = folder.resolve("slab.mc");
    Universe slab = Universe.of(Pattern.filled(new Box(ZERO, ZERO, side, side)));
    PatternFiles.write(slab, Description.NONE, file);
    window.opening.open(file);
    window.clipboard = GLIDER;
    window.explorer.clipboard().copy();
    assertThat(window.lastNotice()).contains("macrocell");

    window.explorer.clipboard().paste();
    window.explorer.clipboard().place(side.negate(), ONE);
    assertThat(window.universe().pattern().population()).isEqualTo(ONE.shiftLeft(141));
  }

  @Test
  void cutSharesRleAndPasteTakesTheLatestText() throws IOException {
    window.open(GLIDER);
    window.editor.selectAll();
    window.explorer.clipboard().cut();
    assertThat(window.cells()).isEmpty();
    assertThat(window.clipboard).contains(GLIDER);

    window.clipboard = "3o!";
    window.explorer.clipboard().paste();
    window.editor.transform(Symmetry.ROTATE_CLOCKWISE);
    window.explorer.clipboard().place(big(7), big(7));
    assertThat(window.universe().pattern().bounds()).isEqualTo(Box.of(7, 6, 1, 3));

    window.clipboard = "<html>Not found</html>";
    window.explorer.clipboard().paste();
    assertThat(window.lastNotice()).startsWith("clipboard");
    assertThat(window.settle().floating()).isNull();
  }

  @Test
  void randomFillKeepsToTheSelectionAndItsLimit() {
    window.editor.select(Box.of(-7, 1L << 50, 20, 10));
    window.editor.randomFill(0.25, 1);
    assertThat(cellsIn(window.cells(), Box.of(-7, 1L << 50, 20, 10))).hasSize(50);
    window.editor.select(Box.of(0, 0, 1L << 40, 1L << 40));
    window.editor.randomFill(0.25, 1);
    assertThat(window.lastNotice()).contains("beyond the limit");
    assertThat(window.cells()).hasSize(50);
  }

  @Test
  void aSmallerGridDropsTheCellsOutsideUntilUndone() throws IOException {
    window.open("10o!");
    window.editor.setRule(Rule.parse("B3/S23:T8,0"));
    window.answer("Drop");
    assertThat(window.universe().pattern().bounds()).isEqualTo(Box.of(-4, 0, 8, 1));
    window.editor.undo();
    assertThat(window.universe().rule()).isEqualTo(Rule.LIFE);
    assertThat(window.cells()).hasSize(10);
  }

  @Test
  void clearingOutsideNeedsASelection() throws IOException {
    window.open(GLIDER);
    window.editor.clearOutside();
    assertThat(window.lastNotice()).isEqualTo("Select an area first.");
    window.editor.select(Box.of(0, 0, 2, 2));
    window.editor.clearOutside();
    assertThat(window.cells()).containsExactly(new Cell(1, 0));
  }
}
