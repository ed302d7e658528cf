package org.lifescope.ui.commands;

import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.Tool;
import org.lifescope.explorer.study.Finder;
import org.lifescope.rule.Family;
import org.lifescope.rule.Rule;
import org.lifescope.script.Script;
import org.lifescope.session.State;
import org.lifescope.settings.Scrolling;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.system.FullScreen;

/** Says when each {@link Command} can be done, and when it shows as switched on. */
final class CommandStates {
  static final Setting<Boolean> GRAPH_SHOWN = Setting.of("graph", false);

  private final WindowContext context;
  private final Explorer explorer;
  private final Settings settings;
  private final FullScreen fullScreen;

  CommandStates(WindowContext context, FullScreen fullScreen) {
    this.context = context;
    this.fullScreen = fullScreen;
    explorer = context.explorer();
    settings = explorer.settings();
  }

  boolean isEnabled(Command command) {
    State state = context.state();
    Rule rule = state.universe().rule();
    Script script = state.document().script();
    return switch (command) {
      case UNDO -> state.timeline().undo() != null;
      case REDO -> state.timeline().redo() != null;
      case DROP_LATER_EDITS ->
          state.timeline().editedGenerations().stream()
              .anyMatch(edit -> edit.compareTo(state.present().generation()) > 0);
      case CUT,
          SELECT_NONE,
          SHRINK,
          CLEAR,
          CLEAR_OUTSIDE,
          RANDOM_FILL,
          FIT_SELECTION,
          FIND_CHANGE,
          FIND_EMPTY,
          KEEP_PART,
          ADVANCE_OUTSIDE,
          ADVANCE_OUTSIDE_BY_STEP ->
          state.selection() != null;
      case NUDGE_LEFT,
          NUDGE_RIGHT,
          NUDGE_UP,
          NUDGE_DOWN,
          ADVANCE_PART,
          ADVANCE_PART_BY_STEP,
          WIND_BACK,
          WIND_ON,
          WIND ->
          state.selection() != null || state.floating() != null;
      case NEXT_TAB, PREVIOUS_TAB -> context.workbench().tabs().size() > 1;
      case NEXT_COPY, PREVIOUS_COPY, SELECT_COPIES, REPLACE_COPIES -> {
        Finder.Findings found = explorer.finder().found();
        yield found != null && found.matches().count().signum() > 0;
      }
      case PREVIOUS_GENERATION, PREVIOUS_STEP, RESET ->
          !state.present().generation().equals(state.timeline().start());
      case PICK_TOOL, NEXT_STATE, PREVIOUS_STATE, STATE_PANEL -> rule.states() > 2;
      case TO_HISTORY, TO_SUPER, TO_TWO_STATES -> rule.base().isPresent();
      case KEEP_RULE -> rule.file().isPresent();
      case VIEW_BACK -> explorer.view().canGoBack();
      case VIEW_FORWARD -> explorer.view().canGoForward();
      case NEXT_POINT, PREVIOUS_POINT ->
          !script.pointsOfInterest().isEmpty() || script.opening().controls().addsLabels();
      case FIND_LABEL -> !script.annotations().isEmpty();
      case PLAY_TOUR -> !script.stops().isEmpty();
      case OPENING_VIEW -> script.stops().isEmpty();
      case SLOWER -> !state.speed().isSlowest();
      default -> true;
    };
  }

  boolean isOn(Command command) {
    return switch (command) {
      case DRAW_TOOL -> explorer.pointer().tool() == Tool.DRAW;
      case PICK_TOOL -> explorer.pointer().tool() == Tool.PICK;
      case SELECT_TOOL -> explorer.pointer().tool() == Tool.SELECT;
      case PAN_TOOL -> explorer.pointer().tool() == Tool.PAN;
      case RUN -> context.state().playing();
      case KEEP_DOUBLING -> context.state().speed().doubling();
      case AUTO_FIT -> explorer.view().isAutoFit();
      case FOLLOW -> explorer.view().isFollowing();
      case SIDE_BY_SIDE -> context.workbench().shown().size() > 1;
      case FORECAST -> settings.get(Setting.FORECAST);
      case OVERVIEW -> settings.get(Setting.OVERVIEW);
      case STATE_PANEL -> settings.get(Setting.STATE_PANEL);
      case TO_HISTORY -> context.universe().rule().family() == Family.HISTORY;
      case TO_SUPER -> context.universe().rule().family() == Family.SUPER;
      case GRID_LINES -> explorer.presentation().showsGridLines();
      case LABEL_TOOL -> explorer.pointer().tool() == Tool.LABEL;
      case LABELS -> settings.get(Setting.LABELS);
      case PLAY_TOUR -> explorer.presentation().tour().isPlaying();
      case ACTIVITY -> context.state().showsActivity();
      case GRAPH -> settings.get(GRAPH_SHOWN);
      case FULL_SCREEN -> fullScreen.isOn();
      case SCROLL_BY_DEVICE -> settings.get(Setting.SCROLLING) == Scrolling.BY_DEVICE;
      case SCROLL_ZOOMS -> settings.get(Setting.SCROLLING) == Scrolling.ZOOMS;
      case SCROLL_PANS -> settings.get(Setting.SCROLLING) == Scrolling.PANS;
      default -> false;
    };
  }
}
