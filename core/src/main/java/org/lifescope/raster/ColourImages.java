package org.lifescope.raster;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.DeepStack;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;

/**
 * Images of nodes in colour, as {@link NodeImages} are in shades. A texel of several cells has the
 * weighted mean of their colours, and is more opaque the more of them are live.
 */
final class ColourImages {
  /** Enough for a 4K screen, in 48 MB. */
  private static final int MAX_IMAGES = 12_000;

  private static final int MAX_MEANS = 200_000;

  /** The opacity of a texel with a live cell, however large it is. */
  private static final float FAINTEST = 0.5f;

  /** Sums of colours, each times its weight. */
  private static final class ColourSum {
    double red;
    double green;
    double blue;
    double weight;

    void add(ColourSum other, double times) {
      red += other.red * times;
      green += other.green * times;
      blue += other.blue * times;
      weight += other.weight * times;
    }

    int toTexel(float density) {
      double opacity = FAINTEST + (1 - FAINTEST) * density;
      double scale = opacity / weight;
      return rounded(red * scale) << 24
          | rounded(green * scale) << 16
          | rounded(blue * scale) << 8
          | rounded(opacity * 0xFF);
    }

    private static int rounded(double channel) {
      return (int) (channel + 0.5);
    }
  }

  final StateColours colours;

  private final int[] texelOfState;
  private final ColourSum[] sumOfState;
  private final Cache<Node, int[]> images =
      Caffeine.newBuilder().weakKeys().maximumSize(MAX_IMAGES).executor(Runnable::run).build();
  private final Cache<Node, ColourSum> means =
      Caffeine.newBuilder().weakKeys().maximumSize(MAX_MEANS).executor(Runnable::run).build();

  ColourImages(StateColours colours) {
    this.colours = colours;
    texelOfState = colours.colours().stream().mapToInt(Integer::intValue).toArray();
    sumOfState = new ColourSum[texelOfState.length];
    for (int state = 0; state < sumOfState.length; state++) {
      ColourSum sum = new ColourSum();
      sum.weight = colours.weights().get(state);
      sum.red = (texelOfState[state] >>> 24) * sum.weight;
      sum.green = (texelOfState[state] >> 16 & 0xFF) * sum.weight;
      sum.blue = (texelOfState[state] >> 8 & 0xFF) * sum.weight;
      sumOfState[state] = sum;
    }
  }

  /** Returns the rows of a node's image, one after another. */
  int[] of(Node node) {
    int[] image = images.getIfPresent(node);
    if (image == null) {
      int[] drawn = new int[NodeImages.SIDE * NodeImages.SIDE];
      image = DeepStack.call(node.level(), () -> draw(node, drawn, 0, NodeImages.SIDE));
      images.put(node, image);
    }
    return image;
  }

  /** Returns the texel that holds just the cells of a node that is not empty. */
  int texelOf(Node node, float density) {
    return DeepStack.call(node.level(), () -> meanOf(node)).toTexel(density);
  }

  private int[] draw(Node node, int[] image, int start, int side) {
    if (node.isEmpty()) {
      return image;
    }
    if (side == 1) {
      image[start] = meanOf(node).toTexel(node.density());
    } else if (node instanceof Branch branch) {
      int half = side / 2;
      for (int i = 0; i < 4; i++) {
        draw(
            branch.quadrant(i % 2 == 1, i >= 2),
            image,
            start + i % 2 * half + i / 2 * half * NodeImages.SIDE,
            half);
      }
    } else {
      drawLeaf((Leaf) node, image, start, side);
    }
    return image;
  }

  private void drawLeaf(Leaf leaf, int[] image, int start, int side) {
    int block = Leaf.SIDE / side;
    for (int row = 0; row < side; row++) {
      int live = 0;
      for (int y = row * block; y < (row + 1) * block; y++) {
        live |= leaf.row(y);
      }
      while (live != 0) {
        int column = Integer.numberOfTrailingZeros(live) / block;
        live &= -1 << ((column + 1) * block);
        image[start + row * NodeImages.SIDE + column] =
            block == 1
                ? texelOfState[leaf.state(column, row)]
                : texelOfBlock(leaf, column * block, row * block, block);
      }
    }
  }

  private int texelOfBlock(Leaf leaf, int left, int top, int side) {
    ColourSum sum = new ColourSum();
    long mask = NodeImages.blockMask(side) << (Leaf.SIDE * (top % 4) + left);
    int live = 0;
    for (int word = top / 4; word <= (top + side - 1) / 4; word++) {
      live += Long.bitCount(leaf.word(word) & mask);
      leaf.countStates(word, mask, (state, cells) -> sum.add(sumOfState[state], cells));
    }
    return sum.toTexel(live / (float) (side * side));
  }

  /** Returns the sums for one average live cell of a node that is not empty. */
  private ColourSum meanOf(Node node) {
    ColourSum known =
        node.highestState() == 1
            ? sumOfState[1]
            : node instanceof Branch ? means.getIfPresent(node) : null;
    if (known != null) {
      return known;
    }
    ColourSum mean = new ColourSum();
    if (node instanceof Branch branch) {
      addQuadrants(branch, mean);
      means.put(node, mean);
    } else {
      for (int word = 0; word < Leaf.WORDS; word++) {
        ((Leaf) node)
            .countStates(
                word,
                -1,
                (state, cells) -> mean.add(sumOfState[state], (double) cells / node.population()));
      }
    }
    return mean;
  }

  /** The total is summed afresh, since a population may be too large to have been kept exactly. */
  private void addQuadrants(Branch branch, ColourSum mean) {
    List<Node> quadrants = List.of(branch.nw(), branch.ne(), branch.sw(), branch.se());
    double total = 0;
    for (Node quadrant : quadrants) {
      total += (double) quadrant.population();
    }
    for (Node quadrant : quadrants) {
      if (!quadrant.isEmpty()) {
        mean.add(meanOf(quadrant), quadrant.population() / total);
      }
    }
  }
}
