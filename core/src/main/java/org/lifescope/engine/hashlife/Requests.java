package org.lifescope.engine.hashlife;

import java.lang.invoke.VarHandle;
import org.lifescope.engine.store.BranchTable;
import org.lifescope.engine.store.IntStack;
import org.lifescope.engine.store.LookupBatch;
import org.lifescope.engine.store.Memo;

/**
 * Gets results for one worker's tasks, by the protocol that {@link Memo} describes.
 *
 * <p>A result that is known is written to its address at once. Otherwise the address awaits a task:
 * the one that this worker already has for the branch, a new one that claims the branch, or, if
 * another worker has the claim, a new one that only <i>watches</i> the memo for the answer.
 */
final class Requests {
  private final BranchTable branches;
  private final Tasks tasks;
  private final IntStack fresh;
  private final IntStack watching = new IntStack();
  private Step step = new Step(0, false, false);
  private long claimant;
  private int nextWatched;

  private long answered;

  Requests(BranchTable branches, Tasks tasks) {
    this.branches = branches;
    this.tasks = tasks;
    fresh = tasks.ready(Tasks.FRESH);
  }

  /** Starts on a step, with no tasks. */
  void begin(Step step, long claimant) {
    this.step = step;
    this.claimant = claimant;
    watching.size = 0;
    tasks.clear();
  }

  /** Counts the results that this worker has worked out. */
  long answered() {
    return answered;
  }

  /** Asks for the result of a branch, to be written to an address now or later. */
  void ask(int id, int level, int address) {
    long memo = branches.memo(id);
    VarHandle.acquireFence();
    if (id == 0 || Memo.stampOf(memo) == step.stampAt(level)) {
      tasks.ints[address] = Memo.result(memo);
    } else {
      awaitClaim(id, level, address, memo);
    }
  }

  /** Makes the lookups of a batch. Each is of a part one level below the task that it is for. */
  void askAll(LookupBatch batch) {
    for (int i = 0, left = batch.answerKnown(tasks.ints); i < left; i++) {
      int address = batch.address(i);
      boolean wantsId = batch.wantsId(i);
      int id = batch.intern(i, wantsId ? 0 : claimant | tasks.next());
      int level = tasks.level(Tasks.taskOf(address)) - 1;
      if (wantsId) {
        tasks.ints[address] = Math.abs(id);
      } else if (id > 0) {
        ask(id, level, address);
      } else {
        // The branch is new, and was published with a claim for the task that is created here.
        int task = tasks.create(-id, level);
        fresh.push(task);
        tasks.await(address, task);
      }
    }
  }

  private void awaitClaim(int id, int level, int address, long memo) {
    if (Memo.isClaimedBy(memo, claimant)) {
      tasks.await(address, Memo.taskOf(memo));
      return;
    }
    int task = tasks.create(id, level);
    boolean claimed =
        !Memo.isClaimedInAttemptOf(memo, claimant) && branches.swapMemo(id, memo, claimant | task);
    (claimed ? fresh : watching).push(task);
    tasks.await(address, task);
  }

  /** Records a task's result for every worker, and ends the task. */
  void answer(int task, int result) {
    VarHandle.releaseFence();
    branches.setMemo(tasks.node(task), Memo.of(step.stampAt(tasks.level(task)), result));
    tasks.finish(task, result);
    answered++;
  }

  /** Leaves a fresh task's branch to another worker, and watches for its result. */
  void watch(int task) {
    watching.push(task);
  }

  /** Takes on a branch that another worker has claimed and given away. */
  void adopt(int id, int level) {
    tasks.reserve(1);
    int task = tasks.create(id, level);
    branches.setMemo(id, claimant | task);
    fresh.push(task);
  }

  /** Looks at every watched branch, and tells whether any was answered. */
  boolean checkAllWatched() {
    nextWatched = 0;
    return checkWatched(watching.size);
  }

  /** Looks at up to this many watched branches, in turn, and tells whether any was answered. */
  boolean checkWatched(int most) {
    int before = watching.size;
    for (int left = Math.min(most, watching.size); left > 0; left--) {
      nextWatched = (nextWatched == 0 ? watching.size : Math.min(nextWatched, watching.size)) - 1;
      int task = watching.items[nextWatched];
      long memo = branches.memo(tasks.node(task));
      VarHandle.acquireFence();
      if (Memo.stampOf(memo) == step.stampAt(tasks.level(task))) {
        watching.items[nextWatched] = watching.pop();
        tasks.finish(task, Memo.result(memo));
      }
    }
    return watching.size < before;
  }
}
