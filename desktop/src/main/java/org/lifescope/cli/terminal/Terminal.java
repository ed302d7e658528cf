package org.lifescope.cli.terminal;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import org.lifescope.text.Printable;

/**
 * The standard streams and Ctrl+C. The result is collected and sent at the end, while notices go
 * out at once. All text loses its control codes here, whatever file it came from.
 */
public final class Terminal {
  /** Spares standard error the whole of a long text, such as the completion script. */
  private static final int MAX_QUOTED_CHARS = 4_000;

  private final InputStream in;
  private final PrintStream out;
  private final PrintStream err;
  private final BooleanSupplier isScreen;
  private final Semaphore finished = new Semaphore(0);
  private final StringBuilder result = new StringBuilder();
  private volatile boolean interrupted;
  private int statusLength;

  /** {@code isScreen} tells whether {@code err} is a screen, on which a line can be redrawn. */
  public Terminal(InputStream in, PrintStream out, PrintStream err, BooleanSupplier isScreen) {
    this.in = in;
    this.out = out;
    this.err = err;
    this.isScreen = isScreen;
  }

  public static Terminal system() {
    return new Terminal(System.in, System.out, System.err, StandardError::isScreen);
  }

  public InputStream in() {
    return in;
  }

  /** Adds one line to the result. */
  public void print(String line) {
    result.append(Printable.marked(line)).append(System.lineSeparator());
  }

  public void printLines(String text) {
    text.lines().forEach(this::print);
  }

  /** Adds one object on one line. A value is a map, a list or a boolean, or else is a string. */
  public void printJson(Map<String, ?> fields) throws IOException {
    StringWriter text = new StringWriter();
    write(new JsonWriter(text), fields);
    print(text.toString());
  }

  private static void write(JsonWriter json, Object value) throws IOException {
    if (value instanceof Map<?, ?> fields) {
      json.beginObject();
      for (Map.Entry<?, ?> field : fields.entrySet()) {
        write(json.name(field.getKey().toString()), field.getValue());
      }
      json.endObject();
    } else if (value instanceof List<?> items) {
      json.beginArray();
      for (Object item : items) {
        write(json, item);
      }
      json.endArray();
    } else if (value instanceof Boolean flag) {
      json.value(flag);
    } else {
      json.value(value.toString());
    }
  }

  /**
   * Writes the result in one piece, so that a reader who leaves early, such as head, causes no
   * error. If it did not arrive, as on a full disk, the exception quotes it.
   */
  public void sendResult() throws IOException {
    clearStatus();
    out.print(result);
    if (out.checkError()) {
      String lost = String.join("; ", result.toString().lines().toList()).replaceAll(" +", " ");
      if (lost.length() > MAX_QUOTED_CHARS) {
        lost = lost.substring(0, MAX_QUOTED_CHARS) + "...";
      }
      throw new IOException("cannot write to standard output; the result was: " + lost);
    }
  }

  /** Writes one line to standard error. */
  public void notice(String message) {
    clearStatus();
    err.println("lifescope: " + Printable.marked(message));
  }

  /** Shows a line that the next one replaces, if standard error is a screen. */
  synchronized void showStatus(String line) {
    if (isScreen.getAsBoolean()) {
      err.print(
          "\r" + Printable.marked(line) + " ".repeat(Math.max(0, statusLength - line.length())));
      err.flush();
      statusLength = line.length();
    }
  }

  private synchronized void clearStatus() {
    if (statusLength > 0) {
      err.print("\r" + " ".repeat(statusLength) + "\r");
      err.flush();
      statusLength = 0;
    }
  }

  /**
   * Makes Ctrl+C and a plain kill set {@link #isInterrupted}, and delay the exit until {@link
   * #finish}.
   */
  public void deferInterrupts() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::interruptAndWait, "interrupt"));
  }

  private void interruptAndWait() {
    interrupt();
    finished.acquireUninterruptibly();
  }

  public void interrupt() {
    interrupted = true;
  }

  boolean isInterrupted() {
    return interrupted;
  }

  /** Lets the process end. */
  public void finish() {
    finished.release();
  }
}
