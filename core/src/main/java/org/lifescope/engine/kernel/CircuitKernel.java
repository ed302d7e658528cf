package org.lifescope.engine.kernel;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import org.lifescope.engine.circuit.RuleCircuits;
import org.lifescope.rule.Grid;
import org.lifescope.rule.Rule;

/** Any rule at all, as a circuit that is found when the rule is first used. */
final class CircuitKernel extends Kernel {
  /** Kernels to fork, since the search for a circuit takes milliseconds. */
  private static final LoadingCache<Rule, CircuitKernel> FOUND =
      Caffeine.newBuilder().maximumSize(32).executor(Runnable::run).build(CircuitKernel::find);

  private final CircuitProgram evenProgram;
  private final CircuitProgram oddProgram;

  private CircuitKernel(CircuitProgram evenProgram, CircuitProgram oddProgram) {
    super(Math.max(evenProgram.arrayCount(), oddProgram.arrayCount()));
    this.evenProgram = evenProgram;
    this.oddProgram = oddProgram;
  }

  static Kernel forRule(Rule rule) {
    return FOUND.get(rule.withGrid(Grid.UNBOUNDED)).fork();
  }

  private static CircuitKernel find(Rule rule) {
    CircuitProgram even = new CircuitProgram(RuleCircuits.of(rule, false));
    CircuitProgram odd = rule.alternates() ? new CircuitProgram(RuleCircuits.of(rule, true)) : even;
    return new CircuitKernel(even, odd);
  }

  @Override
  public Kernel fork() {
    return new CircuitKernel(evenProgram, oddProgram);
  }

  @Override
  void next(long[][] arrays, int count, boolean odd) {
    (odd ? oddProgram : evenProgram).run(arrays, count);
  }
}
