package org.lifescope.explorer;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.Question;
import org.lifescope.explorer.messages.Question.Answer;
import org.lifescope.explorer.messages.Question.TypedAnswer;
import org.lifescope.explorer.threads.SessionThread;
import org.lifescope.format.PatternFile;
import org.lifescope.format.ReadOptions;
import org.lifescope.format.SeveralPatternsException;
import org.lifescope.format.UnknownRuleException;
import org.lifescope.platform.Threads;
import org.lifescope.rule.Rule;
import org.lifescope.session.Session;

/**
 * Reads one pattern as a job that can be stopped. Where the reader needs a choice, such as a zip's
 * entry or a rule in place of an unknown name, it asks the user and reads again.
 *
 * @param receiver is never called if the user cancels a question
 */
record Loader(
    SessionThread thread, Outbox outbox, String sourceName, Reader reader, Receiver receiver) {
  /** Reads a pattern. It is called again after each of the user's answers. */
  @FunctionalInterface
  interface Reader {
    PatternFile read(ReadOptions options) throws IOException;
  }

  /** Takes the pattern on the session's thread, with the choices that the user made. */
  @FunctionalInterface
  interface Receiver {
    void accept(Session session, PatternFile file, ReadOptions options) throws IOException;
  }

  CompletionStage<?> load(ReadOptions options) {
    return thread.submitJob(
        "Opening " + sourceName,
        session -> {
          try {
            receiver.accept(session, readOnOwnThread(options), options);
          } catch (SeveralPatternsException e) {
            outbox.ask(
                "Open which pattern?",
                "There are several in " + sourceName + ".",
                e.entries().stream()
                    .map(entry -> new Answer(entry, () -> load(options.withEntry(entry))))
                    .toList());
          } catch (UnknownRuleException e) {
            askForRule(e, options);
          }
        });
  }

  /**
   * Reading standard input cannot be interrupted, so every read gets a thread that can be left
   * behind.
   */
  private PatternFile readOnOwnThread(ReadOptions options) throws IOException {
    FutureTask<PatternFile> reading = new FutureTask<>(() -> reader.read(options));
    Threads.named("reader").newThread(reading).start();
    try {
      return reading.get();
    } catch (InterruptedException e) {
      reading.cancel(true);
      throw new CancellationException();
    } catch (ExecutionException e) {
      throw Threads.causeOf(e);
    }
  }

  private void askForRule(UnknownRuleException unknown, ReadOptions options) {
    Consumer<String> loadUnder =
        text -> {
          Rule rule = Rule.parse(text.strip(), options.rules());
          outbox.warnOfEach(rule.file().isEmpty() ? Rule.notices(text.strip()) : List.of());
          load(options.withStandInRule(rule));
        };
    List<Answer> answers =
        Stream.concat(unknown.nearestNames().stream(), Stream.of("Life"))
            .distinct()
            .map(
                name ->
                    new Answer(name + " (" + Rule.parse(name) + ")", () -> loadUnder.accept(name)))
            .toList();
    String text =
        "The rule of %s is “%s”, a name that Lifescope does not know. There is no file for it %s."
                .formatted(
                    sourceName, unknown.name(), String.join(", or ", unknown.placesSearched()))
            + " Type the rule that it stands for, or pick one.";
    TypedAnswer typed = new TypedAnswer("Rule string", "Open", loadUnder);
    outbox.post(
        frontend -> frontend.ask(new Question("Open under which rule?", text, answers, typed)));
  }
}
