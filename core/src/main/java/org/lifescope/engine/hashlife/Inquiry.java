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

  Inquiry(BranchTable branches, Table.Cursor cursor) {
    this.branches = branches;
    this.cursor = cursor;
  }

  /**
   * Asks about the branches at {@code from} on the stack, whose results go to the places from
   * {@code to}, and leaves their pairs in {@code known}.
   */
  void askAbout(int from, int count, int to, Plan known, int stamp, long claim) {
    known.size = count;
    read(from, to, known, stamp);
    VarHandle.acquireFence();
    claimMisses(from, to, known, known.listMisses(), stamp, claim);
  }

  private void read(int from, int to, Plan known, int stamp) {
    int[] ids = stack.ids;
    long[][] pages = branches.pages;
    for (int i = 0; i < known.size; i++) {
      int id = ids[from + i];
      long[] page = pages[id >>> Table.PAGE_BITS];
      int at = BranchTable.at(id);
      known.norths[i] = page[at];
      known.souths[i] = page[at + 1];
      long memo = page[at + 2];
      ids[to + i] = Memo.result(memo);
      known.misses[i] = Plan.isNonZero((long) (Memo.stampOf(memo) ^ stamp) * id);
    }
  }

  private void claimMisses(int from, int to, Plan known, int count, int stamp, long claim) {
    makeRoom(count);
    for (int miss = 0; miss < count; miss++) {
      int i = known.misses[miss];
      await(stack.ids[from + i], to + i, stamp, claim);
    }
  }

  /** Asks about planned branches, making those that do not exist yet. */
  void askAbout(Plan plan, int stamp, long claim) {
    int parts = stack.reserve(plan.size);
    branches.guess(plan, stack.ids, parts);
    checkGuesses(plan, parts, stamp);
    VarHandle.acquireFence();
    makeMisses(plan, plan.listMisses(), parts, stamp, claim);
  }

  private void checkGuesses(Plan plan, int parts, int stamp) {
    int[] ids = stack.ids;
    long[][] pages = branches.pages;
    for (int i = 0; i < plan.size; i++) {
      int id = ids[parts + i];
      long[] page = pages[id >>> Table.PAGE_BITS];
      int at = BranchTable.at(id);
      long differs = (page[at] ^ plan.norths[i]) | (page[at + 1] ^ plan.souths[i]);
      long memo = page[at + 2];
      ids[plan.places[i]] = Memo.result(memo);
      plan.misses[i] = Plan.isNonZero(differs | (Memo.stampOf(memo) ^ stamp));
    }
  }

  private void makeMisses(Plan plan, int count, int parts, int stamp, long claim) {
    makeRoom(count);
    for (int miss = 0; miss < count; miss++) {
      int i = plan.misses[miss];
      int found = branches.intern(plan.norths[i], plan.souths[i], claim, cursor);
      stack.ids[parts + i] = Math.abs(found);
      if (found < 0) {
        claims.pushInRoom(-found);
        waits.pushInRoom(-found);
        waits.pushInRoom(plan.places[i]);
      } else {
        await(found, plan.places[i], stamp, claim);
      }
    }
  }

  private void await(int id, int place, int stamp, long claim) {
    long memo = branches.memo(id);
    if (memo != claim && Memo.stampOf(memo) != stamp && branches.swapMemo(id, memo, claim)) {
      claims.pushInRoom(id);
    }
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
