package org.lifescope.film;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.lifescope.film.files.FilmWriter;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.Picture;
import org.lifescope.platform.Threads;

/**
 * Writes a film. One thread steps the pattern while others paint, and only a few frames are in
 * memory at a time.
 */
public final class FilmRecorder {
  /** The frames that are being painted may have this many pixels in all. */
  private static final long PIXELS_IN_FLIGHT = 32L << 20;

  /** Is told how far the work has come. */
  @FunctionalInterface
  public interface Watcher {
    /** The estimate is NaN until there is one. */
    void framesDone(int done, int frames, double secondsLeft);
  }

  private FilmRecorder() {}

  /**
   * Writes every frame and finishes the file. If it throws, closing the writer leaves any old file
   * as it was.
   *
   * @return the seconds that went into advancing the pattern
   * @throws CancellationException if the footage's progress cancels it
   */
  public static double record(Film film, Footage footage, FilmWriter writer, Watcher watcher)
      throws IOException {
    int threads = Runtime.getRuntime().availableProcessors();
    ExecutorService painters = Executors.newFixedThreadPool(threads, Threads.named("painter"));
    try {
      Deque<Future<byte[]>> painting = new ArrayDeque<>();
      long startNanos = System.nanoTime();
      long steppingNanos = 0;
      Universe now = null;
      int written = 0;
      for (int frame = 0; frame < film.frames(); frame++) {
        long before = System.nanoTime();
        now = footage.at(film.generationOf(frame), now);
        steppingNanos += System.nanoTime() - before;
        Picture picture = film.pictureOf(frame, now);
        if (frame == 0) {
          writer.begin(picture, film.frames(), film.framesPerSecond());
        }
        painting.add(painters.submit(() -> writer.encode(picture)));
        long room =
            frame == film.frames() - 1
                ? 0
                : Math.min(
                    threads,
                    PIXELS_IN_FLIGHT / picture.camera().width() / picture.camera().height());
        while (painting.size() > room) {
          writer.append(await(painting.remove()));
          written++;
          double seconds = (System.nanoTime() - startNanos) / 1e9;
          watcher.framesDone(
              written,
              film.frames(),
              written > threads ? seconds / written * (film.frames() - written) : Double.NaN);
        }
      }
      if (footage.progress().isCancelled()) {
        throw new CancellationException();
      }
      writer.finish();
      return steppingNanos / 1e9;
    } finally {
      painters.shutdownNow();
    }
  }

  private static byte[] await(Future<byte[]> frame) throws IOException {
    try {
      return frame.get();
    } catch (InterruptedException e) {
      throw new CancellationException();
    } catch (ExecutionException e) {
      throw Threads.causeOf(e);
    }
  }
}
