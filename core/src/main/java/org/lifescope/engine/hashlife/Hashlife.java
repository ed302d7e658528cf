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
  private static final int NEAR_ENOUGH_LOG2 = Integer.getInteger("near", 4);

  private final long capBytes;
  private final Crew crew;
  private final Kernels kernels;
  private @Nullable WorkingSet workingSet;
  private @Nullable Pattern exported;
  private boolean alternates;
  private boolean odd;
  private int ceilingLog2 = Node.MAX_LEVEL;
  private int reachedLog2;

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
      ceilingLog2 = Integer.getInteger("ceil", Node.MAX_LEVEL);
      workingSet().load(TreePattern.rootOf(universe.pattern()));
      exported = universe.pattern();
    }
  }

  @Override
  public BigInteger stride(BigInteger most, Watch watch) {
    int log2 = nextStepLog2(most);
    try {
      if (!workingSet().step(log2, odd, reached -> shouldGiveUp(log2, reached, watch))) {
        ceilingLog2 = Math.min(reachedLog2, log2);
        if (Boolean.getBoolean("trace"))
          System.err.println(
              "gave up " + log2 + " -> " + ceilingLog2 + " " + watch.elapsedNanos() / 1000000);
        return BigInteger.ZERO;
      }
    } catch (NoRoom e) {
      if (log2 == 0) {
        throw e;
      }
      ceilingLog2 = log2 / 2;
      return BigInteger.ZERO;
    }
    if (Boolean.getBoolean("trace"))
      System.err.println(
          "step " + log2 + " " + watch.elapsedNanos() / 1000000 + " MB " + (bytes() >> 20));
    exported = null;
    odd ^= alternates && log2 == 0;
    if (log2 == ceilingLog2
        && !Boolean.getBoolean("fixed")
        && watch.elapsedNanos() < watch.patienceNanos()) {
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
    boolean late = watch.elapsedNanos() > watch.patienceNanos();
    if (!late) {
      reachedLog2 = reached;
    } else {
      reachedLog2 = Math.max(reachedLog2, reached);
    }
    return watch.mustStop() || (late && reachedLog2 < log2 - NEAR_ENOUGH_LOG2);
  }

  private WorkingSet workingSet() {
    if (workingSet == null) {
      workingSet = new WorkingSet(capBytes, crew, kernels);
    }
    return workingSet;
  }
}
