package org.lifescope.engine;

import java.math.BigInteger;
import org.lifescope.engine.kernel.PlaneKernel;
import org.lifescope.engine.step.Measurement;
import org.lifescope.engine.step.StepTimer;
import org.lifescope.engine.step.Stepper;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Rule;

/**
 * Gives each universe to the stepper for its kind of rule. Each has the whole memory cap, so those
 * that are not in use are cleared.
 */
final class StepperByRule implements Stepper {
  private final Stepper forTwoStates;
  private final Stepper forPlanes;
  private final Stepper forOthers;
  private Stepper current;

  /**
   * Takes three different steppers. The second is for the rules that a {@link PlaneKernel} suits.
   */
  StepperByRule(Stepper forTwoStates, Stepper forPlanes, Stepper forOthers) {
    this.forTwoStates = forTwoStates;
    this.forPlanes = forPlanes;
    this.forOthers = forOthers;
    current = forTwoStates;
  }

  @Override
  public void load(Universe universe) {
    Rule rule = universe.rule();
    Stepper next =
        rule.states() == 2 ? forTwoStates : PlaneKernel.suits(rule) ? forPlanes : forOthers;
    if (next != current) {
      current.clear();
      current = next;
    }
    current.load(universe);
  }

  @Override
  public BigInteger advance(BigInteger most, StepTimer timer) {
    return current.advance(most, timer);
  }

  @Override
  public Pattern export() {
    return current.export();
  }

  @Override
  public Measurement measure() {
    return current.measure();
  }

  @Override
  public long lookups() {
    return current.lookups();
  }

  @Override
  public long builtNodes() {
    return forTwoStates.builtNodes() + forPlanes.builtNodes() + forOthers.builtNodes();
  }

  @Override
  public void clear() {
    current.clear();
  }
}
