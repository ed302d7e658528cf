package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.awaitility.core.ThrowingRunnable;
import org.lifescope.ui.Probe.Part;
import org.lifescope.ui.Probe.Report;

/** The packaged program in a real window that fills a {@link Screen}, worked by real events. */
final class RunningWindow implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private final Screen screen;
  private final Process process;
  private final Path errors;
  private final String id;

  /**
   * Starts the program and waits for its first frames.
   *
   * @param home holds its settings and recovery files
   */
  RunningWindow(Screen screen, Path home, List<String> javaOptions, String... arguments)
      throws IOException {
    this.screen = screen;
    errors = Files.createTempFile(home, "errors", ".txt");
    List<String> options = new ArrayList<>(javaOptions);
    options.add("-javaagent:" + probeJar(home));
    ProcessBuilder builder =
        screen.program(command(options, arguments)).redirectError(errors.toFile());
    builder.environment().put("LIFESCOPE_HOME", home.toString());
    process = builder.start();
    try {
      until(() -> assertThat(report().parts()).isNotEmpty());
    } catch (RuntimeException e) {
      close();
      throw e;
    }
    id = screen.xdotool("search", "--onlyvisible", "--name", "Lifescope");
    if (!screen.hasWindowManager()) {
      screen.xdotool("windowmove", id, 0, 0, "windowfocus", id);
    }
  }

  RunningWindow(Screen screen, Path home, String... arguments) throws IOException {
    this(screen, home, List.of(), arguments);
  }

  /** Returns the command that runs the packaged program. */
  static List<String> command(List<String> javaOptions, String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(javaOptions);
    command.addAll(List.of("-jar", System.getProperty("lifescope.jar")));
    command.addAll(List.of(arguments));
    return command;
  }

  /** Waits until an assertion holds. */
  static void until(ThrowingRunnable assertion) {
    await()
        .atMost(PATIENCE)
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(40))
        .untilAsserted(assertion);
  }

  /** Returns the widgets once the events sent so far have been handled. */
  Report report() {
    try {
      process.getOutputStream().write('\n');
      process.getOutputStream().flush();
      String line = process.inputReader().readLine();
      if (line == null) {
        throw new IOException("no answer");
      }
      return new Gson()
          .fromJson(
              new String(Base64.getDecoder().decode(line), StandardCharsets.UTF_8), Report.class);
    } catch (IOException e) {
      throw new IllegalStateException("the window has gone: " + errors(), e);
    }
  }

  /** Waits for a widget with this name or text, and returns the topmost. */
  Part part(String nameOrText) {
    return await(nameOrText)
        .atMost(PATIENCE)
        .pollDelay(Duration.ZERO)
        .until(
            () ->
                report().parts().stream()
                    .filter(
                        part -> part.name().equals(nameOrText) || part.text().equals(nameOrText))
                    .reduce((lower, upper) -> upper),
            Optional::isPresent)
        .orElseThrow();
  }

  List<String> texts() {
    return report().parts().stream().map(Part::text).filter(text -> !text.isEmpty()).toList();
  }

  /** Waits until a named label shows a text. */
  void expect(String name, String text) {
    until(() -> assertThat(part(name).text()).as(name).isEqualTo(text));
  }

  /** Waits until any label holds a text. */
  void expectText(String fragment) {
    until(() -> assertThat(texts()).anyMatch(text -> text.contains(fragment)));
  }

  /** Returns X's number for the window. */
  String id() {
    return id;
  }

  String title() {
    return screen.xdotool("getwindowname", id);
  }

  /** Returns what the program has written to standard error. */
  String errors() {
    try {
      return Files.readString(errors);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Presses keys in turn, each named as xdotool names it: {@code Return}, {@code ctrl+z}. */
  void press(String... keys) {
    for (String key : keys) {
      send("key", key);
    }
  }

  void type(String text) {
    send("type", "--delay", 2, "--", text);
  }

  void click(String nameOrText) {
    Part part = part(nameOrText);
    click(part.centreX(), part.centreY());
  }

  void click(int x, int y) {
    moveTo(x, y);
    send("click", "--delay", 0, 1);
  }

  void doubleClick(int x, int y) {
    moveTo(x, y);
    send("click", "--repeat", 2, "--delay", 60, 1);
  }

  void moveTo(int x, int y) {
    send("mousemove", x, y);
  }

  void drag(int fromX, int fromY, int toX, int toY) {
    moveTo(fromX, fromY);
    send("mousedown", 1);
    moveTo(toX, toY);
    send("mouseup", 1);
  }

  /** Turns the wheel: forward for a positive count. */
  void wheel(int notches) {
    send("click", "--repeat", Math.abs(notches), "--delay", 2, notches > 0 ? 4 : 5);
  }

  void resize(int width, int height) {
    send("windowsize", id, width, height);
    until(() -> assertThat(part("Plane").width()).isEqualTo(width));
  }

  /** Returns the processor time that the program has used. */
  Duration processorTime() {
    return process.info().totalCpuDuration().orElseThrow();
  }

  /** Presses a key that ends the program, and returns its exit status. */
  int quitWith(String key) {
    screen.xdotool("key", key);
    until(() -> assertThat(process.isAlive()).isFalse());
    return process.exitValue();
  }

  /** Kills the program, as {@code kill -9} does. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private void send(Object... arguments) {
    screen.xdotool(arguments);
    report();
  }

  private static Path probeJar(Path folder) throws IOException {
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.putValue("Premain-Class", Probe.class.getName());
    attributes.put(
        Attributes.Name.CLASS_PATH,
        Probe.class.getProtectionDomain().getCodeSource().getLocation().toString());
    Path jar = Files.createTempFile(folder, "probe", ".jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return jar;
  }
}
