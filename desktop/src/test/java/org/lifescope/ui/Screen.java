package org.lifescope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lifescope.testing.Needs;

/** An X server of the tests' own, with its keyboard, pointer, clipboard and pixels. */
final class Screen implements AutoCloseable {
  private final Process server;
  private final String display;
  private final List<Process> clients = new ArrayList<>();
  private boolean managed;

  /** Starts Xvfb on a display number that it picks. */
  Screen(int width, int height) throws IOException {
    List.of("Xvfb", "xdotool", "xwd", "xclip").forEach(Needs::program);
    server =
        new ProcessBuilder(
                "Xvfb",
                "-displayfd",
                "1",
                "-screen",
                "0",
                width + "x" + height + "x24",
                "-nolisten",
                "tcp",
                "-noreset")
            .redirectError(Redirect.DISCARD)
            .start();
    display = ":" + Objects.requireNonNull(server.inputReader().readLine(), "Xvfb did not start");
  }

  /** Prepares a program to run on this screen. */
  ProcessBuilder program(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("DISPLAY", display);
    builder.environment().remove("WAYLAND_DISPLAY");
    // GTK would otherwise start a message bus and its services, and wait for their answers.
    builder
        .environment()
        .putAll(
            Map.of(
                "DBUS_SESSION_BUS_ADDRESS",
                "disabled:",
                "NO_AT_BRIDGE",
                "1",
                "GIO_USE_VFS",
                "local",
                "GSETTINGS_BACKEND",
                "memory"));
    return builder;
  }

  /** Starts Openbox, which gives windows their frames, places and focus. */
  void startWindowManager() throws IOException {
    Needs.program("openbox");
    Process openbox =
        program(List.of("openbox", "--sm-disable", "--startup", "echo ready"))
            .redirectError(Redirect.DISCARD)
            .start();
    clients.add(openbox);
    assertThat(openbox.inputReader().lines().anyMatch("ready"::equals))
        .as("Openbox started")
        .isTrue();
    managed = true;
  }

  boolean hasWindowManager() {
    return managed;
  }

  /** Runs a program on this screen and returns what it printed. */
  String run(String... command) {
    return new String(output(List.of(command)), StandardCharsets.UTF_8).strip();
  }

  /** Runs xdotool and returns what it printed. */
  String xdotool(Object... arguments) {
    List<String> command = new ArrayList<>(List.of("xdotool"));
    Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
    return new String(output(command), StandardCharsets.UTF_8).strip();
  }

  String clipboard() {
    return new String(
        output(List.of("xclip", "-selection", "clipboard", "-o")), StandardCharsets.UTF_8);
  }

  void setClipboard(String text) throws IOException {
    Process owner =
        program(List.of("xclip", "-selection", "clipboard", "-quiet"))
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD)
            .start();
    clients.add(owner);
    try (OutputStream input = owner.getOutputStream()) {
      input.write(text.getBytes(StandardCharsets.UTF_8));
    }
    RunningWindow.until(() -> assertThat(clipboard()).isEqualTo(text));
  }

  /** Returns what is on the screen, decoded from a dump with 32 bits to a pixel. */
  BufferedImage pixels() {
    ByteBuffer dump = ByteBuffer.wrap(output(List.of("xwd", "-root", "-silent")));
    int width = dump.getInt(16);
    int height = dump.getInt(20);
    int bytesPerRow = dump.getInt(48);
    int start = dump.getInt(0) + 12 * dump.getInt(76);
    dump.order(dump.getInt(28) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        image.setRGB(x, y, dump.getInt(start + y * bytesPerRow + 4 * x));
      }
    }
    return image;
  }

  private byte[] output(List<String> command) {
    try {
      Process process = program(command).redirectError(Redirect.DISCARD).start();
      byte[] output = process.getInputStream().readAllBytes();
      process.onExit().join();
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    clients.forEach(Process::destroy);
    server.destroy();
    server.onExit().join();
  }
}
