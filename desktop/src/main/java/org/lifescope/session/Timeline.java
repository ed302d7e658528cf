package org.lifescope.session;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.editing.CarriedPart;
import org.lifescope.editing.Selection;
import org.lifescope.engine.Crop;
import org.lifescope.graph.PopulationLog;
import org.lifescope.graph.PopulationLog.Sample;
import org.lifescope.graph.TimeAxis;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.Universe;
import org.lifescope.script.comments.ScriptedDescription;
import org.lifescope.session.UndoHistory.UndoEntry;

/**
 * A session's present, the generations behind and ahead of it, and the changes that can be undone.
 *
 * <p>The <i>baselines</i> are the universe as it was opened, then as it was left by the last edit
 * in each later generation. Every other universe follows from the baseline before it, so
 * checkpoints only save time. Moving in time, either way, never changes the baselines. Not safe for
 * use by several threads.
 */
public final class Timeline {
  private static final int MAX_BASELINES = 500;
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
   * @param editedGenerations the generations after the start in which there was an edit
   * @param undo names what undo would take back, if anything
   */
  public record Outline(
      BigInteger start,
      BigInteger end,
      List<BigInteger> editedGenerations,
      @Nullable String undo,
      @Nullable String redo) {}

  private final UndoHistory history = new UndoHistory();
  private final Checkpoints<Universe> checkpoints = new Checkpoints<>();
  private final Checkpoints<Crop> crops = new Checkpoints<>();

  private Present present;
  private List<Universe> baselines;
  private PopulationLog populations;
  private @Nullable Selection selection;
  private @Nullable CarriedPart carried;

  private ScriptedDescription about;

  public Timeline(Universe start, ScriptedDescription about) {
    this.about = about;
    present = Present.of(start);
    baselines = List.of(start);
    populations = PopulationLog.EMPTY.with(start);
  }

  public Present present() {
    return present;
  }

  public BigInteger generation() {
    return present.generation();
  }

  public Universe start() {
    return baselines.get(0);
  }

  /** Returns the universe as the latest edit left it, or as it was opened. */
  public Universe lastBaseline() {
    return baselines.get(baselines.size() - 1);
  }

  /** Returns the baseline that the present follows from. */
  public Universe baseline() {
    return baselineOf(generation());
  }

  /** Returns the baseline that a generation follows from, or else the start. */
  Universe baselineOf(BigInteger generation) {
    return baselines.get(Math.max(0, baselinesUpTo(generation).size() - 1));
  }

  List<Universe> baselines() {
    return baselines;
  }

  /** Returns the known universes that follow from the same baseline as the present. */
  public List<Universe> relatedUniverses() {
    Universe baseline = baseline();
    Stream<Universe> beforeLastAction =
        history.nextUndo().stream()
            .filter(entry -> entry.baselines() == baselines)
            .map(entry -> entry.present().whole());
    return Stream.of(beforeLastAction, Stream.of(baseline), checkpoints.stream())
        .flatMap(universes -> universes)
        .filter(universe -> baselineOf(universe.generation()) == baseline)
        .toList();
  }

  public KnownUniverses knownUniverses() {
    return new KnownUniverses(
        baselines, Stream.concat(checkpoints.stream(), Stream.of(present.whole())));
  }

  public @Nullable Selection selection() {
    return selection;
  }

  /** Changes the selection, which undo restores but does not count as a change. */
  public void select(@Nullable Selection selection) {
    this.selection = selection == null || selection.box().isEmpty() ? null : selection;
  }

  /** Returns the part that was last put down, unless the pattern or the selection has changed. */
  @Nullable CarriedPart carried() {
    if (carried != null && !carried.isHeldIn(present.whole().pattern(), selection)) {
      carried = null;
    }
    return carried;
  }

  void carry(@Nullable CarriedPart part) {
    carried = part;
  }

  /** Returns the description, which is the same in every generation. */
  public ScriptedDescription about() {
    return about;
  }

  /** Changes the description, as an action that can be undone. */
  void describe(Action action, ScriptedDescription changed) {
    record(action);
    about = changed;
  }

  public PopulationLog populations() {
    return populations;
  }

  /** Adds populations that were measured in this timeline's generations, to fill an axis. */
  public void addPopulations(List<Sample> samples, TimeAxis axis) {
    populations = populations.with(samples, axis);
  }

  public Outline outline() {
    return new Outline(
        start().generation(),
        crops.latest(checkpoints.latest(generation().max(lastBaseline().generation()))),
        baselines.stream().skip(1).map(Universe::generation).toList(),
        history.nextUndo().map(entry -> entry.action().name).orElse(null),
        history.nextRedo().map(entry -> entry.action().name).orElse(null));
  }

  /** Replaces the present, and with it all that followed, by a universe of the same generation. */
  void edit(Action action, Universe edited) {
    if (edited.equals(present.whole())) {
      return;
    }
    record(action);
    List<Universe> kept = new ArrayList<>(baselinesUpTo(generation().subtract(BigInteger.ONE)));
    kept.add(edited);
    setPresent(
        Present.of(edited),
        List.copyOf(kept.subList(Math.max(0, kept.size() - MAX_BASELINES), kept.size())));
  }

