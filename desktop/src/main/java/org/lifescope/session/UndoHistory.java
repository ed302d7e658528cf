package org.lifescope.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.editing.CarriedPart;
import org.lifescope.editing.Selection;
import org.lifescope.pattern.Universe;
import org.lifescope.script.comments.ScriptedDescription;
import org.lifescope.session.Timeline.Action;

/** The states of a {@link Timeline} that undo and redo return to. */
final class UndoHistory {
  private static final int MAX_ENTRIES = 5000;

  /** All that undo or redo restores. Universes share their nodes, so an entry is small. */
  record UndoEntry(
      Action action,
      Present present,
      List<Universe> baselines,
      @Nullable Selection selection,
      @Nullable CarriedPart carried,
      ScriptedDescription about) {}

  private final Deque<UndoEntry> undoable = new ArrayDeque<>();
  private final Deque<UndoEntry> redoable = new ArrayDeque<>();

  /** Keeps the state before an action, unless that action made the last change too. */
  void record(UndoEntry before) {
    if (undoable.isEmpty() || undoable.getLast().action() != before.action()) {
      undoable.addLast(before);
    }
    if (undoable.size() > MAX_ENTRIES) {
      undoable.removeFirst();
    }
    redoable.clear();
  }

  Optional<UndoEntry> nextUndo() {
    return Optional.ofNullable(undoable.peekLast());
  }

  Optional<UndoEntry> nextRedo() {
    return Optional.ofNullable(redoable.peekLast());
  }

  /** Takes the next entry of undo, and keeps the state that is being left for redo. */
  Optional<UndoEntry> undo(Function<Action, UndoEntry> left) {
    return move(undoable, redoable, left);
  }

  Optional<UndoEntry> redo(Function<Action, UndoEntry> left) {
    return move(redoable, undoable, left);
  }

  /** Returns the whole universes that the entries keep alive. */
  Stream<Universe> universes() {
    return Stream.concat(undoable.stream(), redoable.stream())
        .flatMap(
            entry -> Stream.concat(Stream.of(entry.present().whole()), entry.baselines().stream()));
  }

  /** Forgets the farthest third of redo or else of undo, and tells whether it found any. */
  boolean forgetSome() {
    return forgetOldest(redoable) || forgetOldest(undoable);
  }

  private static Optional<UndoEntry> move(
      Deque<UndoEntry> from, Deque<UndoEntry> to, Function<Action, UndoEntry> left) {
    Optional<UndoEntry> entry = Optional.ofNullable(from.pollLast());
    entry.ifPresent(taken -> to.addLast(left.apply(taken.action())));
    return entry;
  }

  private static boolean forgetOldest(Deque<UndoEntry> entries) {
    int count = (entries.size() + 1) / 3;
    for (int i = 0; i < count; i++) {
      entries.removeFirst();
    }
    return count > 0;
  }
}
