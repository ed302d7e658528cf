package org.lifescope.explorer;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.history.Timeline;
import org.lifescope.explorer.history.Timeline.Action;
import org.lifescope.format.Description;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Symmetry;
import org.lifescope.rule.Rule;

/** The commands that select and change cells. Each returns at once, and an edit pauses the run. */
public final class Editor {
  @FunctionalInterface
  private interface BoxCommand {
    void run(Box selection) throws IOException;
  }

  private final Workspace space;
  private final Worker worker;

  Editor(Workspace space) {
    this.space = space;
    this.worker = space.worker;
  }

  public void undo() {
    revisit(Timeline::undo);
  }

  public void redo() {
    revisit(Timeline::redo);
  }

  /** Selects a box, or nothing. */
  public void select(@Nullable Box box) {
    worker.submit(() -> space.timeline.select(box));
  }

  public void selectAll() {
    worker.submit(() -> space.timeline.select(cells().bounds()));
  }

  public void shrinkSelection() {
    withSelection(box -> space.timeline.select(cells().crop(box).bounds()));
  }

  public void clearInside() {
    withSelection(box -> space.edit(new Action("clear"), cells().clear(box)));
  }

  public void clearOutside() {
    withSelection(box -> space.edit(new Action("clear outside"), cells().crop(box)));
  }

  /** Turns or flips the cells being pasted, or else the selection, or else the whole pattern. */
  public void transform(Symmetry symmetry) {
    boolean flip = symmetry == Symmetry.FLIP_LEFT_RIGHT || symmetry == Symmetry.FLIP_TOP_BOTTOM;
    String label = flip ? "Flipping" : "Rotating";
    worker.submit(
        () -> {
          Clip floating = space.floating;
          Box selection = space.timeline.selection();
          Box box = selection != null ? selection : cells().bounds();
          if (floating != null) {
            space.floating = space.slowly(label, () -> floating.turned(symmetry));
          } else if (!box.isEmpty()) {
            Pattern cells = cells();
            Clip turned = space.slowly(label, () -> Clip.of(cells, box).turned(symmetry));
            space.edit(
                new Action(flip ? "flip" : "rotate"),
                turned.pastedInto(cells.clear(box), PasteMode.OR));
            space.timeline.select(selection == null ? null : turned.box());
          }
        });
  }

  /** Replaces the selection with random cells, of which a share from 0 to 1 is alive. */
  public void randomFill(double density) {
    long seed = Soup.randomSeed();
    withSelection(
        box -> {
          Soup soup = Soup.ofDensity(box.width(), box.height(), density, seed);
          Pattern fill =
              space.slowly("Filling", () -> soup.pattern().translate(box.left(), box.top()));
          space.edit(new Action("random fill"), cells().clear(box).union(fill));
        });
  }

  /**
   * Changes the rule and the grid, and moves the pattern onto the grid if it sticks out. If cells
   * would still be dropped, it says how many and asks first.
   */
  public void setRule(Rule rule) {
    worker.submit(
        () -> {
          space.pause();
          Pattern cells = cells();
          Pattern placed = space.slowly("Moving", () -> GridFit.movedOnto(rule.grid(), cells));
          BigInteger outside = GridFit.countOutside(rule.grid(), placed);
          if (outside.signum() == 0) {
            changeRule(rule, placed);
            return;
          }
          Worker.Command drop =
              () -> {
                if (cells().equals(cells)) {
                  changeRule(rule, GridFit.inside(rule.grid(), placed));
                } else {
                  setRule(rule); // The count that the user agreed to is out of date.
                }
              };
          space.ask(
              "Drop " + Phrases.cells(outside) + "?",
              "The grid of "
                  + rule
                  + " holds only "
                  + Numbers.brief(cells.population().subtract(outside))
                  + " of the pattern's "
                  + Phrases.cells(cells.population())
                  + ".",
              List.of(space.answer("Drop", drop)));
        });
  }

  private void changeRule(Rule rule, Pattern placed) {
    boolean moved = !placed.equals(GridFit.inside(rule.grid(), cells()));
    space.edit(new Action("rule change"), space.now().withRule(rule).withPattern(placed));
    if (moved) {
      space.timeline.select(null);
      space.outbox.show(Notice.info("The pattern was moved onto the grid."));
    }
  }

  /** Forgets the edits in later generations, so that a run from here goes on without them. */
  public void dropLaterEdits() {
    worker.submit(
        () -> {
          List<BigInteger> later = space.timeline.laterEdits();
          if (later.isEmpty()) {
            space.outbox.show(Notice.info("There are no edits in later generations."));
            return;
          }
          space.pause();
          space.timeline.dropLaterEdits(new Action("dropping later edits"));
          space.outbox.show(
              Notice.info("Dropped your " + Phrases.edits(later) + ". Undo takes that back."));
        });
  }

  /** Changes the name, author and comments that will be saved with the pattern. */
  public void describe(Description description) {
    worker.submit(
        () -> {
          Document old = space.document;
          if (!description.equals(old.description())) {
            space.document = new Document(old.name(), old.file(), description);
            space.saved = null;
          }
        });
  }

  /** Pauses and toggles a cell. The stroke then spreads that cell's new state. */
  public Stroke beginStroke(BigInteger x, BigInteger y) {
    Stroke stroke = new Stroke(space, x, y);
    stroke.lineTo(x, y);
    return stroke;
  }

  /** Pauses, and makes the selected cells {@link State#floating} until {@link #move}. */
  void lift() {
    withSelection(
        box -> {
          space.pause();
          space.floating = Clip.of(cells(), box);
        });
  }

  /** Moves the selection with its cells. */
  public void move(BigInteger dx, BigInteger dy) {
    withSelection(
        box -> {
          Clip lifted = space.floating;
          space.floating = null;
          Clip clip = lifted != null ? lifted : Clip.of(cells(), box);
          Clip moved = space.slowly("Moving", () -> clip.moved(dx, dy));
          space.edit(new Action("move"), moved.pastedInto(cells().clear(box), PasteMode.OR));
          space.timeline.select(moved.box());
        });
  }

  private Pattern cells() {
    return space.now().pattern();
  }

  private void revisit(Consumer<Timeline> move) {
    worker.submit(
        () -> {
          space.pause();
          space.floating = null;
          move.accept(space.timeline);
        });
  }

  private void withSelection(BoxCommand command) {
    worker.submit(
        () -> {
          Box selection = space.timeline.selection();
          if (selection == null) {
            space.outbox.show(Notice.info("Select an area first."));
          } else {
            command.run(selection);
          }
        });
  }
}
