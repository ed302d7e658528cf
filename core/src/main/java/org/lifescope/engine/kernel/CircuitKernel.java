package org.lifescope.engine.kernel;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.List;
import org.lifescope.engine.circuit.RuleCircuits;
import org.lifescope.rule.Rule;

/**
 * The kernel for any rule but Life. It runs a circuit that is found when the rule is first used.
 */
final class CircuitKernel extends Kernel {
  /** Holds each rule's even and odd program, since the search for a circuit takes milliseconds. */
  private static final LoadingCache<Rule, List<CircuitProgram>> PROGRAMS =
      Caffeine.newBuilder().maximumSize(32).executor(Runnable::run).build(CircuitKernel::search);

  private final CircuitProgram evenProgram;
  private final CircuitProgram oddProgram;

  private CircuitKernel(CircuitProgram evenProgram, CircuitProgram oddProgram) {
    super(Math.max(evenProgram.arrayCount(), oddProgram.arrayCount()));
    this.evenProgram = evenProgram;
    this.oddProgram = oddProgram;
  }

  static Kernel forRule(Rule rule) {
    List<CircuitProgram> programs = PROGRAMS.get(rule);
    return new CircuitKernel(programs.get(0), programs.get(1));
  }

  private static List<CircuitProgram> search(Rule rule) {
    CircuitProgram even = new CircuitProgram(RuleCircuits.of(rule, false));
    return List.of(
        even, rule.alternates() ? new CircuitProgram(RuleCircuits.of(rule, true)) : even);
  }

  @Override
  void next(long[][] arrays, int count, boolean odd) {
    (odd ? oddProgram : evenProgram).run(arrays, count);
  }
}
