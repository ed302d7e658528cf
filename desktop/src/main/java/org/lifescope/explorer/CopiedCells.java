package org.lifescope.explorer;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.lifescope.editing.Clip;
import org.lifescope.editing.PasteMode;
import org.lifescope.rule.Rule;

/**
 * The latest copy, which all tabs share. It is a tree, so it can be of any size and is pasted at
 * once. It belongs to the render thread.
 */
final class CopiedCells {
  /** Some cells, and the rule that their states are of. */
  record CopiedClip(Clip clip, Rule rule) {}

  /** Completes when the tab that was asked for the latest copy has made it. */
  CompletableFuture<Optional<CopiedClip>> latest =
      CompletableFuture.completedFuture(Optional.empty());

  PasteMode mode = PasteMode.OR;

  /** Counts the copies that have yet to reach the system's clipboard. */
  int underWay;

  /** While the system's clipboard holds this text, our own copy is the latest. */
  @Nullable String textAtCopy;

  boolean isLaterThan(String clipboardText) {
    return underWay > 0 || clipboardText.equals(textAtCopy);
  }
}
