package org.lifescope.engine.hashlife;

import java.lang.invoke.VarHandle;

/**
 * One thread's requests for results. Those that are known go straight to their places on the stack.
 * The others are awaited, and claimed unless some thread is at work on them already.
 */
final class Inquiry {
  /** The branches asked about and their results: all that a collection must keep after a halt. */
  final IdStack stack = new IdStack();

  /** The branches that this thread has undertaken to work out. */
  final IdStack claims = new IdStack();

  /** Pairs of a branch and the place on the stack that awaits its result. */
  final IdStack waits = new IdStack();

  private final BranchTable branches;
  private final Table.Cursor cursor;
  private final Prefetcher prefetcher;

  Inquiry(BranchTable branches, Table.Cursor cursor, int mostAtOnce) {
    this.branches = branches;
    this.cursor = cursor;
    prefetcher = new Prefetcher(mostAtOnce);
  }

  /** Asks about branches on the stack, whose results go to the places from {@code to}. */
  void askAbout(int from, int count, int to, int stamp, long claim) {
    makeRoom(count);
    int[] ids = stack.ids;
    prefetcher.forRecords(branches, ids, from, count);
    for (int i = 0; i < count; i++) {
      ask(ids[from + i], to + i, stamp, claim);
    }
    VarHandle.acquireFence();
  }

  /** Asks about planned branches, making those that do not exist yet, and pushes their ids. */
  void askAbout(Plan plan, int stamp, long claim) {
    makeRoom(plan.size);
    int parts = stack.pushZeros(plan.size);
    prefetcher.forHashes(branches, plan.hashes, plan.size);
    for (int i = 0; i < plan.size; i++) {
      int found = branches.intern(plan.norths[i], plan.souths[i], plan.hashes[i], claim, cursor);
      stack.ids[parts + i] = Math.abs(found);
      if (found < 0) {
        claims.pushInRoom(-found);
        await(-found, plan.places[i]);
      } else {
        ask(found, plan.places[i], stamp, claim);
      }
    }
    VarHandle.acquireFence();
  }

  private void ask(int id, int place, int stamp, long claim) {
    long memo = branches.memo(id);
    // One test for "answered or empty", since a test for empty alone is often mispredicted.
    if ((long) (Memo.stampOf(memo) ^ stamp) * id == 0) {
      stack.ids[place] = Memo.result(memo);
      return;
    }
    if (memo != claim && branches.swapMemo(id, memo, claim)) {
      claims.pushInRoom(id);
    }
    await(id, place);
  }

  private void await(int id, int place) {
    waits.pushInRoom(id);
    waits.pushInRoom(place);
  }

  private void makeRoom(int misses) {
    claims.makeRoom(misses);
    waits.makeRoom(2 * misses);
  }

  /** Copies awaited results to their places, from a wait up to one that is not ready. */
  int deliver(int firstWait, int stamp) {
    int[] ids = stack.ids;
    int[] pairs = waits.ids;
    int wait = firstWait;
    for (; wait < waits.size; wait += 2) {
      long memo = branches.memo(pairs[wait]);
      if (Memo.stampOf(memo) != stamp) {
        break;
      }
      ids[pairs[wait + 1]] = Memo.result(memo);
    }
    VarHandle.acquireFence();
    return wait;
  }

  /** Notes which of the branches from this place on the stack were made long ago. */
  void markReuse(int from, int stamp) {
    int oldBelow = cursor.next - (branches.capacity() >> 4);
    for (int i = from; i < stack.size; i++) {
      int id = stack.ids[i];
      long memo = branches.memo(id);
      if (memo >> 32 == stamp && id < oldBelow) {
        branches.setMemo(id, memo | Memo.REUSED);
      }
    }
  }
}
