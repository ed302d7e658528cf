package org.lifescope.engine.kernel;

import org.jspecify.annotations.Nullable;
import org.lifescope.rule.Rule;

/** One kernel for each worker, for the rule in use. */
public final class Kernels {
  private final Kernel[] kernels;
  private @Nullable Rule rule;

  public Kernels(int workers) {
    kernels = new Kernel[workers];
  }

  /** Changes to a rule, and tells whether it differs from the last. */
  public boolean use(Rule next) {
    if (next.equals(rule)) {
      return false;
    }

    for (int worker = 0; worker < kernels.length; worker++) {
      kernels[worker] = Kernel.of(next);
    }
    rule = next;
    return true;
  }

  public int size() {
    return kernels.length;
  }

  public Kernel of(int worker) {
    return kernels[worker];
  }
}
