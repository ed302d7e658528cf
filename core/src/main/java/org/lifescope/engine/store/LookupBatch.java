package org.lifescope.engine.store;

import static org.lifescope.engine.store.BranchTable.between;
import static org.lifescope.engine.store.BranchTable.pair;

import java.lang.invoke.VarHandle;

/**
 * Branches that one thread looks up together. Each lookup has an <i>address</i> in an array of
 * answers, and a stamp that tells what is wanted: the branch's result for that step, or just its
 * id.
 *
 * <p>This is the hottest code in the engine. Five lookups in six find the branch and its result, so
 * {@link #answerKnown} does those in short loops that never branch on what they read. One finds the
 * slots, one picks a candidate record from each, and one checks the candidates and copies the
 * answers. The processor then overlaps the cache misses, which makes each about ten times cheaper.
 * The remaining lookups are left for the caller to {@link #intern} one by one.
 */
public final class LookupBatch {
  /** The stamp that asks for a branch's own id. */
  public static final int ID = -1;

  /** A lookup is its north pair, its south pair, and its stamp paired with its address. */
  private static final int WIDTH = 3;

  private final NodeFactory factory;
  private final BranchTable branches;
  private final long[] lookups;
  private final int[] lowHashes;

  /** Holds each lookup's slot, and then the record that it probably wants. */
  private final int[] candidates;

  private final int[] unanswered;
  private int size;

  /** Keeps the compiler from dropping the loads that only fill the cache. */
  @SuppressWarnings("unused")
  private int sink;

  public LookupBatch(NodeFactory factory, int capacity) {
    this.factory = factory;
    branches = factory.branches;
    lookups = new long[WIDTH * (capacity + 1)];
    lowHashes = new int[capacity];
    candidates = new int[capacity];
    unanswered = new int[capacity];
  }

  public void clear() {
    size = 0;
  }

  /** Adds a branch unless it is empty, so the caller must have set its answer to 0. */
  public void add(long north, long south, int stamp, int address) {
    int at = WIDTH * size;
    lookups[at] = north;
    lookups[at + 1] = south;
    lookups[at + 2] = pair(stamp, address);
    size += isNotZero(north | south);
  }

  /**
   * Adds the north, west, centre, east and south part of the branch that has these quadrants, none
   * of them an overlay, for the five addresses from {@code address} on.
   */
  public void addStraddlingParts(int nw, int ne, int sw, int se, int stamp, int address) {
    long nwNorth = branches.north(nw);
    long nwSouth = branches.south(nw);
    long neNorth = branches.north(ne);
    long neSouth = branches.south(ne);
    long swNorth = branches.north(sw);
    long swSouth = branches.south(sw);
    long seNorth = branches.north(se);
    long seSouth = branches.south(se);
    long upperMiddle = between(nwSouth, neSouth);
    long lowerMiddle = between(swNorth, seNorth);
    add(between(nwNorth, neNorth), upperMiddle, stamp, address);
    add(nwSouth, swNorth, stamp, address + 1);
    add(upperMiddle, lowerMiddle, stamp, address + 2);
    add(neSouth, seNorth, stamp, address + 3);
    add(lowerMiddle, between(swSouth, seSouth), stamp, address + 4);
  }

  /**
   * Writes the answers that are easily found, and returns how many lookups are left. Those are then
   * numbered from 0, and their addresses hold rubbish.
   */
  public int answerKnown(int[] answers) {
    factory.countLookups(size);
    findSlots();
    int sum = branches.touchSlots(candidates, size);
    pickCandidates();
    VarHandle.acquireFence();
    sink = sum + branches.touchRecords(candidates, size);
    int left = readCandidates(answers);
    VarHandle.acquireFence();
    return left;
  }

  private void findSlots() {
    long[] all = lookups;
    int[] slots = branches.index;
    int[] found = candidates;
    int[] hashes = lowHashes;
    for (int i = 0, count = size; i < count; i++) {
      long hash = InternTable.hash(all[WIDTH * i], all[WIDTH * i + 1]);
      found[i] = InternTable.slotOf(hash, slots);
      hashes[i] = (int) hash;
    }
  }

  /** Picks, from each lookup's slot and the next, the record that has its tag, or else 0. */
  private void pickCandidates() {
    int[] slots = branches.index;
    int[] found = candidates;
    int[] hashes = lowHashes;
    int mask = branches.numberMask;
    for (int i = 0, count = size; i < count; i++) {
      // Without its tag an entry is a small number. The flipped sign makes the minimum unsigned.
      int tag = (hashes[i] & ~mask) ^ Integer.MIN_VALUE;
      int least = Math.min(slots[found[i]] ^ tag, slots[found[i] + 1] ^ tag) ^ Integer.MIN_VALUE;
      found[i] = least & (isNotZero(least & ~mask) - 1);
    }
  }

  /** Writes every candidate's answer, and lists those that had the wrong quadrants or stamp. */
  private int readCandidates(int[] answers) {
    long[] all = lookups;
    long[][] pages = branches.pages;
    int[] found = candidates;
    int[] left = unanswered;
    int leftCount = 0;
    for (int i = 0, count = size; i < count; i++) {
      int id = found[i];
      long[] page = pages[id >>> InternTable.PAGE_BITS];
      int at = BranchTable.at(id);
      long wanted = all[WIDTH * i + 2];
      long memo = page[at + 2];
      long wantsId = wanted >> 63;
      long differences = (page[at] ^ all[WIDTH * i]) | (page[at + 1] ^ all[WIDTH * i + 1]);
      differences |= ((memo & ~Memo.REUSED) ^ wanted) >>> 32 & ~wantsId;
      answers[(int) wanted] = (int) (memo ^ ((memo ^ id) & wantsId));
      left[leftCount] = i;
      leftCount += isNotZero(differences);
    }
    return leftCount;
  }

  public int address(int number) {
    return (int) lookups[WIDTH * unanswered[number] + 2];
  }

  public boolean wantsId(int number) {
    return lookups[WIDTH * unanswered[number] + 2] < 0;
  }

  /** Makes a lookup that was left. Returns the id, or minus the id if it added the branch. */
  public int intern(int number, long memo) {
    long north = lookups[WIDTH * unanswered[number]];
    long south = lookups[WIDTH * unanswered[number] + 1];
    return branches.intern(
        north, south, InternTable.hash(north, south), memo, factory.branchCursor);
  }

  /** Marks the results that were found as reused, where their branches have ids below a bound. */
  public void markReuse(int oldIdLimit) {
    for (int i = 0; i < size; i++) {
      branches.markReused(candidates[i], (int) (lookups[WIDTH * i + 2] >> 32), oldIdLimit);
    }
  }

  private static int isNotZero(long bits) {
    return (int) ((bits | -bits) >>> 63);
  }
}
