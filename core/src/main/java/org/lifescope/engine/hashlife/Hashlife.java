package org.lifescope.engine.hashlife;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.policy.LayerPolicy;
import org.lifescope.engine.step.Measurement;
import org.lifescope.engine.step.NoRoomException;
import org.lifescope.engine.step.StepTimer;
import org.lifescope.engine.step.Stepper;
import org.lifescope.engine.step.WorkerPool;
import org.lifescope.engine.streams.StreamSampler.StreamShares;
import org.lifescope.engine.streams.Streams;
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
  /** When to keep opposite streams in layers, if the rule allows it. */
  public enum Layering {
    NEVER,
    ALWAYS,
    WHEN_IT_PAYS
  }

  /** A step is seen through once it seems to be within this many doublings of its end. */
  private static final int NEAR_ENOUGH_LOG2 = 4;

  private static final int CHECKS_BEFORE_DROPPING = 4;

  /** A shorter step would need the centres of leaves, which layers do not have. */
  private static final int LEAST_LAYERED_STEP_LOG2 = 4;

  /**
   * Even the smallest step visits the whole tree, at about a microsecond a node. Patience must be
   * several times that, or a large pattern would crawl in small steps.
   */
  private static final long PATIENCE_NANOS_PER_NODE = 8000;

  private final long capBytes;
  private final WorkerPool pool;
  private final Layering layering;
  private final Kernels kernels;
  private LayerPolicy policy = new LayerPolicy();
  private @Nullable WorkingSet workingSet;
  private @Nullable Pattern exported;
  private boolean alternates;
  private boolean odd;
  private boolean allowsLayers;
  private boolean hasBegunJump;
  private int ceilingLog2 = Node.MAX_LEVEL;
  private int loadedNodes;

  public Hashlife(long capBytes, WorkerPool pool, Layering layering) {
    this.capBytes = capBytes;
    this.pool = pool;
    this.layering = layering;
    kernels = new Kernels(pool.size());
  }

  public long bytes() {
    return workingSet == null ? 0 : workingSet.bytes();
  }

  @Override
  public long lookups() {
    return workingSet == null ? 0 : workingSet.lookups();
  }

  /**
   * Returns the size of the step that {@link #advance} would try. A jump's low bits go first: large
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
    hasBegunJump = false;
    alternates = universe.rule().alternates();
    odd = alternates && universe.generation().testBit(0);
    if (!universe.pattern().equals(exported)) {
      allowsLayers = layering != Layering.NEVER && Streams.serves(universe.rule());
      ceilingLog2 = Node.MAX_LEVEL;
      loadedNodes = load(universe.pattern());
      policy.restart(workingSet().answered());
    }
  }

  private int load(Pattern pattern) {
    exported = null;
    int nodes = workingSet().load(TreePattern.rootOf(pattern));
    exported = pattern;
    return nodes;
  }

  @Override
  public BigInteger advance(BigInteger most, StepTimer timer) {
    if (!hasBegunJump) {
      policy.beginJump(workingSet().answered(), most.bitLength() - 1);
      hasBegunJump = true;
    }
    int log2 = nextStepLog2(most);
    Step step = new Step(log2, odd, isLayered(log2));
    if (!step.layered() && workingSet().hasLayers()) {
      load(export());
    }
    try {
      if (!take(step, timer)) {
        return BigInteger.ZERO;
      }
    } catch (NoRoomException e) {
      if (log2 == 0) {
        throw e;
      }
      // A smaller step has less work in progress, and the smallest have no layers either.
      ceilingLog2 = log2 / 2;
      if (step.layered()) {
        policy.giveUpLayers(workingSet().answered());
      }
      return BigInteger.ZERO;
    } finally {
      workingSet().end();
    }
    exported = null;
    odd ^= alternates && log2 == 0;
    if (log2 == ceilingLog2 && timer.elapsedNanos() <= patienceNanos(timer)) {
      ceilingLog2++;
    }
    return BigInteger.ONE.shiftLeft(log2);
  }

  /** Returns false if it dropped the step, to stop or to try another. */
  private boolean take(Step step, StepTimer timer) {
    WorkingSet set = workingSet();
    set.begin(step);
    long checkNanos = patienceNanos(timer);
    int reachedLog2 = 0;
    int checks = 0;
    while (true) {
      long pauseNanos = checkNanos;
      long pauseAnswered = isReviewed(step) ? policy.nextReview() : Long.MAX_VALUE;
      if (set.work(
          () ->
              timer.mustStop()
                  || timer.elapsedNanos() > pauseNanos
                  || set.answered() >= pauseAnswered)) {
        return true;
      }
      if (timer.mustStop()) {
        ceilingLog2 = Math.min(set.reachedLog2(), step.log2());
        return false;
      }
      if (timer.elapsedNanos() > checkNanos) {
        // The tasks in progress are a fair guide only when they have been looked at a few times.
        reachedLog2 = Math.max(reachedLog2, set.reachedLog2());
        boolean nearEnough = reachedLog2 >= step.log2() - NEAR_ENOUGH_LOG2;
        checkNanos = nearEnough ? Long.MAX_VALUE : timer.elapsedNanos() + checkNanos / 16;
        if (!nearEnough && reachedLog2 > 0 && ++checks == CHECKS_BEFORE_DROPPING) {
          ceilingLog2 = reachedLog2;
          return false;
        }
      }
      if (set.answered() >= pauseAnswered && reviewChangesLayers(set, step)) {
        return false;
      }
    }
  }

  private boolean isLayered(int log2) {
    return allowsLayers
        && log2 >= LEAST_LAYERED_STEP_LOG2
        && (layering == Layering.ALWAYS || policy.wantsLayers());
  }

  private boolean isReviewed(Step step) {
    return allowsLayers
        && layering == Layering.WHEN_IT_PAYS
        && step.log2() >= LEAST_LAYERED_STEP_LOG2;
  }

  private boolean reviewChangesLayers(WorkingSet set, Step step) {
    if (step.layered()) {
      policy.reviewLayered(set.answered(), set.spared());
    } else {
      StreamShares sample = set.sampleStreams(policy.interval());
      policy.reviewPlain(set.answered(), step.log2(), sample.streamShare(), sample.passingShare());
    }
    return policy.wantsLayers() != step.layered();
  }

  @Override
  public Pattern export() {
    if (exported == null) {
      exported = TreePattern.of(workingSet().export());
    }
    return exported;
  }

  @Override
  public Measurement measure() {
    Measurement figures = exported == null ? workingSet().measure() : null;
    return figures != null ? figures : Measurement.of(export());
  }

  @Override
  public void clear() {
    workingSet = null;
    exported = null;
    policy = new LayerPolicy();
  }

  private long patienceNanos(StepTimer timer) {
    return Math.max(timer.patienceNanos(), loadedNodes * PATIENCE_NANOS_PER_NODE);
  }

  private WorkingSet workingSet() {
    if (workingSet == null) {
      workingSet = new WorkingSet(capBytes, pool, kernels);
    }
    return workingSet;
  }
}
