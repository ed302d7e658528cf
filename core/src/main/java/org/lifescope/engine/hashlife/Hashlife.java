package org.lifescope.engine.hashlife;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.Crew;
import org.lifescope.engine.step.NoRoom;
import org.lifescope.engine.step.Stepper;
import org.lifescope.engine.step.Watch;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/**
 * Packed Hashlife, which picks its own steps. It tries the largest that the jump allows. A step
 * that is far from done when patience runs out is dropped for one of the size reached, whose work
 * is then already known; steps that go quickly grow again.
 */
public final class Hashlife implements Stepper {
  /** A step is seen through once it seems to be within this many doublings of its end. */
  private static final int NEAR_ENOUGH_LOG2 = 4;

  /**
   * Even the smallest step visits the whole tree, at about a microsecond a node. Patience must be
   * several times that, or a large pattern would crawl in small steps.
   */
  private static final long PATIENCE_NANOS_PER_NODE = 8000;

  private final long capBytes;
  private final Crew crew;
  private final Kernels kernels;
  private @Nullable WorkingSet workingSet;
  private @Nullable Pattern exported;
  private boolean alternates;
  private boolean odd;
  private int ceilingLog2 = Node.MAX_LEVEL;
  private int reachedLog2;
  private int loadedNodes;

  public Hashlife(long capBytes, Crew crew) {
    this.capBytes = capBytes;
    this.crew = crew;
    kernels = new Kernels(crew.size());
  }

  public long bytes() {
    return workingSet == null ? 0 : workingSet.bytes();
  }

  /**
   * Returns the size of the step that {@link #stride} would try. A jump's low bits go first: large
   * steps leave a pattern's fine alignment as it is, so each reuses the work of the last.
   */
  public int nextStepLog2(BigInteger most) {
    return Math.min(ceilingLog2, most.getLowestSetBit());
  }

  /** Makes the next step no larger than 2^log2. */
  public void startFromStep(int log2) {
    ceilingLog2 = log2;
  }

  @Override
  public void load(Universe universe) {
    if (kernels.use(universe.rule())) {
      clear();
    }
    alternates = universe.rule().alternates();
    odd = alternates && universe.generation().testBit(0);
    if (!universe.pattern().equals(exported)) {
      exported = null;
      ceilingLog2 = Node.MAX_LEVEL;
      loadedNodes = workingSet().load(TreePattern.rootOf(universe.pattern()));
      exported = universe.pattern();
    }
  }

  @Override
  public BigInteger stride(BigInteger most, Watch watch) {
    int log2 = nextStepLog2(most);
    try {
      if (!workingSet().step(log2, odd, reached -> shouldGiveUp(log2, reached, watch))) {
        ceilingLog2 = Math.min(reachedLog2, log2);
        return BigInteger.ZERO;
      }
    } catch (NoRoom e) {
      if (log2 == 0) {
        throw e;
      }
      ceilingLog2 = log2 / 2;
      return BigInteger.ZERO;
    }
    exported = null;
    odd ^= alternates && log2 == 0;
    if (log2 == ceilingLog2 && !isLate(watch)) {
      ceilingLog2++;
    }
    return BigInteger.ONE.shiftLeft(log2);
  }

  @Override
  public Pattern export() {
    if (exported == null) {
      exported = TreePattern.of(workingSet().export());
    }
    return exported;
  }

  @Override
  public void clear() {
    workingSet = null;
    exported = null;
  }

  private boolean shouldGiveUp(int log2, int reached, Watch watch) {
    boolean late = isLate(watch);
    reachedLog2 = late ? Math.max(reachedLog2, reached) : reached;
    return watch.mustStop() || (late && reachedLog2 < log2 - NEAR_ENOUGH_LOG2);
  }

  private boolean isLate(Watch watch) {
    long least = loadedNodes * PATIENCE_NANOS_PER_NODE;
    return watch.elapsedNanos() > Math.max(watch.patienceNanos(), least);
  }

  private WorkingSet workingSet() {
    if (workingSet == null) {
      workingSet = new WorkingSet(capBytes, crew, kernels);
    }
    return workingSet;
  }
}
