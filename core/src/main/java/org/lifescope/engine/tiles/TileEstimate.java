package org.lifescope.engine.tiles;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/**
 * A pattern's likely cost on tiles, judged from the 64x64 squares around a sample of its cells.
 *
 * @param tiles about how many tiles it takes
 * @param looksChaotic whether those squares are dense and unlike each other
 */
public record TileEstimate(double tiles, boolean looksChaotic) {
  private static final int SAMPLES = 128;
  private static final int SQUARE_LEVEL = 6;
  private static final int FEW_CELLS = 2000;
  private static final double TILES_PER_SQUARE = 2;
  private static final double CHAOTIC_DENSITY = 0.09;
  private static final double CHAOTIC_VARIETY = 0.55;

  public static TileEstimate of(Pattern pattern) {
    Branch root = TreePattern.rootOf(pattern);
    if (root.population() < FEW_CELLS) {
      return new TileEstimate(4 + root.population() / 8.0, false);
    }
    if (root.population() == Node.MANY || root.level() > Tiles.MAX_LEVEL) {
      return new TileEstimate(Double.POSITIVE_INFINITY, false);
    }
    SplittableRandom random = new SplittableRandom(0);
    Set<Node> distinct = new HashSet<>();
    double squares = 0;
    double density = 0;
    for (int i = 0; i < SAMPLES; i++) {
      Node square = squareAround(root, random.nextLong(root.population()));
      distinct.add(square);
      // A square is picked in proportion to its population, so its weight is the inverse of that.
      squares += (double) root.population() / square.population() / SAMPLES;
      density += square.density() / SAMPLES;
    }
    double variety = distinct.size() / Math.min(SAMPLES, squares);
    return new TileEstimate(TILES_PER_SQUARE * squares, looksChaotic(variety, density));
  }

  /** Judges a field of tiles by a sample of those that are awake, and so needs no tree. */
  static TileEstimate of(List<Tile> awake, int tiles) {
    Set<Integer> distinct = new HashSet<>();
    int sampled = 0;
    double cells = 0;
    double weightedCells = 0;
    for (int i = 0; i < awake.size(); i += 1 + awake.size() / SAMPLES) {
      int population = awake.get(i).population();
      if (population > 0) {
        distinct.add(awake.get(i).fingerprint());
        sampled++;
        cells += population;
        weightedCells += (double) population * population;
      }
    }
    double density = weightedCells / cells / (Tile.SIDE * Tile.SIDE);
    return new TileEstimate(
        tiles, cells >= FEW_CELLS && looksChaotic((double) distinct.size() / sampled, density));
  }

  private static boolean looksChaotic(double variety, double density) {
    return variety > CHAOTIC_VARIETY && density > CHAOTIC_DENSITY;
  }

  public double bytes() {
    return tiles * TileField.BYTES_PER_TILE;
  }

  private static Node squareAround(Branch root, long cell) {
    Node node = root;
    long before = cell;
    while (node.level() > SQUARE_LEVEL) {
      Branch branch = (Branch) node;
      for (int i = 0; i < 4; i++) {
        node = branch.quadrant(i % 2 == 1, i >= 2);
        if (before < node.population()) {
          break;
        }
        before -= node.population();
      }
    }
    return node;
  }
}
