package org.lifescope.engine.kernel;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifescope.rule.Rule;

/** The kernels of each worker, for the rule in use. */
public final class Kernels {
  private final Kernel[] kernels;
  private final @Nullable StateKernel[] stateKernels;
  private @Nullable Rule rule;

  public Kernels(int workers) {
    kernels = new Kernel[workers];
    stateKernels = new StateKernel[workers];
  }

  /** Changes to a rule, and tells whether it differs from the last. */
  public boolean use(Rule next) {
    if (next.equals(rule)) {
      return false;
    }
    if (next.states() == 2 || PlaneKernel.suits(next)) {
      for (int worker = 0; worker < kernels.length; worker++) {
        kernels[worker] = Kernel.of(next.base().orElse(next));
      }
    }
    Arrays.fill(stateKernels, null);
    rule = next;
    return true;
  }

  public Rule rule() {
    return Objects.requireNonNull(rule);
  }

  public int size() {
    return kernels.length;
  }

  /** Returns the kernel for a rule of two states, or for the base of one that has planes. */
  public Kernel of(int worker) {
    return kernels[worker];
  }

  /** Returns the kernel that takes any rule. It is made when a worker first asks for it. */
  public StateKernel forStates(int worker) {
    StateKernel kernel = stateKernels[worker];
    if (kernel == null) {
      kernel = new StateKernel(rule());
      stateKernels[worker] = kernel;
    }
    return kernel;
  }
}
