package org.lifescope.ui.commands;

import static java.math.BigInteger.ONE;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.lifescope.analysis.Needle;
import org.lifescope.editing.PasteMode;
import org.lifescope.explorer.Editor;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.Opening;
import org.lifescope.explorer.PartEditor;
import org.lifescope.explorer.Pointer;
import org.lifescope.explorer.Saving;
import org.lifescope.explorer.Tool;
import org.lifescope.explorer.Workbench;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.playback.ChangeSearch;
import org.lifescope.explorer.playback.Playback;
import org.lifescope.explorer.presenting.Presentation;
import org.lifescope.explorer.study.Finder;
import org.lifescope.library.Library;
import org.lifescope.navigation.Viewport;
import org.lifescope.pattern.Symmetry;
import org.lifescope.picture.Picture;
import org.lifescope.raster.Camera;
import org.lifescope.rule.Family;
import org.lifescope.script.Annotation;
import org.lifescope.settings.Scrolling;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.sheets.AppearanceSheet;
import org.lifescope.ui.sheets.BookmarkSheets;
import org.lifescope.ui.sheets.DetailsSheet;
import org.lifescope.ui.sheets.FilmSheet;
import org.lifescope.ui.sheets.LabelSheets;
import org.lifescope.ui.sheets.LibrarySheet;
import org.lifescope.ui.sheets.NumberSheets;
import org.lifescope.ui.sheets.PartSheets;
import org.lifescope.ui.sheets.PartsPalette;
import org.lifescope.ui.sheets.RuleSheet;
import org.lifescope.ui.sheets.SoupSheet;
import org.lifescope.ui.sheets.TourSheets;
import org.lifescope.ui.system.FullScreen;

/** What each {@link Command} does. */
public final class CommandActions {
  /** An arrow key pans by this share of the view's shorter side. */
  private static final double PAN_SHARE = 0.08;

  private final WindowContext context;
  private final Explorer explorer;
  private final Settings settings;
  private final FullScreen fullScreen;
  private final CommandStates states;

  public CommandActions(WindowContext context, FullScreen fullScreen) {
    this.fullScreen = fullScreen;
    this.context = context;
    this.states = new CommandStates(context, fullScreen);
    this.explorer = context.explorer();
    this.settings = explorer.settings();
  }

  public WindowContext context() {
    return context;
  }

  /** Returns the command as a button or a menu shows it. */
  public Choice choice(Command command) {
    return new Choice(
        command.label,
        command.icon,
        command.keyHint(UIUtils.isMac),
        () -> states.isEnabled(command),
        () -> isOn(command),
        () -> perform(command));
  }

  public boolean isOn(Command command) {
    return states.isOn(command);
  }

  /** Performs even a disabled command, since that state may lag behind keys that are typed fast. */
  public void perform(Command command) {
    actionOf(command).run();
    Hint.usedBy(command).ifPresent(hint -> hint.dismiss(settings));
    Gdx.graphics.requestRendering();
  }

