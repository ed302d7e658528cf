package org.lifescope.benchmark;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;
import org.lifescope.format.PatternFiles;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.picture.Halos;
import org.lifescope.raster.Camera;
import org.lifescope.raster.Raster;

/** What pictures cost the processor. The graphics card's part is not measured. */
final class Pictures {
  static final int WIDTH = 1920;
  static final int HEIGHT = 1080;

  private static final int DRAWS = 15;
  private static final ByteBuffer UPLOAD = ByteBuffer.allocateDirect(2 * WIDTH * HEIGHT);

  private Pictures() {}

  static void raster(List<Workload> workloads) throws IOException {
    System.out.println("| Pattern | Panning, ms | All new, ms |\n|---|--:|--:|");
    for (Workload workload : workloads) {
      Pattern pattern = PatternFiles.read(workload.file()).universe().pattern();
      Raster kept = new Raster();
      slowestMillis(pattern, Raster::new);
      System.out.printf(
          "| %s | %.1f | %.1f |%n",
          workload.file().getFileName(),
          slowestMillis(pattern, () -> kept),
          slowestMillis(pattern, Raster::new));
    }
  }

  /**
   * Zooms from the whole pattern in to a busy part of it, panning so that no two views are alike.
   */
  private static double slowestMillis(Pattern pattern, Supplier<Raster> rasters) {
    Box busy = busiest(pattern);
    Camera whole = Camera.of(WIDTH, HEIGHT).fitted(pattern.bounds());
    double slowest = 0;
    for (double scale = whole.scaleLog2(); scale < 3; scale = Math.floor(scale) + 1) {
      Camera camera =
          scale == whole.scaleLog2()
              ? whole
              : whole.centredOn(busy.left(), busy.top()).withScaleLog2(scale);
      double[] millis = new double[DRAWS];
      for (int i = 0; i < DRAWS; i++) {
        Raster raster = rasters.get();
        long start = System.nanoTime();
        draw(raster, pattern, camera.panned(5.0 * i, 3.0 * i));
        millis[i] = 1000 * Benchmark.secondsSince(start);
      }
      slowest = Math.max(slowest, Benchmark.median(millis));
    }
    return slowest;
  }

  /** Does what the window does for a frame, up to the texture upload. */
  private static void draw(Raster raster, Pattern pattern, Camera camera) {
    raster.draw(pattern, camera);
    Halos.copyWithHalos(raster, camera, UPLOAD);
  }

  /** Halves the pattern's box again and again, keeping the half with more cells. */
  private static Box busiest(Pattern pattern) {
    Pattern part = pattern;
    while (part.population().compareTo(BigInteger.ONE) > 0) {
      Box box = part.bounds();
      Box half =
          box.width().compareTo(box.height()) > 0
              ? new Box(box.left(), box.top(), box.width().shiftRight(1), box.height())
              : new Box(box.left(), box.top(), box.width(), box.height().shiftRight(1));
      Pattern inside = part.crop(half);
      boolean most = inside.population().shiftLeft(1).compareTo(part.population()) >= 0;
      part = most ? inside : part.minus(inside);
    }
    return part.bounds();
  }
}
