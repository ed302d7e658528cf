package org.lifescope.session;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;

/**
 * A document's present, the generations behind and ahead of it, and the changes that can be undone.
 *
 * <p>The <i>origins</i> are the universe as it was opened, then as it was left by the last edit in
 * each later generation. Every other universe follows from the origin before it, so checkpoints
 * only save time. Moving in time, either way, never changes the origins. Not safe for use by
 * several threads.
 */
public final class Timeline {
  private static final int MAX_UNDO_STEPS = 5000;
  private static final int MAX_ORIGINS = 500;
  private static final int FEW_CHECKPOINTS = 8;

  /** One thing that the user did. However often it changes the timeline, it is undone as one. */
  public static final class Action {
    private final String name;

    public Action(String name) {
      this.name = name;
    }
  }

  /**
   * What the time bar and the Edit menu show of a timeline.
   *
   * @param end the latest generation that has been reached
   * @param edits the generations after the start in which there was an edit
   * @param undo names what undo would take back, if anything
   */
  public record Outline(
      BigInteger start,
      BigInteger end,
      List<BigInteger> edits,
      @Nullable String undo,
      @Nullable String redo) {}

  /** All that undo or redo restores. Universes share their nodes, so an entry is small. */
  private record UndoEntry(
      Action action, Universe now, List<Universe> origins, @Nullable Box selection) {}

  private final Deque<UndoEntry> undoable = new ArrayDeque<>();
  private final Deque<UndoEntry> redoable = new ArrayDeque<>();
  private final Checkpoints checkpoints = new Checkpoints();

  private Universe now;
  private List<Universe> origins;
  private PopulationLog populations;
  private @Nullable Box selection;

  public Timeline(Universe start) {
    now = start;
    origins = List.of(start);
    populations = PopulationLog.EMPTY.with(start);
  }

  public Universe now() {
    return now;
  }

  public Universe start() {
    return origins.get(0);
  }

  /** Returns the universe as the latest edit left it, or as it was opened. */
  public Universe lastOrigin() {
    return origins.get(origins.size() - 1);
  }

  /** Returns the origin that the present follows from. */
  public Universe origin() {
    return origins.get(originsUpTo(now.generation()).size() - 1);
  }

  public @Nullable Box selection() {
    return selection;
  }

  /** Changes the selection, which undo restores but does not count as a step. */
  public void select(@Nullable Box selection) {
    this.selection = selection == null || selection.isEmpty() ? null : selection;
  }

  public PopulationLog populations() {
    return populations;
  }

  public Outline outline() {
    return new Outline(
        start().generation(),
        checkpoints.latest(now.generation().max(lastOrigin().generation())),
        origins.stream().skip(1).map(Universe::generation).toList(),
        undoable.isEmpty() ? null : undoable.getLast().action().name,
        redoable.isEmpty() ? null : redoable.getLast().action().name);
  }

  /** Replaces the present, and with it all that followed, by a universe of the same generation. */
  void edit(Action action, Universe edited) {
    if (edited.equals(now)) {
      return;
    }
    record(action);
    List<Universe> kept = new ArrayList<>(originsUpTo(now.generation().subtract(BigInteger.ONE)));
    kept.add(edited);
    show(edited, List.copyOf(kept.subList(Math.max(0, kept.size() - MAX_ORIGINS), kept.size())));
  }

  /** Returns the generations after the present in which there is an edit, in order. */
  public List<BigInteger> laterEdits() {
    return origins.stream()
        .map(Universe::generation)
        .filter(generation -> generation.compareTo(now.generation()) > 0)
        .toList();
  }

  void dropLaterEdits(Action action) {
    record(action);
    show(now, originsUpTo(now.generation()));
  }

  /** Returns the latest known universe that is not after a generation, or else the start. */
  Universe nearest(BigInteger generation) {
    return Stream.concat(Stream.of(now, checkpoints.floor(generation, start())), origins.stream())
        .filter(known -> known.generation().compareTo(generation) <= 0)
        .reduce(start(), (a, b) -> b.generation().compareTo(a.generation()) > 0 ? b : a);
  }

  /** Keeps a universe that follows from {@link #nearest}, without going there. */
  void remember(Universe universe) {
    checkpoints.add(universe);
  }

  /** Goes to a universe that follows from {@link #nearest}. */
  void moveTo(Action action, Universe universe) {
    if (!universe.generation().equals(now.generation())) {
      record(action);
      remember(universe);
      show(universe, origins);
    }
  }

  void undo() {
    move(undoable, redoable);
  }

  void redo() {
    move(redoable, undoable);
  }

  /** Returns every pattern that this timeline keeps alive. */
  public Set<Pattern> patterns() {
    Set<Pattern> patterns = new HashSet<>(checkpoints.patterns());
    patterns.add(now.pattern());
    origins.forEach(origin -> patterns.add(origin.pattern()));
    for (Deque<UndoEntry> entries : List.of(undoable, redoable)) {
      for (UndoEntry entry : entries) {
        patterns.add(entry.now().pattern());
        entry.origins().forEach(origin -> patterns.add(origin.pattern()));
      }
    }
    return patterns;
  }

  /**
   * Forgets some of the past, the least valuable first, and tells whether it found any. The
   * present, its origin and one step each of undo and redo always stay.
   */
  public boolean forgetSome() {
    return checkpoints.halve(FEW_CHECKPOINTS)
        || forgetOldest(redoable)
        || forgetOldest(undoable)
        || checkpoints.halve(0)
        || forgetOldestOrigins();
  }

  private static boolean forgetOldest(Deque<UndoEntry> entries) {
    int count = (entries.size() + 1) / 3;
    for (int i = 0; i < count; i++) {
      entries.removeFirst();
    }
    return count > 0;
  }

  private boolean forgetOldestOrigins() {
    int count = originsUpTo(now.generation()).size() / 2;
    origins = List.copyOf(origins.subList(count, origins.size()));
    return count > 0;
  }

  private void record(Action action) {
    if (undoable.isEmpty() || undoable.getLast().action() != action) {
      undoable.addLast(new UndoEntry(action, now, origins, selection));
    }
    if (undoable.size() > MAX_UNDO_STEPS) {
      undoable.removeFirst();
    }
    redoable.clear();
  }

  private void move(Deque<UndoEntry> from, Deque<UndoEntry> to) {
    UndoEntry entry = from.pollLast();
    if (entry != null) {
      to.addLast(new UndoEntry(entry.action(), now, origins, selection));
      selection = entry.selection();
      show(entry.now(), entry.origins());
    }
  }

  /** Checkpoints and populations from the first origin that differs on are no longer true. */
  private void show(Universe universe, List<Universe> newOrigins) {
    for (int i = 0; i < Math.max(origins.size(), newOrigins.size()); i++) {
      if (i >= origins.size() || i >= newOrigins.size() || origins.get(i) != newOrigins.get(i)) {
        forgetFrom(origins, i);
        forgetFrom(newOrigins, i);
        break;
      }
    }
    now = universe;
    origins = newOrigins;
    populations = populations.with(universe);
  }

  private void forgetFrom(List<Universe> changed, int index) {
    if (index < changed.size()) {
      checkpoints.forgetFrom(changed.get(index).generation());
      populations = populations.before(changed.get(index).generation());
    }
  }

  private List<Universe> originsUpTo(BigInteger generation) {
    return origins.stream().filter(o -> o.generation().compareTo(generation) <= 0).toList();
  }
}
