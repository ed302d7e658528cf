package org.lifescope.engine.hashlife;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.lifescope.engine.store.IntStack;
import org.lifescope.engine.store.Roots;

/**
 * The branches whose results one worker is working out. A <i>task</i> is what a stack frame is to
 * plain recursion: 16 ints of one array, known by their offset. It goes through these stages:
 *
 * <pre>
 * FRESH --+-- FIRST_HALF --+-- SECOND_HALF ---+-- JOIN
 *         +-- BASE         +-- CENTRES -------+
 *         +-- OVERLAY      +-- LEAF_CENTRES --+
 * </pre>
 *
 * <p>Its first nine ints are <i>slots</i> for the results of its parts: the four quadrants in
 * reading order, then the north, west, centre, east and south part. An <i>address</i> is the offset
 * of a slot. Until its result comes, a slot links to the next address that awaits the same task, so
 * waiting takes no memory. A task that awaits nothing is on the ready stack of its stage.
 */
final class Tasks implements Roots {
  static final int SLOTS = 9;

  // The stages, each with what a task has when it is ready for that stage.
  static final int FRESH = 0; // Only its claim. It may still be handed to another worker.
  static final int FIRST_HALF = 1; // Its four quadrants.
  static final int SECOND_HALF = 2; // Nine results, half way through a full step.
  static final int CENTRES = 3; // Nine results, at the end of a shorter step.
  static final int LEAF_CENTRES = 4; // The same, where the results are leaves.
  static final int JOIN = 5; // The four quadrants of its result.
  static final int BASE = 6; // Four leaves, for the kernel.
  static final int OVERLAY = 7; // The results of its two layers.
  static final int DONE = 8; // The root's result. Such a task stands for the caller.

  // The ints of a task that follow its slots.
  private static final int NODE = 9;
  private static final int LEVEL = 10;
  private static final int NEXT_STAGE = 11;
  private static final int AWAITED = 12; // A bit for each slot that awaits its result.
  private static final int WAITERS = 13; // The first address that awaits this task, or 0.
  private static final int SIZE = 16;

  /** The array is replaced when it grows, which only {@link #reserve} makes it do. */
  int[] ints = new int[64 * SIZE];

  private final IntStack[] ready = new IntStack[DONE + 1];

  /** Unused tasks are linked through WAITERS. Offset 0 is never a task. */
  private int firstUnused;

  private int end = SIZE;
  private int count;

  Tasks() {
    Arrays.setAll(ready, stage -> new IntStack());
  }

  static int taskOf(int address) {
    return address & -SIZE;
  }

  IntStack ready(int stage) {
    return ready[stage];
  }

  boolean isEmpty() {
    return count == 0;
  }

  int node(int task) {
    return ints[task + NODE];
  }

  int level(int task) {
    return ints[task + LEVEL];
  }

  /** Makes sure that this many tasks can be created without replacing {@link #ints}. */
  void reserve(int more) {
    if (end + more * SIZE > ints.length) {
      ints = Arrays.copyOf(ints, 2 * (end + more * SIZE));
    }
  }

  /** Returns the task that {@link #create} will return next. */
  int next() {
    return firstUnused != 0 ? firstUnused : end;
  }

  /** Creates a task that is on no stack. Its slots are undefined until it leaves {@link #FRESH}. */
  int create(int node, int level) {
    int task = firstUnused;
    if (task != 0) {
      firstUnused = ints[task + WAITERS];
    } else {
      task = end;
      end += SIZE;
    }
    ints[task + NODE] = node;
    ints[task + LEVEL] = level;
    ints[task + NEXT_STAGE] = FRESH;
    ints[task + WAITERS] = 0;
    count++;
    return task;
  }

  /** Makes an address await a task's result. */
  void await(int address, int task) {
    ints[address] = ints[task + WAITERS];
    ints[task + WAITERS] = address;
    ints[taskOf(address) + AWAITED] |= 1 << (address & (SIZE - 1));
  }

  /** Moves a task on to a stage, at once or when all that it awaits has come. */
  void moveTo(int task, int stage) {
    ints[task + NEXT_STAGE] = stage;
    if (ints[task + AWAITED] == 0) {
      ready[stage].push(task);
    }
  }

  /** Hands a task's result to the addresses that await it, and ends the task. */
  void finish(int task, int result) {
    int[] all = ints;
    for (int address = all[task + WAITERS]; address != 0; ) {
      int nextAddress = all[address];
      int waiter = taskOf(address);
      all[address] = result;
      if ((all[waiter + AWAITED] ^= 1 << (address & (SIZE - 1))) == 0) {
        ready[all[waiter + NEXT_STAGE]].push(waiter);
      }
      address = nextAddress;
    }
    all[task + NODE] = 0;
    all[task + WAITERS] = firstUnused;
    firstUnused = task;
    count--;
  }

  /** Drops every task. */
  void clear() {
    Arrays.fill(ints, 0, end, 0);
    for (IntStack stack : ready) {
      stack.size = 0;
    }
    firstUnused = 0;
    end = SIZE;
    count = 0;
  }

  /** Returns the highest level of a task that is in the second half of a full step, or 0. */
  int highestSecondHalf(Step step) {
    int highest = 0;
    for (int task = SIZE; task < end; task += SIZE) {
      if (node(task) != 0 && ints[task + NEXT_STAGE] == JOIN && step.isFullAt(level(task))) {
        highest = Math.max(highest, level(task));
      }
    }
    return highest;
  }

  @Override
  public void replaceAll(IntUnaryOperator newId) {
    for (int task = SIZE; task < end; task += SIZE) {
      if (node(task) != 0) {
        ints[task + NODE] = newId.applyAsInt(node(task));
        for (int slot = 0; slot < slotsInUse(ints[task + NEXT_STAGE]); slot++) {
          if ((ints[task + AWAITED] >> slot & 1) == 0) {
            ints[task + slot] = newId.applyAsInt(ints[task + slot]);
          }
        }
      }
    }
  }

  private static int slotsInUse(int stage) {
    return switch (stage) {
      case FRESH, BASE -> 0;
      case DONE -> 1;
      case OVERLAY -> 2;
      case FIRST_HALF, JOIN -> 4;
      default -> SLOTS;
    };
  }
}
