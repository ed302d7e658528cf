package org.lifescope.engine;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.pattern.tree.Node;

/** The jumps that an engine has made, so that a replay or a walk back through time is free. */
final class JumpCache {
  /** What an entry itself costs, in nodes. */
  private static final int ENTRY_NODES = 2;

  private record CachedJump(Pattern pattern, int nodes) {}

  private final Cache<List<Object>, CachedJump> cache;
  private long hits;
  private @Nullable Pattern last;

  JumpCache(long capBytes) {
    cache =
        Caffeine.newBuilder()
            .maximumWeight(capBytes / Node.FOOTPRINT_BYTES)
            .weigher((List<Object> key, CachedJump jump) -> jump.nodes())
            .executor(Runnable::run)
            .build();
  }

  @Nullable Pattern find(Universe start, BigInteger generations) {
    CachedJump jump = cache.getIfPresent(key(start, generations));
    if (jump == null) {
      return null;
    }
    hits++;
    return jump.pattern();
  }

  /** Remembers a jump whose end holds about that many nodes that its start does not. */
  void remember(Universe start, BigInteger generations, Pattern end, long newNodes) {
    long nodes = ENTRY_NODES + newNodes + (start.pattern().equals(last) ? 0 : newNodes);
    last = end;
    cache.put(key(start, generations), new CachedJump(end, (int) Math.min(nodes, 1 << 30)));
  }

  long hits() {
    return hits;
  }

  void clear() {
    cache.invalidateAll();
    last = null;
  }

  private static List<Object> key(Universe start, BigInteger generations) {
    boolean odd = start.rule().alternates() && start.generation().testBit(0);
    return List.of(start.pattern(), start.rule(), generations, odd);
  }
}
