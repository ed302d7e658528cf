package org.lifescope.ui.sheets;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.Explorer;
import org.lifescope.film.FilmLook;
import org.lifescope.film.FilmOptions;
import org.lifescope.film.files.FilmFormat;
import org.lifescope.raster.Camera;
import org.lifescope.script.Viewpoint;
import org.lifescope.session.Speed;
import org.lifescope.settings.Setting;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.InputField;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Skin;

/** Asks what to film, at which size and in which format, and then where to save it. */
public final class FilmSheet {
  private enum Subject {
    TOUR("The tour"),
    VIEW("This view"),
    PATTERN("The whole pattern");
    private final String label;

    Subject(String label) {
      this.label = label;
    }
  }

  private final WindowContext context;
  private final Explorer explorer;
  private final Skin skin;
  private final InputField width;
  private final InputField height;
  private final InputField rate;
  private final InputField frames;
  private final InputField step;
  private Subject subject;
  private FilmFormat format = FilmFormat.GIF;
  private boolean follows;

  public FilmSheet(WindowContext context) {
    this.context = context;
    explorer = context.explorer();
    skin = context.skin();
    Camera view = explorer.view().inPoints(explorer.view().camera());
    // A video's sides must be even.
    width = skin.field("Width", view.width() & ~1);
    height = skin.field("Height", view.height() & ~1);
    rate = skin.field("Frames a second", "");
    frames = skin.field("Frames", "");
    step =
        skin.field(
            "Generations in a step",
            context.state().speed().step().equals(BigInteger.ONE)
                ? ""
                : context.state().speed().stepAsTyped());
    subject = context.state().document().script().hasEventfulTour() ? Subject.TOUR : Subject.VIEW;
    follows = explorer.view().isFollowing();
  }

  public void show() {
    List<Subject> subjects =
        subject == Subject.TOUR
            ? List.of(Subject.values())
            : List.of(Subject.VIEW, Subject.PATTERN);
    Sheet sheet = context.sheet("Export a film", 480);
    sheet
        .add(ToggleRow.oneOf(skin, subjects, each -> each.label, () -> subject, this::choose))
        .fields(width, height, rate)
        .fields(frames, step);
    rate.setMessageText("Automatic");
    frames.setMessageText("The tour, or one period");
    choose(subject);
    Choice follow =
        new Choice(
            "Hold a spaceship still",
            null,
            "",
            () -> subject != Subject.TOUR,
            () -> follows && subject != Subject.TOUR,
            () -> follows = !follows);
    sheet
        .add(ToggleRow.of(skin, List.of(follow)))
        .note(
            "A film that is no tour starts with the generation on screen. One period of a whole spaceship always holds it still.")
        .add(
            ToggleRow.oneOf(
                skin,
                List.of(FilmFormat.values()),
                FilmSheet::labelOf,
                () -> format,
                chosen -> format = chosen))
        .note("MP4 and WebM need ffmpeg.")
        .ask("Export…", this::chooseFile);
  }

  private void choose(Subject chosen) {
    subject = chosen;
    step.setDisabled(chosen == Subject.TOUR);
    step.setColor(1, 1, 1, chosen == Subject.TOUR ? 0.4f : 1);
    step.setMessageText(chosen == Subject.TOUR ? "As in the tour" : "Automatic");
  }

  private void chooseFile() {
    FilmOptions options = options();
    Path suggestion =
        explorer
            .settings()
            .lastFolder()
            .resolve(context.state().document().stem() + format.extension());
    context.files().save(suggestion, "", out -> start(options, out));
  }

  private void start(FilmOptions options, Path out) {
    Runnable start = () -> explorer.filmExport().start(options, out);
    FilmFormat.firstNumberedFile(out)
        .ifPresentOrElse(
            first -> context.files().confirmReplacing(first, agreed -> start.run()), start);
  }

  private FilmOptions options() {
    int across = (int) width.numberBetween(1, FilmOptions.MAX_SIDE);
    int down = (int) height.numberBetween(1, FilmOptions.MAX_SIDE);
    boolean isTour = subject == Subject.TOUR;
    BigInteger generations =
        isTour || step.getText().isBlank() ? null : Speed.DEFAULT.withStep(step.number()).step();
    return new FilmOptions(
        across,
        down,
        new FilmLook(
            explorer.theme(),
            explorer.presentation().showsGridLines(),
            explorer.settings().get(Setting.LABELS)),
        isTour ? null : BigInteger.ZERO,
        generations,
        optional(frames, FilmOptions.MAX_FRAMES),
        optional(rate, FilmOptions.MAX_FRAMES_PER_SECOND),
        subject == Subject.VIEW ? viewAt(across, down) : Viewpoint.NONE,
        follows && !isTour);
  }

  /** Returns the view that shows as much as the window does, at another size. */
  private Viewpoint viewAt(int across, int down) {
    Camera view = explorer.view().destination();
    double factor =
        Math.min(
            (double) across / Math.max(1, view.width() & ~1),
            (double) down / Math.max(1, view.height() & ~1));
    return Viewpoint.of(view.withScaleLog2(view.scaleLog2() + Math.log(factor) / Math.log(2)));
  }

  private static @Nullable Integer optional(InputField field, int most) {
    return field.getText().isBlank() ? null : (int) field.numberBetween(1, most);
  }

  private static String labelOf(FilmFormat format) {
    return switch (format) {
      case GIF, MP4 -> format.name();
      case PNG -> "Numbered PNGs";
      case WEBM -> "WebM";
    };
  }
}
