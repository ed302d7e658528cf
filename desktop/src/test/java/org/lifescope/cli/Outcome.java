package org.lifescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.function.Consumer;
import org.lifescope.cli.terminal.Terminal;

/** What a command printed, and its exit status. */
record Outcome(int status, String out, String err) {
  /** Runs a command in this process. */
  static Outcome of(String standardInput, Object... args) {
    return of(terminal -> {}, standardInput, args);
  }

  static Outcome of(Consumer<Terminal> preparation, String standardInput, Object... args) {
    return reading(new ByteArrayInputStream(standardInput.getBytes(UTF_8)), preparation, args);
  }

  static Outcome reading(InputStream in, Consumer<Terminal> preparation, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            in, new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), () -> false);
    preparation.accept(terminal);
    int status =
        Main.run(Arrays.stream(args).map(Object::toString).toArray(String[]::new), terminal);
    terminal.finish();
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  JsonObject json() {
    assertThat(status).as(err).isZero();
    return JsonParser.parseString(out).getAsJsonObject();
  }

  String field(String name) {
    return json().get(name).getAsString();
  }

  void assertRefused(int expectedStatus, String... cause) {
    assertThat(err).startsWith("lifescope: ").hasLineCount(1).contains(cause);
    assertThat(status).isEqualTo(expectedStatus);
    assertThat(out).isEmpty();
  }
}
