package org.lifescope.explorer;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletionStage;
import org.lifescope.explorer.messages.Frontend;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.explorer.playback.Playback;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.format.PatternFile;
import org.lifescope.format.PatternFiles;
import org.lifescope.library.Entry;
import org.lifescope.library.Library;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.platform.Threads;
import org.lifescope.rule.Rule;
import org.lifescope.script.comments.ScriptedDescription;
import org.lifescope.session.Document;
import org.lifescope.session.Session;
import org.lifescope.session.Soup;
import org.lifescope.session.Speed;
import org.lifescope.settings.RecoveryFile.UnsavedWork;

/**
 * The commands that replace the document. One that fails leaves the document as it was, and one
 * that would lose edits asks first.
 */
public final class Opening {
  /** How much of standard input is kept, to be read again after a question. */
  private static final int REREADABLE_INPUT_BYTES = 64 << 20;

  /** What a duplicate of a tab starts with. */
  record Duplicate(Document document, Universe universe, boolean isUnsaved) {}

  private final SessionThread thread;
  private final Outbox outbox;
  private final Frontend frontend;
  private final Playback playback;
  private final Saving saving;
  private final UserRules rules;

  Opening(
      SessionThread thread,
      Outbox outbox,
      Frontend frontend,
      Playback playback,
      Saving saving,
      UserRules rules) {
    this.thread = thread;
    this.outbox = outbox;
    this.frontend = frontend;
    this.playback = playback;
    this.saving = saving;
    this.rules = rules;
  }

  /** Opens an empty pattern under the present rule. */
  public CompletionStage<?> openNew() {
    return thread.submit(session -> replaceWithEmpty(session, session.rule()));
  }

  void openEmpty(Rule rule) {
    thread.submit(session -> replaceWithEmpty(session, rule));
  }

  /** Returns this document in its present generation, for another tab to open. */
  CompletionStage<Duplicate> takeCopy() {
    return thread.query(
        session -> {
          Document original = session.document();
          return new Duplicate(
              new Document(
                  original.stem() + " copy", null, original.about().startingAt(session.now())),
              session.now(),
              session.isUnsaved());
        });
  }

  /** Opens another tab's document, and runs {@code shown} in the first frame that has it. */
  void openCopy(CompletionStage<Duplicate> taken, Runnable shown) {
    thread.submitJob(
        "Duplicating",
        session -> {
          Duplicate copy = Threads.await(taken);
          session.open(copy.document, copy.universe);
          if (copy.isUnsaved) {
            session.markUnsaved();
          }
        });
    thread.submit(session -> outbox.post(window -> shown.run()));
  }

  /** Opens a file, or standard input if its name is "-". A rule file is offered for keeping. */
  public CompletionStage<?> open(Path file) {
    if (file.toString().equals("-")) {
      return openStandardInput();
    }
    if (file.toString().toLowerCase(Locale.ROOT).endsWith(".rule")) {
      return rules.offer(file);
    }
    return load(
        String.valueOf(file.getFileName()),
        options -> PatternFiles.read(file, options),
        (session, read, options) -> {
          saving.noteOpened(file, read.isLossy());
          ScriptedDescription about = ScriptedDescription.of(read);
          Document document =
              options
                  .entry()
                  .map(entry -> entry.substring(entry.lastIndexOf('/') + 1))
                  .map(name -> new Document(name, null, about))
                  .orElse(Document.of(file, about));
          replace(session, document, read.universe(), read.notices());
        });
  }

  public CompletionStage<?> open(Entry entry) {
    Path file = entry.file();
    return file != null
        ? open(file)
        : thread.submit(
            session -> replaceWithoutFile(session, entry.name(), entry.read(rules.search())));
  }

  /** Opens and runs the pattern that greets a user who names no file. */
  public CompletionStage<?> openWelcome() {
    return thread.submit(
        session -> {
          Entry entry = Library.welcome();
          PatternFile read = entry.read(rules.search());
          session.open(
              new Document(entry.name(), null, ScriptedDescription.of(read)), read.universe());
          session.setSpeed(Speed.DEFAULT.slower());
          playback.startEndless(session);
        });
  }

  /** Opens the clipboard, whose text may name the present rule without holding it. */
  public CompletionStage<?> openClipboard(Rule present) {
    String text = frontend.clipboard();
    if (UserRules.isRule(text)) {
      return rules.offer(text);
    }
    return load(
        "the clipboard",
        options -> Clipboard.read(text, options.withRules(options.rules().knowing(present))),
        (session, read, options) -> {
          String name = read.description().name();
          replaceWithoutFile(session, name.isBlank() ? "Clipboard" : name, read);
        });
  }

  public CompletionStage<?> openSoup(Soup soup, Rule rule) {
    Document document =
        new Document(
            "Soup " + soup.seed(),
            null,
            ScriptedDescription.of(soup.description(), BigInteger.ZERO));
    return thread.submitJob(
        "Making a soup", session -> replace(session, document, soup.universe(rule), List.of()));
  }

  /** Opens recovered work, and runs {@code restored} once that is the document. */
  CompletionStage<?> restore(UnsavedWork work, Runnable restored) {
    SessionThread.SessionTask open =
        session -> {
          var about = ScriptedDescription.of(work.description(), work.universe().generation());
          session.open(new Document(work.name(), null, about), work.universe());
          session.markUnsaved();
          restored.run();
        };
    return thread.submit(session -> saving.onceEditsAreSafe(session, open));
  }

  private CompletionStage<?> openStandardInput() {
    InputStream in = new BufferedInputStream(System.in);
    in.mark(REREADABLE_INPUT_BYTES);
    return load(
        "standard input",
        options -> {
          in.reset();
          return PatternFiles.read(in, "standard input", options);
        },
        (session, read, options) -> replaceWithoutFile(session, "Standard input", read));
  }

  private CompletionStage<?> load(
      String sourceName, Loader.Reader reader, Loader.Receiver receiver) {
    return new Loader(thread, outbox, sourceName, reader, receiver).load(rules.readOptions());
  }

  private void replaceWithEmpty(Session session, Rule rule) throws IOException {
    replace(session, Document.UNTITLED, Universe.of(Pattern.empty()).withRule(rule), List.of());
  }

  private void replaceWithoutFile(Session session, String name, PatternFile read)
      throws IOException {
    replace(
        session,
        new Document(name, null, ScriptedDescription.of(read)),
        read.universe(),
        read.notices());
  }

  private void replace(Session session, Document document, Universe universe, List<String> notices)
      throws IOException {
    saving.onceEditsAreSafe(
        session,
        safe -> {
          safe.open(document, universe);
          outbox.warnOfEach(notices);
          document
              .about()
              .notice()
              .ifPresent(line -> outbox.show(Notice.info(Phrases.sentence(line))));
        });
  }
}
