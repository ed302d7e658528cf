package org.lifescope.explorer;

import static java.math.BigInteger.ONE;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import org.lifescope.analysis.LifeObject;
import org.lifescope.analysis.Needle;
import org.lifescope.analysis.Winding;
import org.lifescope.editing.Clip;
import org.lifescope.editing.PasteMode;
import org.lifescope.editing.Selection;
import org.lifescope.engine.Progress;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.playback.SharedEngine;
import org.lifescope.explorer.study.Finder;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.library.Entry;
import org.lifescope.library.PartsFolder;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Grid;
import org.lifescope.session.Edits;
import org.lifescope.session.Session;
import org.lifescope.session.Timeline.Action;

/** The commands that work on a <i>part</i>: the cells being pasted, or else the selected ones. */
public final class PartEditor {
  private final SessionThread thread;
  private final Editor editor;
  private final Clipboard clipboard;
  private final UserRules rules;
  private final Outbox outbox;
  private final SharedEngine engine;
  private final PartsFolder folder;

  PartEditor(
      SessionThread thread,
      Editor editor,
      Clipboard clipboard,
      UserRules rules,
      Outbox outbox,
      Shared shared) {
    this.thread = thread;
    this.editor = editor;
    this.clipboard = clipboard;
    this.rules = rules;
    this.outbox = outbox;
    engine = shared.engine();
    folder = new PartsFolder(shared.settings().folder());
  }

  public PartsFolder folder() {
    return folder;
  }

  /**
   * Selects and names the object at a cell. With {@code toggles} the rest of the selection stays.
   */
  public CompletionStage<?> selectObject(BigInteger x, BigInteger y, boolean toggles) {
    return thread.submitJob(
        "Selecting",
        session -> {
          LifeObject object = LifeObject.at(session.now(), x, y, engine.small()).orElse(null);
          if (object == null) {
            return;
          }
          Selection old = toggles ? session.timeline().selection() : null;
          session
              .timeline()
              .select(
                  old == null ? Selection.ofCells(object.cells()) : old.toggling(object.cells()));
          outbox.show(Notice.info(object.description()));
        });
  }

  public CompletionStage<?> nudge(int right, int down) {
    return editor.edit(
        "Moving",
        edits -> edits.parts().nudge(BigInteger.valueOf(right), BigInteger.valueOf(down)));
  }

  /** Places or moves the part, with the top-left corner of its box on a cell. */
  public CompletionStage<?> putAt(BigInteger left, BigInteger top) {
    PasteMode mode = clipboard.mode();
    return editor.edit("Moving", edits -> edits.parts().putAt(left, top, mode));
  }

  /** Advances the part as if it were alone, by one step or else by one generation. */
  public CompletionStage<?> advance(boolean byStep) {
    return edit(
        "Advancing",
        session -> {
          // A paste has no place yet, and so no grid.
          Grid grid =
              session.edits().parts().floating() != null ? Grid.UNBOUNDED : session.rule().grid();
          return session
              .edits()
              .parts()
              .changePart(
                  new Action("advancing the selection"),
                  clip -> clip.withCells(advanced(clip.cells(), grid, byStep, session)));
        });
  }

  /** Advances all but the selection, as if that were not there. */
  public CompletionStage<?> advanceOutside(boolean byStep) {
    return edit(
        "Advancing",
        session ->
            session
                .edits()
                .parts()
                .changeOutside(
                    new Action("advancing the rest"),
                    cells -> advanced(cells, session.rule().grid(), byStep, session)));
  }

  /** Winds the part's ships and oscillators on, or back by a negative number. */
  public CompletionStage<?> wind(BigInteger generations) {
    return edit(
        "Winding",
        session ->
            session
                .edits()
                .parts()
                .changePart(
                    new Action("winding"),
                    clip -> {
                      Winding wound =
                          Winding.of(
                              session.now().withPattern(clip.cells()), generations, engine.small());
                      if (wound.wouldMeet()) {
                        outbox.show(
                            Notice.warning(
                                "These objects would have met on the way, so each was wound as if it were alone."));
                      }
                      return clip.withObjects(wound.cells());
                    }));
  }

  /** Makes a part from the palette float, as a paste does. */
  public CompletionStage<?> stamp(Entry part) {
    return thread.submitJob(
        "Reading " + part.name(),
        session -> {
          Pattern cells = read(part, session).pattern();
          session.edits().parts().startFloating(new Clip(cells, Selection.ofCells(cells)));
        });
  }

  /** Adds the selected cells to the palette. A name that will not do is refused at once. */
  public CompletionStage<?> keep(String name) {
    Path file = folder.fileFor(name);
    return thread.submitJob(
        "Keeping " + name,
        session -> {
          PartsFolder.write(
              Universe.of(selectedCells(session)).withRule(session.rule().withGrid(Grid.UNBOUNDED)),
              file);
          outbox.show(Notice.info("“" + name + "” is now among your parts."));
        });
  }

  public CompletionStage<?> remove(Entry part) {
    return thread.submit(session -> PartsFolder.remove(part));
  }

  /** Returns the way to a part from the palette as a needle, or with null to the selected cells. */
  public SessionThread.Query<Universe> needle(@Nullable Entry part) {
    return session ->
        part != null ? read(part, session) : session.now().withPattern(selectedCells(session));
  }

  /** Selects every copy of a needle. What was found is used if the pattern is still the same. */
  public CompletionStage<?> selectCopies(Needle needle, Finder.@Nullable Findings found) {
    return thread.submitJob(
        "Selecting",
        session -> {
          Pattern pattern = session.now().pattern();
          Pattern copies =
              found != null && found.searched().equals(pattern)
                  ? found.cells()
                  : needle.findIn(pattern).cells();
          session.timeline().select(Selection.ofCells(copies));
        });
  }

  /** Puts a part from the palette in the place of every copy of a needle. */
  public CompletionStage<?> replaceCopies(Needle needle, Entry part) {
    return edit(
        "Replacing",
        session -> {
          Pattern replacement = read(part, session).pattern();
          Edits.Losses losses =
              session
                  .edits()
                  .changeAll(
                      new Action("replacing"), cells -> needle.replaceIn(cells, replacement));
          session.timeline().select(null);
          return losses;
        });
  }

  private CompletionStage<?> edit(String label, SessionThread.Query<Edits.Losses> edit) {
    return thread.submitJob(label, session -> editor.warnOfLosses(edit.run(session)));
  }

  private Universe read(Entry part, Session session) throws IOException {
    Universe cells = part.read(rules.search()).universe().convertedTo(session.rule());
    if (cells.pattern().isEmpty()) {
      throw new IOException("“" + part.name() + "” has no live cells.");
    }
    return cells;
  }

  private static Pattern selectedCells(Session session) throws IOException {
    Pattern cells = session.edits().selection().inside(session.now().pattern());
    if (cells.isEmpty()) {
      throw new IOException("The selection has no live cells.");
    }
    return cells;
  }

  private Pattern advanced(Pattern cells, Grid grid, boolean byStep, Session session) {
    BigInteger generations = byStep ? session.speed().step() : ONE;
    Universe start = session.now().withPattern(cells).withRule(session.rule().withGrid(grid));
    if (start.rule().alternates() && generations.testBit(0)) {
      throw new IllegalArgumentException(
          "The background flashes under this rule, so advance a part by an even step.");
    }
    session.abandonJumps();
    Universe end = engine.advance(start, generations, Progress.NONE);
    if (!end.generation().equals(start.generation().add(generations))) {
      throw new CancellationException();
    }
    return end.pattern();
  }
}
