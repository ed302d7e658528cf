package org.lifescope.explorer;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.lifescope.explorer.Question.Answer;
import org.lifescope.explorer.Question.TypedAnswer;
import org.lifescope.format.PatternFile;
import org.lifescope.format.ReadOptions;
import org.lifescope.format.SeveralPatternsException;
import org.lifescope.format.UnknownRuleException;
import org.lifescope.rule.Rule;

/**
 * Reads one pattern as a job that can be stopped. Where the reader needs a choice, such as a zip's
 * entry or a rule in place of an unknown name, it asks the user and reads again.
 */
final class Loader {
  /** Reads a pattern. It is called again after each of the user's answers. */
  @FunctionalInterface
  interface Reader {
    PatternFile read(ReadOptions options) throws IOException;
  }

  /** Takes the pattern on the worker's thread, with the choices that the user made. */
  @FunctionalInterface
  interface Receiver {
    void accept(PatternFile file, ReadOptions options) throws IOException;
  }

  private final Workspace space;
  private final String sourceName;
  private final Reader reader;
  private final Receiver receiver;

  private Loader(Workspace space, String sourceName, Reader reader, Receiver receiver) {
    this.space = space;
    this.sourceName = sourceName;
    this.reader = reader;
    this.receiver = receiver;
  }

  /** Only the worker may call. The receiver is never called if the user cancels a question. */
  static void load(Workspace space, String sourceName, Reader reader, Receiver receiver)
      throws IOException {
    new Loader(space, sourceName, reader, receiver).load(ReadOptions.DEFAULT);
  }

  private void load(ReadOptions options) throws IOException {
    try {
      receiver.accept(space.slowly("Opening " + sourceName, () -> reader.read(options)), options);
    } catch (SeveralPatternsException e) {
      space.ask(
          "Open which pattern?",
          "There are several in " + sourceName + ".",
          e.entries().stream()
              .map(entry -> space.answer(entry, () -> load(options.withEntry(entry))))
              .toList());
    } catch (UnknownRuleException e) {
      askForRule(e, options);
    }
  }

  private void askForRule(UnknownRuleException unknown, ReadOptions options) {
    Consumer<String> loadUnder =
        text -> {
          Rule rule = Rule.parse(text.strip());
          Rule.notices(text.strip()).forEach(notice -> space.outbox.show(Notice.warning(notice)));
          space.worker.submit(() -> load(options.withStandInRule(rule)));
        };
    List<String> names = new ArrayList<>(unknown.nearestNames());
    if (!names.contains("Life")) {
      names.add("Life");
    }
    Question question =
        new Question(
            "Open under which rule?",
            "The rule of "
                + sourceName
                + " is “"
                + unknown.name()
                + "”, a name that Lifescope does not know. Type the rule that it stands for, or"
                + " pick one.",
            names.stream()
                .map(
                    name ->
                        new Answer(
                            name + " (" + Rule.parse(name) + ")", () -> loadUnder.accept(name)))
                .toList(),
            new TypedAnswer("Rule string", "Open", loadUnder));
    space.outbox.post(frontend -> frontend.ask(question));
  }
}
