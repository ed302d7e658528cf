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
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/**
 * Hashlife in packed tables. This class picks the size of each step, a power of two.
 *
 * <p>Large steps are far faster for a regular pattern, but show no progress and are lost to a
 * cancel. So it tries the largest power of two that divides what is left of the jump. If that is
 * far from done when the {@linkplain StepTimer patience} runs out, it is dropped for a step of the
 * size reached so far, whose results are already known. The limit doubles again after each step
 * that goes quickly.
 */
public final class Hashlife implements Stepper {
  /** When to keep opposite streams in layers, if the rule allows it. */
  public enum Layering {
    NEVER,
    ALWAYS,
    AUTOMATIC
  }

  /**
   * A step is finished, however long it takes, once it is within this many doublings of its end.
   */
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
  private int maxStepLog2 = Node.MAX_LEVEL;
  private int loadedNodes;
  private long builtNodesBeforeClear;

  public Hashlife(long capBytes, WorkerPool pool, Layering layering) {
    this.capBytes = capBytes;
    this.pool = pool;
    this.layering = layering;
    kernels = new Kernels(pool.size());
  }

  public long bytes() {
    return workingSet == null ? 0 : workingSet.store.bytes();
  }

  @Override
  public long lookups() {
    return workingSet == null ? 0 : workingSet.store.lookups();
  }

  /**
   * Returns the size of the step that {@link #advance} would try. A jump's low bits go first, since
   * large steps keep a pattern's alignment with small nodes, and so reuse each other's results.
   */
  public int nextStepLog2(BigInteger most) {
    return Math.min(maxStepLog2, most.getLowestSetBit());
  }

  /** Makes the next step no larger than 2^log2. */
  public void startFromStep(int log2) {
    maxStepLog2 = log2;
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
      // Layers would be inexact under a rule that alternates, and they have one bit a cell.
      allowsLayers = layering != Layering.NEVER && !alternates && universe.rule().states() == 2;
      maxStepLog2 = Node.MAX_LEVEL;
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
      load(export()); // This merges the layers.
    }
    try {
      if (!tryStep(step, timer)) {
        return BigInteger.ZERO;
      }
    } catch (NoRoomException e) {
      if (log2 == 0) {
        throw e;
      }
      // A smaller step has less work in progress, and the smallest have no layers either.
      maxStepLog2 = log2 / 2;
      if (step.layered()) {
        policy.giveUpLayers(workingSet().answered());
      }
      return BigInteger.ZERO;
    } finally {
      workingSet().recursion.end();
    }
    exported = null;
    odd ^= alternates && log2 == 0;
    if (log2 == maxStepLog2 && timer.elapsedNanos() <= patienceNanos(timer)) {
      maxStepLog2++;
    }
    return BigInteger.ONE.shiftLeft(log2);
  }

  /** Works on a step, and pauses now and then to reconsider it. Returns false if it was dropped. */
  private boolean tryStep(Step step, StepTimer timer) {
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
        maxStepLog2 = Math.min(set.recursion.reachedLog2(), step.log2());
        return false;
      }
      if (timer.elapsedNanos() > checkNanos) {
        // One look at the tasks can underrate the progress, so the best of a few looks counts.
        reachedLog2 = Math.max(reachedLog2, set.recursion.reachedLog2());
        boolean nearEnough = reachedLog2 >= step.log2() - NEAR_ENOUGH_LOG2;
        checkNanos = nearEnough ? Long.MAX_VALUE : timer.elapsedNanos() + checkNanos / 16;
        if (!nearEnough && reachedLog2 > 0 && ++checks == CHECKS_BEFORE_DROPPING) {
          maxStepLog2 = reachedLog2;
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
    return allowsLayers && layering == Layering.AUTOMATIC && step.log2() >= LEAST_LAYERED_STEP_LOG2;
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
    Measurement measurement = exported == null ? workingSet().measure() : null;
    return measurement != null ? measurement : Measurement.of(export());
  }

  @Override
  public long builtNodes() {
    return builtNodesBeforeClear + (workingSet == null ? 0 : workingSet.store.builtNodes());
  }

  @Override
  public void clear() {
    builtNodesBeforeClear = builtNodes();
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
