package org.lifescope.film.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifescope.overlay.Colours;
import org.lifescope.picture.Picture;

/**
 * MP4 or WebM, made by ffmpeg from the pixels that it is sent. It is started with a list of
 * arguments, and no shell.
 */
final class VideoWriter implements FilmWriter {
  private static final List<String> MP4_OPTIONS =
      List.of("-crf", "18", "-preset", "veryfast", "-movflags", "+faststart");
  private static final List<String> WEBM_OPTIONS =
      List.of("-crf", "28", "-b:v", "0", "-deadline", "realtime", "-cpu-used", "7", "-row-mt", "1");

  private final String program;
  private final Path out;
  private final FilmFormat format;
  private final Consumer<String> notices;
  private final WorkFolder work;
  private final Path video;
  private final Path log;
  private @Nullable Process ffmpeg;

  VideoWriter(String program, Path out, FilmFormat format, Consumer<String> notices)
      throws IOException {
    this.program = program;
    this.out = out;
    this.format = format;
    this.notices = notices;
    checkInstalled();
    work = new WorkFolder(out);
    video = work.file("film" + format.extension());
    log = work.file("log");
  }

  @Override
  public void begin(Picture first, int frames, int framesPerSecond) throws IOException {
    int width = first.camera().width();
    int height = first.camera().height();
    if (width % 2 + height % 2 > 0) {
      notices.accept("a video's sides must be even, so a line of background was added");
    }
    String filters =
        String.format(
            Locale.ROOT,
            "pad=%d:%d:color=0x%06x,scale=out_color_matrix=bt709,format=yuv420p",
            width + width % 2,
            height + height % 2,
            first.theme().background());
    List<String> command =
        new ArrayList<>(
            List.of(program, "-loglevel", "error", "-f", "rawvideo", "-pixel_format", "rgb24"));
    command.addAll(
        List.of(
            "-video_size",
            width + "x" + height,
            "-framerate",
            Integer.toString(framesPerSecond),
            "-i",
            "pipe:0"));
    command.addAll(List.of("-vf", filters, "-colorspace", "bt709"));
    command.addAll(format == FilmFormat.MP4 ? MP4_OPTIONS : WEBM_OPTIONS);
    // The prefix keeps any name from being taken for an option or an address.
    command.add("file:" + video);
    ffmpeg =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
  }

  @Override
  public byte[] encode(Picture picture) {
    return Colours.bytesOf(picture.pixels());
  }

  @Override
  public void append(byte[] frame) throws IOException {
    try {
      running().getOutputStream().write(frame);
    } catch (IOException e) {
      throw failure();
    }
  }

  /** It logs only errors, so any complaint counts as a failure, whatever its exit status. */
  @Override
  public void finish() throws IOException {
    try {
      running().getOutputStream().close();
    } catch (IOException e) {
      throw failure();
    }
    if (running().onExit().join().exitValue() != 0 || Files.size(log) > 0) {
      throw failure();
    }
    work.deliver(video);
  }

  @Override
  public String result() {
    return out.toString();
  }

  @Override
  public void close() throws IOException {
    if (ffmpeg != null) {
      ffmpeg.destroyForcibly().onExit().join();
    }
    work.close();
  }

  private Process running() {
    return Objects.requireNonNull(ffmpeg);
  }

  private IOException failure() throws IOException {
    int status = running().onExit().join().exitValue();
    String reason =
        new String(Files.readAllBytes(log), StandardCharsets.UTF_8)
            .lines()
            .findFirst()
            .orElse("it ended with status " + status);
    return work.failure("ffmpeg failed: " + reason, null);
  }

  private void checkInstalled() throws IOException {
    try {
      new ProcessBuilder(program, "-version")
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start()
          .onExit()
          .join();
    } catch (IOException e) {
      throw new IOException(
          "MP4 and WebM need ffmpeg, which is not on the PATH. Install it with \"apt install ffmpeg\", \"brew install ffmpeg\" or \"winget install ffmpeg\", or write a .gif or .png",
          e);
    }
  }
}