  private Runnable actionOf(Command command) {
    Opening opening = explorer.opening();
    Saving saving = explorer.saving();
    Editor editor = explorer.editor();
    Playback playback = explorer.playback();
    Pointer pointer = explorer.pointer();
    Viewport view = explorer.view();
    Workbench tabs = context.workbench();
    PartEditor parts = explorer.parts();
    PartSheets partSheets = new PartSheets(context);
    NumberSheets numbers = new NumberSheets(context);
    Presentation presentation = explorer.presentation();
    return switch (command) {
      case NEW -> opening::openNew;
      case OPEN -> () -> context.files().open(settings.lastFolder(), opening::open);
      case OPEN_CLIPBOARD -> () -> opening.openClipboard(context.universe().rule());
      case LIBRARY -> () -> new LibrarySheet(context).show();
      case SOUP -> () -> SoupSheet.show(context);
      case SAVE -> saving::save;
      case SAVE_AS -> saving::saveAs;
      case EXPORT_PICTURE -> this::exportPicture;
      case EXPORT_FILM -> () -> new FilmSheet(context).show();
      case EXPORT_POPULATIONS -> () -> export(".csv", saving::exportPopulations);
      case NUMBERS -> numbers::showExactNumbers;
      case DETAILS -> () -> explorer.withWholeUniverse(whole -> DetailsSheet.show(context, whole));
      case NEW_TAB -> tabs::openTab;
      case DUPLICATE_TAB -> tabs::duplicate;
      case CLOSE_TAB -> () -> tabs.requestClose(explorer);
      case NEXT_TAB -> () -> tabs.selectNext(1);
      case PREVIOUS_TAB -> () -> tabs.selectNext(-1);
      case SIDE_BY_SIDE -> tabs::toggleBeside;
      case QUIT -> () -> tabs.requestQuit(Gdx.app::exit);

      case UNDO -> editor::undo;
      case REDO -> editor::redo;
      case DROP_LATER_EDITS -> editor::dropLaterEdits;
      case CUT -> explorer.clipboard()::cut;
      case COPY -> explorer.clipboard()::copy;
      case PASTE -> explorer.clipboard()::paste;
      case PASTE_MODE -> this::nextPasteMode;
      case PARTS -> () -> PartsPalette.toStamp(context);
      case FIND -> this::find;
      case NEXT_COPY -> () -> explorer.finder().step(1);
      case PREVIOUS_COPY -> () -> explorer.finder().step(-1);
      case SELECT_COPIES ->
          () -> withNeedle(needle -> parts.selectCopies(needle, explorer.finder().found()));
      case REPLACE_COPIES -> () -> withNeedle(needle -> PartsPalette.toReplace(context, needle));
      case DRAW_TOOL -> () -> pointer.setTool(Tool.DRAW);
      case PICK_TOOL -> () -> pointer.setTool(Tool.PICK);
      case NEXT_STATE -> () -> pointer.drawWith(pointer.drawingState() + 1);
      case PREVIOUS_STATE -> () -> pointer.drawWith(pointer.drawingState() - 1);
      case SELECT_TOOL -> () -> pointer.setTool(Tool.SELECT);
      case PAN_TOOL -> () -> pointer.setTool(Tool.PAN);

      case SELECT_ALL -> pointer::selectAll;
      case SELECT_NONE -> () -> pointer.select(null);
      case SHRINK -> editor::shrinkSelection;
      case CLEAR -> this::clear;
      case CLEAR_OUTSIDE -> editor::clearOutside;
      case RANDOM_FILL ->
          () ->
              editor.randomFill(
                  settings.get(Setting.FILL_PERCENT) / 100.0, Math.max(1, pointer.drawingState()));
      case FILL_DENSITY -> numbers::setFillDensity;
      case FLIP_LEFT_RIGHT -> () -> editor.transform(Symmetry.FLIP_LEFT_RIGHT);
      case FLIP_TOP_BOTTOM -> () -> editor.transform(Symmetry.FLIP_TOP_BOTTOM);
      case ROTATE_CLOCKWISE -> () -> editor.transform(Symmetry.ROTATE_CLOCKWISE);
      case ROTATE_ANTICLOCKWISE -> () -> editor.transform(Symmetry.ROTATE_ANTICLOCKWISE);

      case POSITION -> partSheets::setPosition;
      case KEEP_PART -> partSheets::keepPart;
      case NUDGE_LEFT -> () -> parts.nudge(-1, 0);
      case NUDGE_RIGHT -> () -> parts.nudge(1, 0);
      case NUDGE_UP -> () -> parts.nudge(0, -1);
      case NUDGE_DOWN -> () -> parts.nudge(0, 1);
      case ADVANCE_PART -> () -> parts.advance(false);
      case ADVANCE_PART_BY_STEP -> () -> parts.advance(true);
      case ADVANCE_OUTSIDE -> () -> parts.advanceOutside(false);
      case ADVANCE_OUTSIDE_BY_STEP -> () -> parts.advanceOutside(true);
      case WIND_BACK -> () -> parts.wind(ONE.negate());
      case WIND_ON -> () -> parts.wind(ONE);
      case WIND -> partSheets::wind;
      case FORECAST -> () -> toggle(Setting.FORECAST);
      case FORECAST_GENERATIONS -> partSheets::setForecast;

      case RUN -> this::runOrPause;
      case STOP -> explorer::stop;
      case NEXT_GENERATION -> playback::nextGeneration;
      case NEXT_STEP -> playback::step;
      case PREVIOUS_GENERATION -> playback::previousGeneration;
      case PREVIOUS_STEP -> playback::stepBack;
      case GO_TO_GENERATION -> numbers::goToGeneration;
      case RESET -> playback::reset;
      case FASTER -> playback::faster;
      case SLOWER -> playback::slower;
      case SPEED -> numbers::setStep;
      case KEEP_DOUBLING -> playback::toggleDoubling;
      case RULE -> () -> new RuleSheet(context).show();
      case TO_HISTORY -> () -> editor.convertTo(Family.HISTORY);
      case TO_SUPER -> () -> editor.convertTo(Family.SUPER);
      case TO_TWO_STATES -> () -> editor.convertTo(Family.TWO_STATE);
      case KEEP_RULE -> explorer.rules()::keepPresent;
      case IDENTIFY -> explorer.identification()::start;

      case FIND_CHANGE -> () -> playback.findChange(ChangeSearch.Goal.DIFFERENT);
      case FIND_EMPTY -> () -> playback.findChange(ChangeSearch.Goal.EMPTY);
      case ZOOM_IN -> () -> view.zoom(1);
      case ZOOM_OUT -> () -> view.zoom(-1);
      case FIT -> view::fit;
      case FIT_SELECTION -> view::fitSelection;
      case AUTO_FIT -> () -> view.setAutoFit(!view.isAutoFit());
      case FOLLOW -> explorer.identification()::toggleFollow;
      case ORIGIN -> view::goToOrigin;
      case GO_TO_CELL -> numbers::goToCell;
      case BUSY_PLACE -> explorer::goToBusyPlace;
      case VIEW_BACK -> view::back;
      case VIEW_FORWARD -> view::forward;
      case ADD_BOOKMARK -> new BookmarkSheets(context)::add;
      case BOOKMARKS -> new BookmarkSheets(context)::showAll;
      case NEXT_POINT -> () -> presentation.scenes().visitNext(1);
      case PREVIOUS_POINT -> () -> presentation.scenes().visitNext(-1);
      case LABEL_TOOL -> () -> pointer.setTool(Tool.LABEL);
      case LABELS -> () -> toggle(Setting.LABELS);
      case FIND_LABEL -> new LabelSheets(context)::search;
      case OPENING_VIEW -> this::setOpeningView;
      case ADD_STOP -> new TourSheets(context)::addStop;
      case STOPS -> new TourSheets(context)::showStops;
      case PLAY_TOUR -> presentation.tour()::playOrPause;
      case GUIDED_TOUR -> () -> tabs.open(Library.guidedTour());
      case OVERVIEW -> this::toggleOverview;
      case STATE_PANEL -> () -> toggle(Setting.STATE_PANEL);
      case GRID_LINES -> presentation::toggleGridLines;
      case ACTIVITY -> playback::toggleActivity;
      case GRAPH -> () -> toggle(CommandStates.GRAPH_SHOWN);
      case APPEARANCE -> () -> new AppearanceSheet(context).show();
      case FULL_SCREEN -> fullScreen::toggle;

      case SCALE_1 -> () -> view.zoomTo(0);
      case SCALE_2 -> () -> view.zoomTo(1);
      case SCALE_4 -> () -> view.zoomTo(2);
      case SCALE_8 -> () -> view.zoomTo(3);
      case SCALE_16 -> () -> view.zoomTo(4);
      case SCALE_32 -> () -> view.zoomTo(5);
      case PAN_LEFT -> () -> pan(-1, 0);
      case PAN_RIGHT -> () -> pan(1, 0);
      case PAN_UP -> () -> pan(0, -1);
      case PAN_DOWN -> () -> pan(0, 1);

      case SCROLL_BY_DEVICE -> () -> settings.set(Setting.SCROLLING, Scrolling.BY_DEVICE);
      case SCROLL_ZOOMS -> () -> settings.set(Setting.SCROLLING, Scrolling.ZOOMS);
      case SCROLL_PANS -> () -> settings.set(Setting.SCROLLING, Scrolling.PANS);

      case PALETTE -> () -> new CommandPalette(this).show();
      case HINTS -> () -> settings.set(Setting.USED_HINTS, List.of());
      case HELP -> () -> new HelpSheets(context).showKeys();
      case ABOUT -> () -> new HelpSheets(context).showAbout();
    };
  }

