package org.lifescope.session;

import java.math.BigInteger;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Universe;

/** Advances a universe as an engine does, perhaps on one that it shares with others. */
@FunctionalInterface
public interface Advancer {
  Universe advance(Universe start, BigInteger generations, Progress progress);
}
