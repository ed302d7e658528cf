package org.lifescope.explorer;

import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.HeadlessWindow.GLIDER;
import static org.lifescope.explorer.HeadlessWindow.big;
import static org.lifescope.testing.SmallLife.after;
import static org.lifescope.testing.SmallLife.moved;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.testing.Cell;
import org.lifescope.testing.SmallLife;

/**
 * Each tab holds what a plain model says after any mix of edits to parts, undo, saving, closing and
 * quitting. The objects keep to rows of their own, so that they never meet.
 */
class TabsModelTest extends HeadlessWindowTest {
  private static final int ROW = 200;

  /** One tab: its objects, the states that undo and redo return to, and its file. */
  private static final class TabModel {
    final Deque<List<Pattern>> undoable = new ArrayDeque<>();
    final Deque<List<Pattern>> redoable = new ArrayDeque<>();
    List<Pattern> objects = List.of(SmallLife.GLIDER);
    Pattern saved = SmallLife.GLIDER;
    Path file;

    Pattern cells() {
      return objects.stream().reduce(Pattern.empty(), Pattern::union);
    }

    void change(List<Pattern> changed) {
      undoable.push(objects);
      redoable.clear();
      objects = changed;
    }

    void revisit(Deque<List<Pattern>> from, Deque<List<Pattern>> to) {
      if (!from.isEmpty()) {
        to.push(objects);
        objects = from.pop();
      }
    }
  }

  private final Map<Explorer, TabModel> models = new HashMap<>();
  private Random random;
  private int files;
  private int rows;

  static IntStream seeds() {
    return IntStream.range(0, 15);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyMixOverSeveralTabs(int seed) throws IOException {
    random = new Random(seed);
    openTab();
    for (int turn = 0; turn < 50; turn++) {
      TabModel front = models.get(window.explorer);
      switch (random.nextInt(14)) {
        case 0 -> openTab();
        case 1, 2 -> window.workbench.selectNext(random.nextBoolean() ? 1 : -1);
        case 3 -> {
          window.editor.undo();
          front.revisit(front.undoable, front.redoable);
        }
        case 4 -> {
          window.editor.redo();
          front.revisit(front.redoable, front.undoable);
        }
        case 5 -> {
          window.saving.save();
          front.saved = front.cells();
        }
        case 6 -> closeTab(front);
        case 7 -> quit();
        case 8 -> copyToNextTab(front);
        default -> editPart(front);
      }
      window.settle();
      assertThat(window.workbench.tabs()).containsExactlyInAnyOrderElementsOf(models.keySet());
      for (Map.Entry<Explorer, TabModel> tab : models.entrySet()) {
        TabModel model = tab.getValue();
        assertThat(tab.getKey().state().universe()).isEqualTo(Universe.of(model.cells()));
        assertThat(tab.getKey().state().unsaved()).isEqualTo(!model.cells().equals(model.saved));
        assertThat(PatternFiles.read(model.file).universe().pattern()).isEqualTo(model.saved);
      }
    }
  }

  private void openTab() throws IOException {
    TabModel model = new TabModel();
    model.file = Files.writeString(folder.resolve(files++ + ".rle"), GLIDER);
    window.workbench.openAll(List.of(model.file));
    window.settle();
    models.put(window.explorer, model);
  }

  private int selectAnObject(TabModel model) {
    int index = random.nextInt(model.objects.size());
    Cell cell = Cell.setOf(model.objects.get(index)).iterator().next();
    window.explorer.parts().selectObject(big(cell.x()), big(cell.y()), false);
    return index;
  }

  private void editPart(TabModel model) {
    int index = selectAnObject(model);
    PartEditor parts = window.explorer.parts();
    List<Pattern> objects = new ArrayList<>(model.objects);
    Pattern object = objects.get(index);
    switch (random.nextInt(objects.size() == 1 ? 3 : 5)) {
      case 0 -> {
        parts.nudge(-1, 1);
        objects.set(index, moved(object, -1, 1));
      }
      case 1 -> {
        parts.advance(false);
        objects.set(index, after(object, 1));
      }
      case 2 -> {
        parts.wind(big(-3));
        objects.set(index, moved(after(object, 1), -1, -1));
      }
      case 3 -> {
        parts.advanceOutside(false);
        objects.replaceAll(other -> other.equals(object) ? other : after(other, 1));
      }
      default -> {
        window.editor.clearInside();
        objects.remove(index);
      }
    }
    model.change(objects);
  }

  private void copyToNextTab(TabModel from) {
    Pattern object = from.objects.get(selectAnObject(from));
    window.explorer.clipboard().copy();
    window.workbench.selectNext(1);
    Explorer next = window.workbench.front();
    BigInteger top = big((long) ROW * ++rows);
    next.clipboard().paste();
    next.parts().putAt(object.bounds().left(), top);
    TabModel to = models.get(next);
    to.change(
        Stream.concat(
                to.objects.stream(),
                Stream.of(object.translate(ZERO, top.subtract(object.bounds().top()))))
            .toList());
  }

  private void closeTab(TabModel model) throws IOException {
    if (models.size() == 1) {
      return;
    }
    Explorer tab = window.explorer;
    window.workbench.requestClose(tab);
    if (!model.cells().equals(model.saved)) {
      window.answer("Save");
    }
    window.settle();
    assertThat(PatternFiles.read(model.file).universe().pattern()).isEqualTo(model.cells());
    models.remove(tab);
  }

  /** Saves, or discards and then cancels at the last question, so that the test can go on. */
  private void quit() {
    List<Explorer> unsaved =
        window.workbench.tabs().stream()
            .filter(tab -> !models.get(tab).cells().equals(models.get(tab).saved))
            .toList();
    boolean saves = random.nextBoolean();
    AtomicBoolean exited = new AtomicBoolean();
    window.workbench.requestQuit(() -> exited.set(true));
    for (int i = 0; i < unsaved.size(); i++) {
      window.settle();
      assertThat(exited).isFalse();
      assertThat(window.explorer).isSameAs(unsaved.get(i));
      TabModel model = models.get(window.explorer);
      if (saves) {
        window.answer("Save");
        model.saved = model.cells();
      } else if (i < unsaved.size() - 1) {
        window.answer("Discard");
      } else {
        window.questions.remove();
      }
    }
    window.settle();
    assertThat(window.questions).isEmpty();
    assertThat(exited.get()).isEqualTo(saves || unsaved.isEmpty());
  }
}
