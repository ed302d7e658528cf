package org.lifescope.explorer;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.Desk.GLIDER;
import static org.lifescope.explorer.Desk.R_PENTOMINO;
import static org.lifescope.explorer.Desk.big;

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
import org.lifescope.format.Description;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;
import org.lifescope.session.PasteMode;
import org.lifescope.session.Soup;
import org.lifescope.testing.Cell;

class EditorTest extends DeskTest {
  @Test
  void editsAndTheirUndoingEqualThoseOnASetOfCells() {
    Random random = new Random(1);
    desk.opening.openSoup(new Soup(60, 60, 1500, 1), Rule.LIFE);
    List<Set<Cell>> past = new ArrayList<>(List.of(desk.cells()));
    for (int i = 0; i < 120; i++) {
      Set<Cell> before = past.get(past.size() - 1);
      Set<Cell> after = editAtRandom(random, before);
      assertThat(desk.cells()).isEqualTo(after);
      if (!after.equals(before)) {
        past.add(after);
      }
    }
    for (int i = past.size() - 2; i >= 0; i--) {
      desk.editor.undo();
      assertThat(desk.cells()).isEqualTo(past.get(i));
    }
    assertThat(desk.settle().unsaved()).isFalse();
    past.forEach(step -> desk.editor.redo());
    assertThat(desk.cells()).isEqualTo(past.get(past.size() - 1));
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
    desk.editor.select(box);
    UnaryOperator<Cell> move = cell -> new Cell(cell.x() + dx, cell.y() + dy);
    switch (random.nextInt(5)) {
      case 0 -> desk.editor.move(big(dx), big(dy));
      case 1 -> {
        desk.editor.transform(Symmetry.FLIP_LEFT_RIGHT);
        move = cell -> new Cell(2 * left + width - 1 - cell.x(), cell.y());
      }
      case 2 -> {
        desk.editor.transform(Symmetry.ROTATE_CLOCKWISE);
        int slide = (width - height) / 2;
        move = c -> new Cell(left + slide + top + height - 1 - c.y(), top - slide + c.x() - left);
      }
      case 3 -> {
        desk.editor.clearInside();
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
    Clipboard clipboard = desk.explorer.clipboard();
    clipboard.setMode(mode);
    clipboard.copy();
    clipboard.paste();
    clipboard.place(big(x), big(y));
  }

  @Test
  void fourQuarterTurnsComeBackToTheSamePlace() throws IOException {
    desk.open("4o$o!");
    Set<Cell> start = desk.cells();
    desk.editor.select(Box.of(0, 0, 5, 2));
    for (int i = 0; i < 4; i++) {
      desk.editor.transform(Symmetry.ROTATE_ANTICLOCKWISE);
    }
    assertThat(desk.cells()).isEqualTo(start);
    assertThat(desk.settle().selection()).isEqualTo(Box.of(0, 0, 5, 2));
  }

  @Test
  void aGliderFarOutCanBeFoundAndErased() throws IOException {
    desk.open(R_PENTOMINO);
    desk.playback.goTo("1e12");
    Pattern cells = desk.universe().pattern();
    Box bounds = cells.bounds();
    assertThat(bounds.top()).isLessThan(big(-249_000_000_000L));

    desk.editor.select(new Box(bounds.left(), bounds.top(), bounds.width(), big(3)));
    desk.editor.shrinkSelection();
    assertThat(desk.settle().selection().width()).isEqualTo(3);
    desk.editor.clearInside();
    assertThat(desk.cells()).hasSize(116 - 5);
  }

  @Test
  void aCopyTooLargeForTextStillPastes() throws IOException {
    BigInteger side = ONE.shiftLeft(70);
    Path file = folder.resolve("slab.mc");
    Universe slab = Universe.of(Pattern.filled(new Box(ZERO, ZERO, side, side)));
    PatternFiles.write(slab, Description.NONE, file);
    desk.opening.open(file);
    desk.clipboard = GLIDER;
    desk.explorer.clipboard().copy();
    assertThat(desk.lastNotice()).contains("macrocell");

    desk.explorer.clipboard().paste();
    desk.explorer.clipboard().place(side.negate(), ONE);
    assertThat(desk.universe().pattern().population()).isEqualTo(ONE.shiftLeft(141));
  }

  @Test
  void cutSharesRleAndPasteTakesTheLatestText() throws IOException {
    desk.open(GLIDER);
    desk.editor.selectAll();
    desk.explorer.clipboard().cut();
    assertThat(desk.cells()).isEmpty();
    assertThat(desk.clipboard).contains(GLIDER);

    desk.clipboard = "3o!";
    desk.explorer.clipboard().paste();
    desk.editor.transform(Symmetry.ROTATE_CLOCKWISE);
    desk.explorer.clipboard().place(big(7), big(7));
    assertThat(desk.universe().pattern().bounds()).isEqualTo(Box.of(7, 6, 1, 3));

    desk.clipboard = "<html>Not found</html>";
    desk.explorer.clipboard().paste();
    assertThat(desk.lastNotice()).startsWith("clipboard");
    assertThat(desk.settle().floating()).isNull();
  }

  @Test
  void randomFillKeepsToTheSelectionAndItsLimit() {
    desk.editor.select(Box.of(-7, 1L << 50, 20, 10));
    desk.editor.randomFill(0.25);
    assertThat(cellsIn(desk.cells(), Box.of(-7, 1L << 50, 20, 10))).hasSize(50);
    desk.editor.select(Box.of(0, 0, 1L << 40, 1L << 40));
    desk.editor.randomFill(0.25);
    assertThat(desk.lastNotice()).contains("beyond the limit");
    assertThat(desk.cells()).hasSize(50);
  }

  @Test
  void aSmallerGridDropsTheCellsOutsideUntilUndone() throws IOException {
    desk.open("10o!");
    desk.editor.setRule(Rule.parse("B3/S23:T8,0"));
    desk.answer("Drop");
    assertThat(desk.universe().pattern().bounds()).isEqualTo(Box.of(-4, 0, 8, 1));
    desk.editor.undo();
    assertThat(desk.universe().rule()).isEqualTo(Rule.LIFE);
    assertThat(desk.cells()).hasSize(10);
  }

  @Test
  void clearingOutsideNeedsASelection() throws IOException {
    desk.open(GLIDER);
    desk.editor.clearOutside();
    assertThat(desk.lastNotice()).isEqualTo("Select an area first.");
    desk.editor.select(Box.of(0, 0, 2, 2));
    desk.editor.clearOutside();
    assertThat(desk.cells()).containsExactly(new Cell(1, 0));
  }
}