  /** While cells float, Enter places them, and during a tour it pauses that. */
  private void runOrPause() {
    if (context.state().floating() != null) {
      explorer.pointer().place();
    } else if (explorer.presentation().tour().isPlaying()) {
      explorer.presentation().tour().pause();
    } else {
      explorer.playback().runOrPause();
    }
  }

  /** With the label tool, the label or arrow under the pointer goes before the selection. */
  private void clear() {
    Annotation annotation = explorer.pointer().annotation();
    if (annotation != null) {
      explorer.presentation().editor().delete(annotation);
    } else {
      explorer.editor().clearInside();
    }
  }

  private void setOpeningView() {
    boolean hasTour = !context.state().document().script().stops().isEmpty();
    explorer.presentation().editor().setOpeningView();
    context.showNotice(
        Notice.Level.INFO,
        hasTour
            ? "A file with a tour opens at its first stop."
            : "Once saved, the file will open at this view.");
  }

  /** Finds the selected cells, or with no selection asks for a part. */
  private void find() {
    if (explorer.pointer().selection() == null) {
      PartsPalette.toFind(context);
    } else {
      explorer.finder().start("The selection", explorer.parts().needle(null));
    }
  }

  private void withNeedle(Consumer<Needle> action) {
    Finder.Sought sought = explorer.finder().sought();
    if (sought != null) {
      action.accept(sought.needle());
    }
  }

