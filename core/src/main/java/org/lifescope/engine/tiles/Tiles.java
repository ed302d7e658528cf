package org.lifescope.engine.tiles;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.Crew;
import org.lifescope.engine.step.Measurement;
import org.lifescope.engine.step.Stepper;
import org.lifescope.engine.step.Watch;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.LeafWalk;
import org.lifescope.pattern.tree.TreePattern;

/** Steps every unsettled tile directly. It remembers nothing, so chaos costs it no extra. */
public final class Tiles implements Stepper {
  /** Places are longs, counted from an origin near the pattern. */
  static final int MAX_LEVEL = 62;

  private final long capBytes;
  private final Crew crew;
  private final Kernels kernels;
  private final @Nullable Boundary boundary;
  private TileField field;
  private @Nullable Pattern exported;
  private BigInteger originX = ZERO;
  private BigInteger originY = ZERO;
  private boolean alternates;
  private boolean odd;

  /** The length of pass that the sleeping tiles are known to come through unchanged, or 0. */
  private int restfulPass;

  /** Makes tiles for the open plane, which ignore a rule's grid. */
  public Tiles(long capBytes, Crew crew) {
    this(capBytes, crew, null);
  }

  /** Makes tiles for a bounded grid. They take only patterns that are {@link #nearOrigin}. */
  public Tiles(long capBytes, Crew crew, @Nullable Boundary boundary) {
    this.boundary = boundary;
    this.capBytes = capBytes;
    this.crew = crew;
    kernels = new Kernels(crew.size());
    field = new TileField(capBytes, crew, kernels, boundary);
  }

  /** Tells whether the coordinates of a pattern's cells fit in longs, with room to grow. */
  public static boolean nearOrigin(Pattern pattern) {
    return TreePattern.rootOf(pattern).level() <= MAX_LEVEL;
  }

  /** Tells whether a pattern is narrow enough for tiles to span it. */
  public static boolean spans(Pattern pattern) {
    return nearOrigin(pattern)
        || pattern.bounds().width().max(pattern.bounds().height()).bitLength() < MAX_LEVEL - 1;
  }

  /** Tells whether chaos still seems to be at work, and not just oscillators and ships. */
  public boolean isChurning() {
    return field.isChurning();
  }

  public int count() {
    return field.size();
  }

  public Survey survey() {
    return field.survey();
  }

  @Override
  public void load(Universe universe) {
    alternates = universe.rule().alternates();
    odd = universe.generation().testBit(0);
    if (kernels.use(universe.rule()) || alternates) {
      restfulPass = 0;
    }
    Pattern pattern = universe.pattern();
    if (pattern.equals(exported)) {
      return;
    }
    if (!spans(pattern)) {
      throw new LimitException("the tiles engine cannot span 2^" + (MAX_LEVEL - 2) + " cells");
    }
    clear();
    boolean far = !nearOrigin(pattern);
    originX = far ? pattern.bounds().left() : ZERO;
    originY = far ? pattern.bounds().top() : ZERO;
    LeafWalk.forEachLeaf(
        TreePattern.rootOf(pattern.translate(originX.negate(), originY.negate())),
        (left, top, leaf) ->
            field.put(left.longValue() >> Leaf.LEVEL, top.longValue() >> Leaf.LEVEL, leaf));
    exported = pattern;
  }

  @Override
  public BigInteger stride(BigInteger most, Watch watch) {
    long wanted = most.min(BigInteger.valueOf(Integer.MAX_VALUE)).longValue();
    int generations = (int) Math.min(wanted, Tile.RIM);
    if (generations != restfulPass) {
      field.wakeAll();
    } else if (field.isSettled()) {
      return most.subtract(most.mod(BigInteger.valueOf(generations)));
    }
    long done = 0;
    do {
      field.pass(generations, odd);
      exported = null;
      done += generations;
    } while (done + generations <= wanted
        && field.hasRoom()
        && !field.isSettled()
        && !watch.isTimeToReport());
    boolean flips = generations % 2 == 1;
    odd ^= flips;
    restfulPass = flips && alternates ? 0 : generations;
    return BigInteger.valueOf(done);
  }

  @Override
  public Pattern export() {
    if (exported == null) {
      exported = TreePattern.of(field.toRoot()).translate(originX, originY);
    }
    return exported;
  }

  @Override
  public Measurement measure() {
    return exported == null ? field.extent().from(originX, originY) : Measurement.of(exported);
  }

  @Override
  public void clear() {
    field = new TileField(capBytes, crew, kernels, boundary);
    exported = null;
    restfulPass = 0;
  }
}
