package org.lifescope.film.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import org.lifescope.picture.Picture;

/**
 * Numbered PNG files. The number takes the place of a %d or %04d in the name, or else goes before
 * the extension, as in out-0000.png. In a folder the files are frame-0000.png and so on.
 */
final class PngSequence implements FilmWriter {
  private static final java.util.regex.Pattern NUMBER =
      java.util.regex.Pattern.compile("%(?:0([1-9]))?d");
  private static final int LEAST_DIGITS = 4;

  private final Path template;
  private final WorkFolder work;
  private final Consumer<String> notices;
  private int usualDigits;
  private int count;

  PngSequence(Path out, Consumer<String> notices) throws IOException {
    template = templateOf(out);
    work = new WorkFolder(template);
    this.notices = notices;
  }

  /**
   * Refuses a name that cannot be replaced now, so that old and new frames are never left mixed.
   */
  @Override
  public void begin(Picture first, int frames, int framesPerSecond) throws IOException {
    usualDigits = Math.max(LEAST_DIGITS, Integer.toString(frames - 1).length());
    for (int frame = 0; frame < frames; frame++) {
      Path file = fileOf(frame);
      if (Files.exists(file) && !(Files.isRegularFile(file) && Files.isWritable(file))) {
        throw new IOException(file + ": is a folder, or is read-only");
      }
    }
  }

  @Override
  public byte[] encode(Picture picture) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    picture.writePng(bytes);
    return bytes.toByteArray();
  }

  @Override
  public void append(byte[] frame) throws IOException {
    work.attempt(() -> Files.write(work.file(Integer.toString(count)), frame));
    count++;
  }

  @Override
  public void finish() throws IOException {
    work.attempt(
        () -> {
          for (int frame = 0; frame < count; frame++) {
            Files.move(
                work.file(Integer.toString(frame)), fileOf(frame), StandardCopyOption.ATOMIC_MOVE);
          }
        });
    if (Files.exists(fileOf(count))) {
      notices.accept(fileOf(count) + " and any after it are left from an earlier film");
    }
  }

  @Override
  public String result() {
    return fileOf(0) + (count > 1 ? " to " + fileOf(count - 1).getFileName() : "");
  }

  @Override
  public void close() throws IOException {
    work.close();
  }

  static Path firstFile(Path out) {
    return fileOf(templateOf(out), 0, LEAST_DIGITS);
  }

  private static Path templateOf(Path out) {
    return Files.isDirectory(out) ? out.resolve("frame.png") : out;
  }

  private Path fileOf(int frame) {
    return fileOf(template, frame, usualDigits);
  }

  private static Path fileOf(Path template, int frame, int usualDigits) {
    String name = template.getFileName().toString();
    Matcher place = NUMBER.matcher(name);
    if (place.find()) {
      return template.resolveSibling(
          place.replaceFirst(
              padded(frame, place.group(1) == null ? 1 : Integer.parseInt(place.group(1)))));
    }
    int dot = name.lastIndexOf('.');
    return template.resolveSibling(
        name.substring(0, dot) + "-" + padded(frame, usualDigits) + name.substring(dot));
  }

  private static String padded(int number, int digits) {
    return String.format(Locale.ROOT, "%0" + digits + "d", number);
  }
}