  private void exportPicture() {
    Picture picture = explorer.picture();
    export(".png", file -> explorer.saving().exportPicture(picture, file));
  }

  /** Asks where to save, and suggests the document's name with another extension. */
  private void export(String extension, Consumer<Path> write) {
    String name = context.state().document().stem() + extension;
    context.files().save(settings.lastFolder().resolve(name), "", write);
  }

  /** Returns a paste mode's name as the window shows it. */
  public static String labelOf(PasteMode mode) {
    return mode.name().charAt(0) + mode.name().substring(1).toLowerCase(Locale.ROOT);
  }

  private void nextPasteMode() {
    PasteMode mode = explorer.clipboard().mode().next();
    explorer.clipboard().setMode(mode);
    if (context.state().floating() == null) {
      context.showNotice(Notice.Level.INFO, "Paste mode: " + labelOf(mode));
    }
  }

  private void toggleOverview() {
    toggle(Setting.OVERVIEW);
    if (settings.get(Setting.OVERVIEW) && explorer.view().showsWholePattern()) {
      context.showNotice(
          Notice.Level.INFO, "The overview shows when part of the pattern is out of sight.");
    }
  }

  private void toggle(Setting<Boolean> setting) {
    settings.set(setting, !settings.get(setting));
  }

  private void pan(int right, int down) {
    Camera camera = explorer.view().camera();
    long pixels = Math.round(PAN_SHARE * Math.min(camera.width(), camera.height()));
    explorer.view().glide((double) -right * pixels, (double) -down * pixels);
  }
}