  /** Returns the generations after the present in which there is an edit, in order. */
  public List<BigInteger> laterEdits() {
    return baselines.stream()
        .map(Universe::generation)
        .filter(generation -> generation.compareTo(generation()) > 0)
        .toList();
  }

  void dropLaterEdits(Action action) {
    record(action);
    setPresent(present, baselinesUpTo(generation()));
  }

  /** Returns the latest known universe that is not after a generation, or else the start. */
  Universe nearest(BigInteger generation) {
    return Stream.concat(
            Stream.of(present.whole(), checkpoints.floor(generation).orElse(start())),
            baselines.stream())
        .filter(known -> known.generation().compareTo(generation) <= 0)
        .reduce(start(), (a, b) -> b.generation().compareTo(a.generation()) > 0 ? b : a);
  }

  /** Returns the latest crop that is not after a generation. */
  Optional<Crop> nearestCrop(BigInteger generation) {
    return crops.floor(generation);
  }

  /**
   * Keeps one of this timeline's universes, without going there. It shortens the present's lag if
   * it can.
   */
  public void remember(Universe universe) {
    checkpoints.add(universe.generation(), universe);
    setPresent(new Present(nearest(generation()), present.crop()), baselines);
    populations = populations.with(universe);
  }

  /** Keeps a crop of one of this timeline's universes. One of the present replaces its own. */
  void remember(Crop crop) {
    crops.add(crop.generation(), crop);
    if (crop.generation().equals(generation())) {
      present = new Present(present.whole(), crop);
    }
  }

  /** Goes to one of this timeline's universes. */
  void moveTo(Action action, Universe universe) {
    if (!universe.generation().equals(generation())) {
      leaveGeneration(action);
      present = Present.of(universe);
    }
    remember(universe);
  }

  /** Goes to the generation of a crop, and leaves the whole universe to catch up. */
  void moveTo(Action action, Crop crop) {
    if (!crop.generation().equals(generation())) {
      leaveGeneration(action);
      setPresent(new Present(nearest(crop.generation()), crop), baselines);
    }
    remember(crop);
  }

  /** Goes back to the generation that the whole universe has reached. */
  public void returnToWhole() {
    present = Present.of(present.whole());
  }

  void undo() {
    history.undo(this::entryFor).ifPresent(this::restore);
  }

  void redo() {
    history.redo(this::entryFor).ifPresent(this::restore);
  }

  /** Returns every pattern that this timeline keeps alive. */
  public Set<Pattern> patterns() {
    return Stream.of(
            Stream.of(present.whole()),
            baselines.stream(),
            checkpoints.stream(),
            crops.stream().map(Crop::universe),
            history.universes())
        .flatMap(universes -> universes.map(Universe::pattern))
        .collect(Collectors.toSet());
  }

  /**
   * Forgets some of the past, the least valuable first, and tells whether it found any. The
   * present, its baseline and one entry each of undo and redo always stay.
   */
  public boolean forgetSome() {
    return checkpoints.halve(FEW_CHECKPOINTS)
        || crops.halve(0)
        || history.forgetSome()
        || checkpoints.halve(0)
        || forgetOldestBaselines();
  }

  private boolean forgetOldestBaselines() {
    int count = baselinesUpTo(generation()).size() / 2;
    baselines = List.copyOf(baselines.subList(count, baselines.size()));
    return count > 0;
  }

  /** A mask picks out objects as they are now, so it does not outlast its generation. */
  private void leaveGeneration(Action action) {
    record(action);
    selection = selection == null || selection.mask() != null ? null : selection;
  }

  private void record(Action action) {
    history.record(entryFor(action));
  }

  private UndoEntry entryFor(Action action) {
    return new UndoEntry(action, present, baselines, selection, carried(), about);
  }

  private void restore(UndoEntry entry) {
    selection = entry.selection();
    carried = entry.carried();
    about = entry.about();
    setPresent(entry.present(), entry.baselines());
  }

  /**
   * Sets the present and the baselines, and forgets the checkpoints and populations that they
   * outdate.
   */
  private void setPresent(Present newPresent, List<Universe> newBaselines) {
    for (int i = 0; i < Math.max(baselines.size(), newBaselines.size()); i++) {
      if (i >= baselines.size()
          || i >= newBaselines.size()
          || baselines.get(i) != newBaselines.get(i)) {
        forgetFrom(baselines, i);
        forgetFrom(newBaselines, i);
        break;
      }
    }
    present = newPresent;
    baselines = newBaselines;
    populations = populations.with(present.whole());
  }

  private void forgetFrom(List<Universe> changed, int index) {
    if (index < changed.size()) {
      checkpoints.forgetFrom(changed.get(index).generation());
      crops.forgetFrom(changed.get(index).generation());
      populations = populations.before(changed.get(index).generation());
    }
  }

  private List<Universe> baselinesUpTo(BigInteger generation) {
    return baselines.stream().filter(o -> o.generation().compareTo(generation) <= 0).toList();
  }
}
