package org.lifescope.format;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.io.FileLimits;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Family;
import org.lifescope.rule.Rule;

/**
 * Tells what Golly would refuse or misread in a file that Lifescope writes. Lifescope itself reads
 * every such file back whole.
 */
public final class GollyCompatibility {
  /** Outside macrocell, Golly holds a coordinate in 32 bits and lets a larger one wrap around. */
  private static final BigInteger FARTHEST_CELL = BigInteger.valueOf(Integer.MAX_VALUE);

  /** From this population up, macrocell is suggested, since it is usually far smaller. */
  private static final BigInteger LARGE_POPULATION = BigInteger.ONE.shiftLeft(20);

  private GollyCompatibility() {}

  /**
   * Returns one sentence, with no full stop, on what Golly would make of this universe in this
   * format, and on the format that it can read instead. It is empty if Golly reads the file well.
   * The position and generation that plaintext has no place for are not worth a warning.
   */
  public static Optional<String> warning(Universe universe, Format format) {
    if (hasHexagonalLetters(universe.rule())) {
      return Optional.of("Golly cannot read a hexagonal rule with letters, in any format");
    }
    String obstacle = obstacle(universe, format);
    if (obstacle == null) {
      return Optional.empty();
    }
    Format readable = readableFormat(universe);
    if (readable == null) {
      return Optional.of(obstacle + ", and no other format suits it for this pattern");
    }
    String name = readable == Format.RLE ? "RLE (.rle)" : "macrocell (.mc)";
    return Optional.of(obstacle + "; for Golly, save it as " + name);
  }

  /**
   * Returns {@link Format#RLE} for a small universe and {@link Format#MACROCELL} for a large one,
   * unless Golly can read only the other. The universe always has few enough cells for the format.
   */
  public static Format suggestedFormat(Universe universe) {
    Format readable = readableFormat(universe);
    return readable == null ? Format.MACROCELL : readable;
  }

  private static @Nullable Format readableFormat(Universe universe) {
    BigInteger population = universe.pattern().population();
    List<Format> preferred =
        population.compareTo(LARGE_POPULATION) < 0
            ? List.of(Format.RLE, Format.MACROCELL)
            : List.of(Format.MACROCELL, Format.RLE);
    boolean fitsRle = population.compareTo(BigInteger.valueOf(FileLimits.RLE_CELLS)) <= 0;
    for (Format format : preferred) {
      if (obstacle(universe, format) == null && (format != Format.RLE || fitsRle)) {
        return format;
      }
    }
    return null;
  }

  private static @Nullable String obstacle(Universe universe, Format format) {
    Rule rule = universe.rule();
    if (format == Format.MACROCELL) {
      if (rule.alternates()) {
        return "Golly refuses a macrocell file under a rule with B0 and without S8";
      }
      return rule.family() == Family.TWO_STATE
              && rule.toString().startsWith("MAP")
              && differsUpsideDown(rule)
          ? "Golly 3.3 runs this MAP rule upside down in a macrocell file"
          : null;
    }
    if (format == Format.PLAINTEXT) {
      return rule.equals(Rule.LIFE) ? null : "Golly ignores the rule in a plaintext file";
    }
    if (format == Format.LIFE_106 && rule.alternates() && universe.generation().testBit(0)) {
      return "Golly ignores the generation in a Life 1.06 file, and this rule depends on it";
    }
    return farthestEdge(universe.pattern().bounds()).compareTo(FARTHEST_CELL) > 0
        ? "Golly misplaces cells more than 2,147,483,647 from the origin in this format"
        : null;
  }

  /** Returns the greatest distance of an edge from the origin. */
  private static BigInteger farthestEdge(Box box) {
    return box.left().min(box.top()).negate().max(box.right().max(box.bottom()));
  }

  private static boolean hasHexagonalLetters(Rule rule) {
    return rule.base()
        .filter(base -> base.toString().matches("B[^:]*[omp][^:]*H(:.*)?"))
        .isPresent();
  }

  /** Tells whether the rule changes when it is flipped from top to bottom. */
  private static boolean differsUpsideDown(Rule rule) {
    for (int cells = 0; cells < 1 << 9; cells++) {
      int flipped = (cells & 7) << 6 | (cells & 7 << 3) | cells >> 6;
      if (rule.next(cells, false) != rule.next(flipped, false)) {
        return true;
      }
    }
    return false;
  }
}
