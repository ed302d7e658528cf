package org.lifescope.explorer;

import java.io.IOException;
import java.math.BigInteger;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.history.Timeline.Action;
import org.lifescope.format.Description;
import org.lifescope.format.PatternFile;
import org.lifescope.format.PatternFiles;
import org.lifescope.format.ReadOptions;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;

/**
 * Cut, copy and paste. A copy is kept as a tree, so it can be of any size, and also goes to the
 * system's clipboard as RLE where it fits. Each command returns at once.
 */
public final class Clipboard {
  private final Workspace space;
  private final Frontend frontend;
  private final Executor background;

  /** Belongs to the worker's thread. */
  private @Nullable Clip copied;

  private PasteMode mode = PasteMode.OR;
  private int copiesUnderWay;

  /** While the system's clipboard holds this text, our own copy is the latest. */
  private @Nullable String textAtCopy;

  Clipboard(Workspace space, Frontend frontend, Executor background) {
    this.space = space;
    this.frontend = frontend;
    this.background = background;
  }

  public PasteMode mode() {
    return mode;
  }

  public void setMode(PasteMode mode) {
    this.mode = mode;
  }

  /** Copies the selection, or with none the whole pattern. */
  public void copy() {
    take(false);
  }

  public void cut() {
    take(true);
  }

  /**
   * Makes the clipboard's cells {@link State#floating}, until {@link #place} or {@link #cancel}.
   */
  public void paste() {
    String text = frontend.clipboard();
    boolean ours = copiesUnderWay > 0 || text.equals(textAtCopy);
    space.worker.submit(() -> space.floating = ours && copied != null ? copied : parse(text));
  }

  /** Lands the floating cells with their middle on a cell, and selects them. */
  public void place(BigInteger x, BigInteger y) {
    PasteMode placing = mode;
    space.worker.submit(
        () -> {
          Clip clip = space.floating;
          space.floating = null;
          if (clip != null) {
            Clip placed =
                space.slowly(
                    "Pasting",
                    () -> clip.moved(x.subtract(clip.middleX()), y.subtract(clip.middleY())));
            space.edit(new Action("paste"), placed.pastedInto(space.now().pattern(), placing));
            space.timeline.select(placed.box());
          }
        });
  }

  public void cancel() {
    space.worker.submit(() -> space.floating = null);
  }

  boolean isBusy() {
    return copiesUnderWay > 0;
  }

  static PatternFile read(String text, ReadOptions options) throws IOException {
    if (text.isBlank()) {
      throw new IOException("The clipboard holds no text.");
    }
    return PatternFiles.parse(text, "clipboard", options);
  }

  private void take(boolean cutting) {
    copiesUnderWay++;
    space.worker.submit(
        () -> {
          Runnable sharing = () -> finishCopy(null, false);
          try {
            Universe now = space.now();
            Box selection = space.timeline.selection();
            Box box = selection != null ? selection : cutting ? Box.EMPTY : now.pattern().bounds();
            if (box.isEmpty()) {
              space.outbox.show(Notice.info("Select an area first."));
              return;
            }
            Clip clip = Clip.of(now.pattern(), box);
            copied = clip;
            Description about = selection == null ? space.document.description() : Description.NONE;
            sharing = () -> share(Universe.of(clip.cells()).withRule(now.rule()), about);
            if (cutting) {
              space.edit(new Action("cut"), now.pattern().minus(clip.cells()));
            }
          } finally {
            background.execute(sharing);
          }
        });
  }

  private void share(Universe universe, Description description) {
    String text = null;
    try {
      text = PatternFiles.toRle(universe, description);
    } catch (LimitException | OutOfMemoryError e) {
      space.outbox.show(
          Notice.warning(
              "Copied for this window only: too large for the system's clipboard."
                  + " Save it as macrocell to share it."));
    } finally {
      finishCopy(text, true);
    }
  }

  private void finishCopy(@Nullable String text, boolean copiedAny) {
    space.outbox.post(
        frontend -> {
          copiesUnderWay--;
          if (text != null) {
            frontend.setClipboard(text);
          }
          if (copiedAny) {
            textAtCopy = text != null ? text : frontend.clipboard();
          }
        });
  }

  private Clip parse(String text) throws IOException {
    // Pasted cells take this pattern's rule, so a name that is not known need not be asked about.
    ReadOptions options =
        ReadOptions.DEFAULT.withStandInRule(space.now().rule().withGrid(Grid.UNBOUNDED));
    PatternFile file = space.slowly("Reading the clipboard", () -> read(text, options));
    file.notices().forEach(notice -> space.outbox.show(Notice.warning(notice)));
    Pattern cells = file.universe().pattern();
    if (cells.isEmpty()) {
      throw new IOException("The pattern on the clipboard has no live cells.");
    }
    if (!file.universe().rule().equals(space.now().rule())) {
      space.outbox.show(
          Notice.info(
              "The clipboard's rule is "
                  + file.universe().rule()
                  + ". This pattern keeps "
                  + space.now().rule()
                  + "."));
    }
    return new Clip(cells, cells.bounds());
  }
}
