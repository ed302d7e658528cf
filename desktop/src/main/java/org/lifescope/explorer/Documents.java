package org.lifescope.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.lifescope.explorer.history.Timeline.Action;
import org.lifescope.explorer.library.Entry;
import org.lifescope.explorer.library.Library;
import org.lifescope.explorer.picture.Picture;
import org.lifescope.explorer.settings.RecoveryFile.Work;
import org.lifescope.explorer.settings.Settings;
import org.lifescope.format.AtomicFile;
import org.lifescope.format.Description;
import org.lifescope.format.Format;
import org.lifescope.format.GollyCompatibility;
import org.lifescope.format.PatternFile;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;

/**
 * The commands that open, save and export. Each returns at once. One that fails leaves the document
 * as it was, and one that would lose edits asks first.
 */
public final class Documents {
  /** How much of standard input is kept, to be read again after a question. */
  private static final int REREADABLE_INPUT_BYTES = 64 << 20;

  private final Workspace space;
  private final Worker worker;
  private final Frontend frontend;
  private final Playback playback;
  private final Settings settings;

  /** The files that held more than was loaded from them. It belongs to the worker's thread. */
  private final Set<Path> lossyFiles = new HashSet<>();

  Documents(Workspace space, Frontend frontend, Playback playback, Settings settings) {
    this.space = space;
    this.worker = space.worker;
    this.frontend = frontend;
    this.playback = playback;
    this.settings = settings;
  }

  /** Opens an empty pattern under the present rule. */
  public void openNew() {
    worker.submit(
        () ->
            replace(Document.UNTITLED, Universe.of(Pattern.empty()).withRule(space.now().rule())));
  }

  /** Opens a file, or standard input if its name is "-". */
  public void open(Path file) {
    worker.submit(file.toString().equals("-") ? this::openStandardInput : () -> openFile(file));
  }

  public void open(Entry entry) {
    Path file = entry.file();
    if (file != null) {
      open(file);
    } else {
      worker.submit(
          () -> {
            PatternFile read = entry.read();
            replace(new Document(entry.name(), null, read.description()), read);
          });
    }
  }

  /** Opens and runs the pattern that greets a user who names no file. */
  public void openWelcome() {
    worker.submit(
        () -> {
          Entry entry = Library.welcome();
          PatternFile read = entry.read();
          space.open(new Document(entry.name(), null, read.description()), read.universe());
          space.speed = new Speed(-1, false);
          playback.play();
        });
  }

  public void openClipboard() {
    String text = frontend.clipboard();
    worker.submit(
        () ->
            Loader.load(
                space,
                "the clipboard",
                options -> Clipboard.read(text, options),
                (read, options) -> {
                  String name = read.description().name();
                  replace(
                      new Document(name.isBlank() ? "Clipboard" : name, null, read.description()),
                      read);
                }));
  }

  public void openSoup(Soup soup, Rule rule) {
    worker.submit(
        () ->
            replace(
                new Document("Soup " + soup.seed(), null, soup.description()),
                space.slowly("Making a soup", () -> soup.universe(rule))));
  }

  /** Saves to the document's own file, or asks for one if it has none that can be written. */
  public void save() {
    worker.submit(() -> save(() -> {}));
  }

  /** Asks for a file, and saves to it. */
  public void saveAs() {
    worker.submit(() -> chooseAndSave(() -> {}));
  }

  /** Saves in the format that the extension names. */
  public void saveAs(Path file) {
    worker.submit(() -> save(file, () -> {}));
  }

  public void exportPicture(Picture picture, Path file) {
    export(file, () -> picture.writePng(file));
  }

  public void exportPopulations(Path file) {
    export(
        file,
        () -> {
          byte[] csv = space.timeline.populations().toCsv().getBytes(UTF_8);
          AtomicFile.write(file, out -> out.write(csv));
        });
  }

  /** Runs {@code exit} on the render thread, once any edits have been saved or given up. */
  public void requestClose(Runnable exit) {
    worker.stop();
    worker.submit(
        () ->
            onceSafe(
                () -> {
                  space.saved = space.timeline.lastOrigin();
                  space.outbox.post(frontend -> exit.run());
                }));
  }

  void restore(Work work, Runnable restored) {
    worker.submit(
        () ->
            onceSafe(
                () -> {
                  space.open(new Document(work.name(), null, work.description()), work.universe());
                  space.saved = null;
                  restored.run();
                }));
  }

  private void openStandardInput() throws IOException {
    InputStream in = new BufferedInputStream(System.in);
    in.mark(REREADABLE_INPUT_BYTES);
    Loader.load(
        space,
        "standard input",
        options -> {
          in.reset();
          return PatternFiles.read(in, "standard input", options);
        },
        (read, options) -> replace(new Document("Standard input", null, read.description()), read));
  }

