package org.lifescope.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.Workbench;
import org.lifescope.explorer.messages.Frontend;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Question;
import org.lifescope.settings.Settings;

/** An explorer with a file open, and nothing of the window around it. */
final class Headless implements Frontend, AutoCloseable {
  final Explorer explorer;
  private final Workbench workbench;

  private final Path settings;
  private String clipboard = "";

  Headless(Path file) throws IOException {
    settings = Files.createTempDirectory("benchmark");
    workbench = new Workbench(this, new Settings(settings), List.of());
    explorer = workbench.front();
    explorer.view().resize(Pictures.WIDTH, Pictures.HEIGHT);
    time(() -> explorer.opening().open(file));
  }

  /** Gives commands, and returns the seconds until their result is ready to draw. */
  double time(Runnable commands) {
    long start = System.nanoTime();
    commands.run();
    explorer.whenIdle().join();
    workbench.update();
    return Benchmark.secondsSince(start);
  }

  @Override
  public void wake() {}

  @Override
  public void show(Notice notice) {
    System.err.println(notice.text());
  }

  @Override
  public void ask(Question question) {
    throw new IllegalStateException("unexpected question: " + question);
  }

  @Override
  public void chooseSaveFile(Path suggestion, Consumer<Path> chosen) {
    throw new IllegalStateException("unexpected request to save " + suggestion);
  }

  @Override
  public String clipboard() {
    return clipboard;
  }

  @Override
  public void setClipboard(String text) {
    clipboard = text;
  }

  @Override
  public void close() throws IOException {
    workbench.close();
    try (Stream<Path> files = Files.walk(settings)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
