package org.lifescope.explorer.messages;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lifescope.explorer.messages.Question.Answer;
import org.lifescope.pattern.LimitException;
import org.lifescope.platform.Heap;
import org.lifescope.platform.IoTask;
import org.lifescope.platform.Threads;
import org.lifescope.session.NoSelectionException;

/** Carries messages from any thread to the render thread. */
public final class Outbox implements AutoCloseable {
  private final Frontend frontend;
  private final Queue<Consumer<Frontend>> messages = new ConcurrentLinkedQueue<>();
  private final ScheduledExecutorService timer = Threads.single("progress");

  public Outbox(Frontend frontend) {
    this.frontend = frontend;
  }

  /** Has the render thread call the frontend in its next frame. */
  public void post(Consumer<Frontend> message) {
    messages.add(message);
    frontend.wake();
  }

  public void wake() {
    frontend.wake();
  }

  public void show(Notice notice) {
    post(frontend -> frontend.show(notice));
  }

  public void warnOfEach(List<String> warnings) {
    warnings.forEach(warning -> show(Notice.warning(warning)));
  }

  public void ask(String title, String text, List<Answer> answers) {
    post(frontend -> frontend.ask(new Question(title, text, answers)));
  }

  public void report(Throwable failure) {
    if (failure instanceof StoppedException) {
      show(Notice.warning(String.valueOf(failure.getMessage())));
    } else if (failure instanceof CancellationException
        || failure instanceof InterruptedIOException) {
      show(Notice.info("Stopped."));
    } else if (failure instanceof NoSelectionException) {
      show(Notice.info(String.valueOf(failure.getMessage())));
    } else {
      show(Notice.error(explain(failure)));
    }
  }

  /** Runs a task, and reports its failure, if any. */
  public void attempt(IoTask task) {
    try {
      task.run();
    } catch (IOException | RuntimeException | Error e) {
      report(e);
    }
  }

  /** Starts to show the progress of a job that begins now. */
  public ProgressMeter startMeter(String label) {
    return startMeter(label, ProgressMeter.QUIET_MILLIS);
  }

  /** Does the same for a job that is shown only once it has taken a given time. */
  public ProgressMeter startMeter(String label, long quietMillis) {
    return new ProgressMeter(label, quietMillis, timer, frontend::wake);
  }

  /** Removes and returns the messages that have come so far. */
  public List<Consumer<Frontend>> collect() {
    return Stream.generate(messages::poll).takeWhile(Objects::nonNull).toList();
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }

  /** Returns one line about a failure, fit to show to the user. */
  public static String explain(Throwable failure) {
    if (Heap.ranOut(failure)) {
      return "Out of memory. The pattern is as it was.";
    }
    boolean expected =
        failure instanceof IOException
            || failure instanceof LimitException
            || failure instanceof IllegalArgumentException;
    String message = failure.getMessage();
    return expected && message != null ? message : "Internal error: " + failure;
  }
}
