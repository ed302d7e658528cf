package org.lifescope.engine.store;

import java.lang.invoke.VarHandle;
import org.lifescope.pattern.tree.Leaf;

/** Leaves as the four words of a {@link Leaf}. A leaf's id is minus its number. */
public final class LeafTable extends InternTable {
  LeafTable() {
    super(Leaf.WORDS);
  }

  public long word(int id, int word) {
    return pages[-id >>> PAGE_BITS][at(-id) + word];
  }

  /** Returns a word of a leaf, or of both layers of an overlay of leaves. */
  public long mergedWord(int id, int word, BranchTable branches) {
    if (id <= 0) {
      return word(id, word);
    }
    long layers = branches.north(id);
    return word(BranchTable.west(layers), word) | word(BranchTable.east(layers), word);
  }

  public void copy(int id, long[] words, int to) {
    long[] page = pages[-id >>> PAGE_BITS];
    int at = at(-id);
    words[to] = page[at];
    words[to + 1] = page[at + 1];
    words[to + 2] = page[at + 2];
    words[to + 3] = page[at + 3];
  }

  /** Returns the id of the leaf whose words start at {@code from}. */
  int intern(long[] words, int from, long hash, Cursor cursor) {
    if ((words[from] | words[from + 1] | words[from + 2] | words[from + 3]) == 0) {
      return 0;
    }
    int[] slots = index;
    int tag = tagOf(hash);
    int slot = slotOf(hash, slots);
    while (true) {
      int entry = slots[slot];
      if (entry == 0) {
        cursor.reserve(this, 1);
        int number = cursor.next;
        set(number, words[from], words[from + 1], words[from + 2], words[from + 3]);
        if (SLOTS.compareAndSet(slots, slot, 0, tag | number)) {
          return -cursor.next++;
        }
        set(number, 0, 0, 0, 0);
      } else if ((entry & ~numberMask) == tag && holds(entry ^ tag, words, from)) {
        return -(entry ^ tag);
      } else {
        slot = nextSlot(slot);
      }
    }
  }

  @Override
  long hashAt(long[] words, int at) {
    return hash(hash(words[at], words[at + 1]), hash(words[at + 2], words[at + 3]));
  }

  private boolean holds(int number, long[] words, int from) {
    VarHandle.acquireFence();
    long[] page = pages[number >>> PAGE_BITS];
    int at = at(number);
    long north = (page[at] ^ words[from]) | (page[at + 1] ^ words[from + 1]);
    long south = (page[at + 2] ^ words[from + 2]) | (page[at + 3] ^ words[from + 3]);
    return (north | south) == 0;
  }

  private void set(int number, long word0, long word1, long word2, long word3) {
    long[] page = pages[number >>> PAGE_BITS];
    int at = at(number);
    page[at] = word0;
    page[at + 1] = word1;
    page[at + 2] = word2;
    page[at + 3] = word3;
  }

  private static int at(int number) {
    return (number & PAGE_MASK) * Leaf.WORDS;
  }
}
