package org.lifescope.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.explorer.messages.Question.Answer;
import org.lifescope.explorer.playback.Playback;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.explorer.threads.SessionThread.SessionTask;
import org.lifescope.format.AtomicFile;
import org.lifescope.format.Format;
import org.lifescope.format.GollyCompatibility;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.Picture;
import org.lifescope.script.comments.ScriptedDescription;
import org.lifescope.session.Document;
import org.lifescope.session.Session;
import org.lifescope.settings.Settings;
import org.lifescope.text.Numbers;

/** The commands that save and export, and the questions that keep edits from being lost. */
public final class Saving {
  private static final SessionTask NOTHING = session -> {};

  private final SessionThread thread;
  private final Outbox outbox;
  private final Playback playback;
  private final Settings settings;

  /** The files that held more than was loaded from them. It belongs to the session's thread. */
  private final Set<Path> lossyFiles = new HashSet<>();

  /** When each file had last been written, as of this tab's opening or saving it. */
  private final Map<Path, Long> knownTimes = new HashMap<>();

  Saving(SessionThread thread, Outbox outbox, Playback playback, Settings settings) {
    this.thread = thread;
    this.outbox = outbox;
    this.playback = playback;
    this.settings = settings;
  }

  /** Saves to the document's own file, or asks for one if it has none that can be written. */
  public CompletionStage<?> save() {
    return thread.submit(session -> saveToOwnFile(session, NOTHING));
  }

  /** Asks for a file, and saves to it. */
  public CompletionStage<?> saveAs() {
    return thread.submit(session -> chooseAndSave(session, NOTHING));
  }

  /** Saves in the format that the extension names. */
  public CompletionStage<?> saveAs(Path file) {
    return thread.submit(session -> saveTo(session, file, NOTHING));
  }

  public CompletionStage<?> exportPicture(Picture picture, Path file) {
    return export(file, session -> picture.writePng(file));
  }

  public CompletionStage<?> exportPopulations(Path file) {
    return export(
        file,
        session -> {
          byte[] csv = session.timeline().populations().toCsv().getBytes(UTF_8);
          AtomicFile.write(file, out -> out.write(csv));
        });
  }

  /** Runs {@code exit} on the render thread, once any edits have been saved or given up. */
  public CompletionStage<?> requestClose(Runnable exit) {
    return confirmClosing(
        discard -> {
          discard.run();
          exit.run();
        });
  }

  /**
   * Does the same, but passes on the action that gives up the edits. Until that is run they count
   * as unsaved, and so do any that are made meanwhile.
   */
  CompletionStage<?> confirmClosing(Consumer<Runnable> then) {
    playback.stop();
    SessionTask confirmed =
        session -> {
          Universe agreed = session.timeline().lastBaseline();
          ScriptedDescription agreedAbout = session.timeline().about();
          SessionTask discard =
              later -> {
                if (later.timeline().lastBaseline() == agreed
                    && later.timeline().about() == agreedAbout) {
                  later.markDiscarded();
                }
              };
          outbox.post(frontend -> then.accept(() -> thread.submit(discard)));
        };
    return thread.submit(session -> onceEditsAreSafe(session, confirmed));
  }

  void noteOpened(Path file, boolean wasLossy) {
    if (wasLossy) {
      lossyFiles.add(realPath(file));
    }
    noteUsed(file);
  }

  private void noteUsed(Path file) {
    knownTimes.put(realPath(file), file.toFile().lastModified());
    settings.addRecentFile(file);
  }

  /** Tells whether another tab or program has written a file since this tab did, or opened it. */
  private boolean hasChangedElsewhere(Path file) {
    Long known = knownTimes.get(realPath(file));
    return known != null && Files.exists(file) && known != file.toFile().lastModified();
  }

  /** Goes ahead now if no edits would be lost, and otherwise when the user has said how. */
  void onceEditsAreSafe(Session session, SessionTask proceed) throws IOException {
    if (!session.isUnsaved()) {
      proceed.run(session);
      return;
    }
    String text = "“" + session.document().name() + "” has edits that have not been saved.";
    if (!session.timeline().laterEdits().isEmpty()) {
      String last = Numbers.brief(session.timeline().lastBaseline().generation());
      text += " Saving will go on to generation " + last + ", which holds the last of them.";
    }
    outbox.ask(
        "Save your edits?",
        text,
        List.of(answer("Save", later -> saveAllEdits(later, proceed)), answer("Discard", proceed)));
  }

  /** Saves a generation that holds every edit. Should one be missing after all, it asks again. */
  private void saveAllEdits(Session session, SessionTask proceed) throws IOException {
    session.jumpTo(session.timeline().lastBaseline().generation().max(session.now().generation()));
    saveToOwnFile(session, saved -> onceEditsAreSafe(saved, proceed));
  }

