package org.lifescope.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.regex.Pattern;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.Question.Answer;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.explorer.threads.SessionThread.SessionTask;
import org.lifescope.format.AtomicFile;
import org.lifescope.format.ReadOptions;
import org.lifescope.format.RuleSearch;
import org.lifescope.library.RuleFolders;
import org.lifescope.rule.Rule;
import org.lifescope.rule.RuleFile;
import org.lifescope.session.Document;
import org.lifescope.session.Session;
import org.lifescope.session.State;
import org.lifescope.settings.Settings;

/** Finds rule files for the window, and keeps those that the user wants in the rules folder. */
public final class UserRules {
  /** A forum wraps a rule in tags, which come along when its source is copied. */
  private static final Pattern CODE_TAGS =
      Pattern.compile("(?i)^[\\s\\ufeff]*(\\[code\\]\\s*)?|\\[/code\\]\\s*$");

  private static final Pattern PATTERN_BELOW_RULE =
      Pattern.compile("(?s)\\A(?>.*?\\n@(?:TABLE|TREE)).*?\\n(?:\\[code\\])?x ?= ?\\d");

  private final SessionThread thread;
  private final Editor editor;
  private final Outbox outbox;
  private final Settings settings;
  private volatile List<Path> givenFolders = List.of();

  UserRules(SessionThread thread, Editor editor, Outbox outbox, Settings settings) {
    this.thread = thread;
    this.editor = editor;
    this.outbox = outbox;
    this.settings = settings;
  }

  /** Sets the folders that are searched before the user's own. */
  public void lookFirstIn(List<Path> folders) {
    givenFolders = List.copyOf(folders);
  }

  /** Returns the user's rules folder, which need not exist. */
  public Path folder() {
    return RuleFolders.own(settings.folder());
  }

  /** Returns the search for a rule that is wanted for an open document. */
  public RuleSearch searchFor(Document document) {
    return document.file() == null ? search() : search().beside(document.file());
  }

  /**
   * Reads a rule that the user has typed. A change of grid keeps the present rule's text, and the
   * same string again reads its file afresh, so that an edit to the file can be tried at once.
   */
  public Rule parse(String text, State state) {
    Rule present = state.universe().rule();
    RuleSearch search = searchFor(state.document());
    boolean rereads =
        text.equals(present.toString())
            && present.file().flatMap(file -> search.find(file.name())).isPresent();
    Rule rule = Rule.parse(text, rereads ? search : search.knowing(present));
    outbox.warnOfEach(rule.file().isEmpty() ? Rule.notices(text) : List.of());
    return rule;
  }

  /** Keeps the present rule's file. */
  public CompletionStage<?> keepPresent() {
    return thread.submit(
        session -> {
          Rule rule = session.rule();
          keep(
              rule.file()
                  .orElseThrow(() -> new IOException(rule + " is built in, so it needs no file.")));
        });
  }

  RuleSearch search() {
    return RuleFolders.search(givenFolders, settings::folder);
  }

  /** Returns how the window reads a pattern. */
  ReadOptions readOptions() {
    return ReadOptions.DEFAULT.withMarkings(true).withRules(search());
  }

  static boolean isRule(String text) {
    return withoutTags(text).startsWith("@RULE") && !PATTERN_BELOW_RULE.matcher(text).find();
  }

  /** Reads a rule's text, and asks what to do with it. */
  CompletionStage<?> offer(String text) {
    return thread.submitJob(
        "Reading the rule", session -> offer(RuleFile.parse(withoutTags(text), "clipboard")));
  }

  /** Does the same for a rule file. */
  CompletionStage<?> offer(Path file) {
    String name = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.rule$", "");
    RuleSearch folder = RuleSearch.BUILT_IN.beside(file);
    return thread.submitJob(
        "Reading the rule",
        session ->
            offer(
                folder
                    .find(name)
                    .filter(unused -> Files.exists(file))
                    .orElseThrow(
                        () ->
                            new IOException(
                                file
                                    + ": "
                                    + (Files.exists(file)
                                        ? "the rule has no @TABLE and no @TREE"
                                        : "no such file")))));
  }

  private void offer(RuleFile file) {
    Answer both =
        answer(
            "Keep and use",
            session -> {
              keep(file);
              use(file, session);
            });
    outbox.ask(
        "Keep the rule " + file.name() + "?",
        "It has %d states. Kept in %s, it is found for any pattern that names it."
            .formatted(Rule.of(file).states(), folder()),
        List.of(
            both,
            answer("Keep", session -> keep(file)),
            answer("Use", session -> use(file, session))));
  }

  private void use(RuleFile file, Session session) {
    editor.setRule(Rule.of(file).withGrid(session.rule().grid()));
  }

  /** Another rule of the same name is set aside, and never lost. */
  private void keep(RuleFile file) throws IOException {
    Path target = Files.createDirectories(folder()).resolve(file.toString());
    byte[] text = file.text().getBytes(UTF_8);
    String remark = "";
    if (Files.exists(target) && !Arrays.equals(Files.readAllBytes(target), text)) {
      Path aside = Files.copy(target, Saving.unusedPath(folder(), file.toString(), ".old"));
      remark = " The rule that had its name is now " + aside.getFileName() + ".";
    }
    AtomicFile.write(target, out -> out.write(text));
    outbox.show(Notice.info("Kept " + target + "." + remark));
  }

  private Answer answer(String label, SessionTask task) {
    return new Answer(label, () -> thread.submit(task));
  }

  private static String withoutTags(String text) {
    return CODE_TAGS.matcher(text).replaceAll("");
  }
}