  private void openFile(Path file) throws IOException {
    Loader.load(
        space,
        String.valueOf(file.getFileName()),
        options -> PatternFiles.read(file, options),
        (read, options) -> {
          if (read.isLossy()) {
            lossyFiles.add(identity(file));
          }
          settings.addRecentFile(file);
          Document document =
              options
                  .entry()
                  .map(entry -> entry.substring(entry.lastIndexOf('/') + 1))
                  .map(name -> new Document(name, null, read.description()))
                  .orElse(Document.of(file, read.description()));
          replace(document, read);
        });
  }

  private void replace(Document document, PatternFile read) throws IOException {
    onceSafe(
        () -> {
          space.open(document, read.universe());
          read.notices().forEach(notice -> space.outbox.show(Notice.warning(notice)));
        });
  }

  private void replace(Document document, Universe universe) throws IOException {
    onceSafe(() -> space.open(document, universe));
  }

  /** Goes ahead now if no edits would be lost, and otherwise when the user has said how. */
  private void onceSafe(Worker.Command proceed) throws IOException {
    if (!space.isUnsaved()) {
      proceed.run();
      return;
    }
    List<BigInteger> later = space.timeline.laterEdits();
    String text = "“" + space.document.name() + "” has edits that have not been saved.";
    if (!later.isEmpty()) {
      text +=
          " Saving will go on to generation "
              + Numbers.brief(later.get(later.size() - 1))
              + ", which holds the last of them.";
    }
    space.ask(
        "Save your edits?",
        text,
        List.of(
            space.answer("Save", () -> saveAllEdits(proceed)), space.answer("Discard", proceed)));
  }

  /** Saves a generation that holds every edit. Should one be missing after all, it asks again. */
  private void saveAllEdits(Worker.Command proceed) throws IOException {
    space.pause();
    if (!space.timeline.laterEdits().isEmpty()) {
      space.timeline.travel(new Action("jump"), space.timeline.lastOrigin());
    }
    save(() -> onceSafe(proceed));
  }

  private void save(Worker.Command then) throws IOException {
    Path file = space.document.file();
    if (file != null && isWritable(file)) {
      save(file, then);
    } else {
      chooseAndSave(then);
    }
  }

  private void chooseAndSave(Worker.Command then) {
    Document document = space.document;
    Path own = document.file();
    boolean macrocell = GollyCompatibility.suggestedFormat(space.now()) == Format.MACROCELL;
    Path suggestion =
        own != null && isWritable(own) && !lossyFiles.contains(identity(own))
            ? own
            : unused(settings.lastFolder(), document.stem(), macrocell ? ".mc.gz" : ".rle");
    Consumer<Path> chosen = file -> worker.submit(() -> save(file, then));
    space.outbox.post(frontend -> frontend.chooseSaveFile(suggestion, chosen));
  }

  private void save(Path file, Worker.Command then) throws IOException {
    if (!lossyFiles.contains(identity(file))) {
      write(file, then);
      return;
    }
    space.ask(
        "Overwrite the original?",
        file.getFileName() + " holds more than was loaded from it, and the rest would be lost.",
        List.of(
            space.answer("Save a copy", () -> chooseAndSave(then)),
            space.answer("Overwrite", () -> write(file, then))));
  }

  private void write(Path file, Worker.Command then) throws IOException {
    Description description = space.document.description();
    space.meter.begin("Saving " + file.getFileName());
    PatternFiles.write(space.now(), description, file);
    space.document = Document.of(file, description);
    space.saved = space.timeline.origin();
    lossyFiles.remove(identity(file));
    settings.addRecentFile(file);
    space.outbox.show(savedNotice(file));
    Format.forWriting(file)
        .flatMap(format -> GollyCompatibility.warning(space.now(), format))
        .ifPresent(warning -> space.outbox.show(Notice.warning(warning + ".")));
    then.run();
  }

  private Notice savedNotice(Path file) {
    List<BigInteger> later = space.timeline.laterEdits();
    if (later.isEmpty()) {
      return Notice.info("Saved " + file.getFileName() + ".");
    }
    return Notice.warning(
        "Saved generation "
            + Numbers.brief(space.now().generation())
            + " in "
            + file.getFileName()
            + ", without your "
            + Phrases.edits(later)
            + ".");
  }

  private void export(Path file, Worker.Command writing) {
    worker.submit(
        () -> {
          space.meter.begin("Exporting " + file.getFileName());
          writing.run();
          space.outbox.show(Notice.info("Exported " + file.getFileName() + "."));
        });
  }

  private static boolean isWritable(Path file) {
    return Format.forWriting(file).isPresent();
  }

  private static Path unused(Path folder, String stem, String extension) {
    Path file = folder.resolve(stem + extension);
    for (int copy = 2; Files.exists(file); copy++) {
      file = folder.resolve(stem + "-" + copy + extension);
    }
    return file;
  }

  /** Returns one name for all the paths and links that lead to a file. */
  private static Path identity(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException e) {
      return file.toAbsolutePath().normalize();
    }
  }
}