  private void saveToOwnFile(Session session, SessionTask then) throws IOException {
    Path file = session.document().file();
    if (file != null && isWritable(file, session)) {
      saveTo(session, file, then);
    } else {
      chooseAndSave(session, then);
    }
  }

  private void chooseAndSave(Session session, SessionTask then) {
    Document document = session.document();
    Path own = document.file();
    boolean macrocell = GollyCompatibility.suggestedFormat(session.now()) == Format.MACROCELL;
    Path suggestion =
        own != null
                && isWritable(own, session)
                && !lossyFiles.contains(realPath(own))
                && !hasChangedElsewhere(own)
            ? own
            : unusedPath(settings.lastFolder(), document.stem(), macrocell ? ".mc.gz" : ".rle");
    Consumer<Path> chosen = file -> thread.submit(later -> saveTo(later, file, then));
    outbox.post(frontend -> frontend.chooseSaveFile(suggestion, chosen));
  }

  private void saveTo(Session session, Path file, SessionTask then) throws IOException {
    boolean isLossy = lossyFiles.contains(realPath(file));
    if (!isLossy && !hasChangedElsewhere(file)) {
      chooseGeneration(session, file, then);
      return;
    }
    outbox.ask(
        "Overwrite the original?",
        file.getFileName()
            + (isLossy
                ? " holds more than was loaded from it, and the rest would be lost."
                : " has been saved from another tab or program meanwhile, and that would be lost."),
        List.of(
            answer("Save a copy", later -> chooseAndSave(later, then)),
            answer("Overwrite", later -> chooseGeneration(later, file, then))));
  }

  /**
   * A file holds one generation, so a tour that starts in an earlier one would no longer be true of
   * it.
   */
  private void chooseGeneration(Session session, Path file, SessionTask then) throws IOException {
    BigInteger first = session.timeline().about().generationMissedBy(session.now()).orElse(null);
    if (first == null || first.compareTo(session.timeline().start().generation()) < 0) {
      write(session, file, then);
      return;
    }
    SessionTask saveFirst =
        later -> {
          later.jumpTo(first);
          write(later, file, then);
        };
    Answer start = answer("Generation " + Numbers.brief(first), saveFirst);
    Answer present = answer("This generation", later -> write(later, file, then));
    boolean hasLaterEdits = session.timeline().lastBaseline().generation().compareTo(first) > 0;
    outbox.ask(
        "Save which generation?",
        "The %s starts at generation %s. Saved with a later one, it would start from there.%s"
            .formatted(
                session.document().script().stops().isEmpty() ? "file's script" : "tour",
                Numbers.brief(first),
                hasLaterEdits ? " But only a later one holds all your edits to the cells." : ""),
        hasLaterEdits ? List.of(present, start) : List.of(start, present));
  }

  private void write(Session session, Path file, SessionTask then) throws IOException {
    thread.showProgress("Saving " + file.getFileName());
    session.save(file);
    lossyFiles.remove(realPath(file));
    noteUsed(file);
    outbox.show(savedNotice(session, file));
    Format.forWriting(file)
        .flatMap(format -> GollyCompatibility.warning(session.now(), format))
        .ifPresent(warning -> outbox.show(Notice.warning(warning + ".")));
    then.run(session);
  }

  private static Notice savedNotice(Session session, Path file) {
    List<BigInteger> later = session.timeline().laterEdits();
    if (later.isEmpty()) {
      return Notice.info("Saved " + file.getFileName() + ".");
    }
    String generation = Numbers.brief(session.now().generation());
    return Notice.warning(
        "Saved generation %s in %s, without your %s."
            .formatted(generation, file.getFileName(), Phrases.edits(later)));
  }

  private CompletionStage<?> export(Path file, SessionTask writing) {
    return thread.submit(
        session -> {
          thread.showProgress("Exporting " + file.getFileName());
          writing.run(session);
          outbox.show(Notice.info("Exported " + file.getFileName() + "."));
        });
  }

  private Answer answer(String label, SessionTask command) {
    return new Answer(label, () -> thread.submit(command));
  }

  private static boolean isWritable(Path file, Session session) {
    return Format.forWriting(file).filter(format -> format.holds(session.rule())).isPresent();
  }

  static Path unusedPath(Path folder, String stem, String extension) {
    Path file = folder.resolve(stem + extension);
    for (int copy = 2; Files.exists(file); copy++) {
      file = folder.resolve(stem + "-" + copy + extension);
    }
    return file;
  }

  /** Returns one name for all the paths and links that lead to a file. */
  static Path realPath(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException e) {
      return file.toAbsolutePath().normalize();
    }
  }
}
