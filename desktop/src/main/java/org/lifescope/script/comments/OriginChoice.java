package org.lifescope.script.comments;

import java.math.BigInteger;
import java.util.List;
import org.lifescope.format.PatternFile;
import org.lifescope.format.ScriptOrigin;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.script.Annotation;

/**
 * Decides where the labels of a file belong, if Golly and LifeViewer disagree on where its cells
 * are.
 */
final class OriginChoice {
  /** Fewer labels than this could meet cells by chance. */
  private static final int LEAST_LABELS = 10;

  private static final int MOST_SAMPLES = 200;
  private static final BigInteger REACH = BigInteger.valueOf(6);

  /**
   * Golly's origin is taken only if LifeViewer's leaves the labels this many times as far off
   * centre.
   */
  private static final double CLEAR_LEAD = 1.5;

  private OriginChoice() {}

  static ScriptOrigin of(PatternFile file) {
    List<ScriptOrigin> origins = file.scriptOrigins();
    if (origins.size() == 1) {
      return origins.get(0);
    }
    Blocks blocks = new Blocks(file.description().comments());
    List<Annotation> labels = new ScriptReader(blocks, ScriptOrigin.PLANE).script.annotations();
    Pattern cells = file.universe().pattern();
    boolean fitsGolly =
        labels.size() >= LEAST_LABELS
            && imbalance(labels, origins.get(0), cells)
                > CLEAR_LEAD * imbalance(labels, origins.get(1), cells);
    return origins.get(fitsGolly ? 1 : 0);
  }

  /**
   * Returns the share of the cells near the labels that have no match on the opposite side, or NaN
   * if there are none.
   */
  private static double imbalance(List<Annotation> labels, ScriptOrigin origin, Pattern cells) {
    double unmatched = 0;
    double all = 0;
    BigInteger side = REACH.shiftLeft(1).add(BigInteger.ONE);
    for (int i = 0; i < labels.size(); i += 1 + labels.size() / MOST_SAMPLES) {
      BigInteger x = labels.get(i).point().x().toBigInteger().add(origin.labelX());
      BigInteger y = labels.get(i).point().y().toBigInteger().add(origin.labelY());
      Pattern near = cells.crop(new Box(x.subtract(REACH), y.subtract(REACH), side, side));
      long west = count(near, new Box(x.subtract(REACH), y.subtract(REACH), REACH, side));
      long east = count(near, new Box(x.add(BigInteger.ONE), y.subtract(REACH), REACH, side));
      long north = count(near, new Box(x.subtract(REACH), y.subtract(REACH), side, REACH));
      long south = count(near, new Box(x.subtract(REACH), y.add(BigInteger.ONE), side, REACH));
      unmatched += (double) (Math.abs(west - east) + Math.abs(north - south));
      all += (double) (west + east + north + south);
    }
    return unmatched / all;
  }

  private static long count(Pattern cells, Box box) {
    return cells.crop(box).population().longValue();
  }
}
