package org.lifescope.film;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.lifescope.engine.Progress;
import org.lifescope.pattern.Universe;
import org.lifescope.script.comments.ScriptedDescription;
import org.lifescope.session.Advancer;
import org.lifescope.session.KnownUniverses;

/**
 * The pattern that is filmed, and the means to reach its generations.
 *
 * @param start the universe from which the options count
 * @param progress cancels the work
 */
public record Footage(
    ScriptedDescription about,
    Universe start,
    KnownUniverses known,
    Advancer engine,
    Progress progress) {
  /** Returns a generation, starting from an earlier frame's if that is the best way. */
  Universe at(BigInteger generation, @Nullable Universe earlier) {
    return known.at(generation, earlier, engine, progress);
  }
}
