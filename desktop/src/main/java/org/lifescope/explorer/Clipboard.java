package org.lifescope.explorer;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.lifescope.editing.Clip;
import org.lifescope.editing.PasteMode;
import org.lifescope.editing.Selection;
import org.lifescope.explorer.messages.Frontend;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.format.Description;
import org.lifescope.format.Format;
import org.lifescope.format.PatternFile;
import org.lifescope.format.PatternFiles;
import org.lifescope.format.ReadOptions;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.platform.Threads;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;
import org.lifescope.session.Session;

/**
 * Cut, copy and paste. A copy is kept as a tree, so it can be of any size. It also goes to the
 * system's clipboard as RLE where it fits.
 */
public final class Clipboard {
  private final SessionThread thread;
  private final Editor editor;
  private final UserRules rules;
  private final Outbox outbox;
  private final Frontend frontend;
  private final Executor background;

  private final CopiedCells copied;
  private final Outbox windowOutbox;

  Clipboard(
      SessionThread thread,
      Editor editor,
      UserRules rules,
      Outbox outbox,
      Frontend frontend,
      Executor background,
      Shared shared) {
    copied = shared.copied();
    windowOutbox = shared.outbox();
    this.thread = thread;
    this.editor = editor;
    this.rules = rules;
    this.outbox = outbox;
    this.frontend = frontend;
    this.background = background;
  }

  public PasteMode mode() {
    return copied.mode;
  }

  public void setMode(PasteMode mode) {
    copied.mode = mode;
  }

  /** Copies the selection, or with none the whole pattern. */
  public CompletionStage<?> copy() {
    return take(false);
  }

  public CompletionStage<?> cut() {
    return take(true);
  }

  /**
   * Makes the clipboard's cells float, until {@link #place} or {@link #cancel}. If it holds a rule
   * instead, offers to keep that.
   */
  public CompletionStage<?> paste() {
    String text = frontend.clipboard();
    boolean isOurs = copied.isLaterThan(text);
    if (!isOurs && UserRules.isRule(text)) {
      return rules.offer(text);
    }
    CompletableFuture<Optional<CopiedCells.CopiedClip>> latest = copied.latest;
    return thread.submitJob(
        "Reading the clipboard",
        session -> {
          CopiedCells.CopiedClip copy = isOurs ? Threads.await(latest).orElse(null) : null;
          session
              .edits()
              .parts()
              .startFloating(
                  copy != null
                      ? converted(copy.clip(), copy.rule(), session.rule())
                      : parse(text, session));
        });
  }

  /** Puts the floating cells into the pattern with their handle on a cell, and selects them. */
  public CompletionStage<?> place(BigInteger x, BigInteger y) {
    PasteMode modeNow = mode();
    return editor.edit("Pasting", edits -> edits.parts().place(x, y, modeNow));
  }

  public CompletionStage<?> cancel() {
    return thread.submit(session -> session.edits().parts().dropFloating());
  }

  static PatternFile read(String text, ReadOptions options) throws IOException {
    if (text.isBlank()) {
      throw new IOException("The clipboard holds no text.");
    }
    return PatternFiles.parse(text, "clipboard", options);
  }

  private CompletionStage<?> take(boolean cutting) {
    copied.underWay++;
    CompletableFuture<Optional<CopiedCells.CopiedClip>> earlier = copied.latest;
    CompletableFuture<Optional<CopiedCells.CopiedClip>> made = new CompletableFuture<>();
    copied.latest = made;
    return thread.submit(
        session -> {
          Runnable sharing =
              () -> {
                var unused = earlier.thenAccept(made::complete);
                windowOutbox.post(frontend -> copied.underWay--);
              };
          try {
            boolean isWhole = session.timeline().selection() == null;
            Description about =
                isWhole
                    ? session.document().about().forWriting(session.now(), Format.RLE)
                    : Description.NONE;
            if (isWhole
                && session.document().about().generationMissedBy(session.now()).isPresent()) {
              outbox.show(
                  Notice.info("In the copy, the script's generations count from this one."));
            }
            Clip clip = session.edits().copy();
            if (cutting) {
              editor.warnOfLosses(session.edits().cut());
            }
            made.complete(Optional.of(new CopiedCells.CopiedClip(clip, session.rule())));
            Universe universe = Universe.of(clip.cells()).withRule(session.rule());
            sharing = () -> share(universe, about);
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
      outbox.show(
          Notice.warning(
              "Copied for this window only: too large for the system's clipboard."
                  + " Save it as macrocell to share it."));
    } finally {
      finishCopy(text);
    }
  }

  private void finishCopy(@Nullable String text) {
    windowOutbox.post(
        frontend -> {
          copied.underWay--;
          if (text != null) {
            frontend.setClipboard(text);
          }
          copied.textAtCopy = text != null ? text : frontend.clipboard();
        });
  }

  private Clip parse(String text, Session session) throws IOException {
    Rule rule = session.rule();
    // Pasted cells take this pattern's rule, so a name that is not known need not be asked about.
    ReadOptions options =
        ReadOptions.DEFAULT
            .withStandInRule(rule.withGrid(Grid.UNBOUNDED))
            .withMarkings(rule.states() > 2)
            .withRules(rules.searchFor(session.document()).knowing(rule));
    PatternFile file = read(text, options);
    outbox.warnOfEach(file.notices());
    Pattern cells = file.universe().pattern();
    if (cells.isEmpty()) {
      throw new IOException("The pattern on the clipboard has no live cells.");
    }
    Rule own = file.universe().rule();
    if (!own.equals(rule)) {
      outbox.show(
          Notice.info("The clipboard's rule is " + own + ". This pattern keeps " + rule + "."));
    }
    return converted(new Clip(cells, Selection.of(cells.bounds())), own, rule);
  }

  private Clip converted(Clip clip, Rule from, Rule to) {
    Pattern cells = Universe.of(clip.cells()).withRule(from).convertedTo(to).pattern();
    if (!cells.equals(clip.cells())) {
      outbox.show(Notice.info("Some of the pasted cells changed state to suit " + to + "."));
    }
    return new Clip(cells, clip.area());
  }
}
