package org.lifescope.engine;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.Node;

/**
 * The jumps that an engine has made, so that repeating one costs nothing. An entry is weighed by
 * the canonical nodes that it keeps alive.
 */
final class JumpCache {
  /** What an entry itself costs, in nodes. */
  private static final int ENTRY_NODES = 2;

  private record CachedJump(Pattern pattern, int nodes) {}

  private final Cache<List<Object>, CachedJump> cache;
  private @Nullable Pattern lastEnd;

  JumpCache(long capBytes) {
    cache =
        Caffeine.newBuilder()
            .maximumWeight(capBytes / Node.FOOTPRINT_BYTES)
            .weigher((List<Object> key, CachedJump jump) -> jump.nodes())
            .executor(Runnable::run)
            .build();
  }

  /**
   * Returns where a jump ends, or null if that is not known. Empty space that stays so is known.
   */
  @Nullable Universe find(Universe start, BigInteger generations) {
    Universe end = start.withGeneration(start.generation().add(generations));
    if (start.pattern().isEmpty() && !start.rule().fillsEmptySpace()) {
      return end;
    }
    CachedJump jump = cache.getIfPresent(key(start, generations));
    return jump == null ? null : end.withPattern(jump.pattern());
  }

  /** Remembers a jump whose end holds about that many nodes that its start does not. */
  void remember(Universe start, Universe end, long newNodes) {
    BigInteger generations = end.generation().subtract(start.generation());
    if (generations.signum() > 0) {
      // The key holds the start too, which is already paid for if the previous jump ended there.
      long nodes = ENTRY_NODES + newNodes + (start.pattern().equals(lastEnd) ? 0 : newNodes);
      lastEnd = end.pattern();
      cache.put(key(start, generations), new CachedJump(lastEnd, (int) Math.min(nodes, 1 << 30)));
    }
  }

  private static List<Object> key(Universe start, BigInteger generations) {
    boolean odd = start.rule().alternates() && start.generation().testBit(0);
    return List.of(start.pattern(), start.rule(), generations, odd);
  }

  void clear() {
    cache.invalidateAll();
    lastEnd = null;
  }
}
