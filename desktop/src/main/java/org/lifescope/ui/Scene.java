package org.lifescope.ui;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.Pointer;
import org.lifescope.explorer.Tool;
import org.lifescope.explorer.messages.Frontend;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Question;
import org.lifescope.pattern.HeapFullException;
import org.lifescope.session.State;
import org.lifescope.settings.Settings;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Overlay;
import org.lifescope.ui.kit.PixelStage;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Toasts;
import org.lifescope.view.PlaneRenderer;

/** Joins the explorer to the widgets, which it builds afresh when the screen's scale changes. */
final class Scene implements Frontend, Disposable {
  private static final int LONGEST_TITLE = 255;

  private final SpriteBatch batch = new SpriteBatch();
  private final Stage stage = new PixelStage(batch);
  private final PlaneRenderer renderer = new PlaneRenderer();
  private final FullScreen fullScreen;
  private final Keyboard keyboard;
  private final Explorer explorer;
  private Shell shell;
  private Commands commands;
  private int opening;
  private boolean ranOutOfMemory;
  private String title = "";
  private @Nullable Sheet question;
  private final Deque<Question> questions = new ArrayDeque<>();

  Scene(Settings settings, FullScreen fullScreen) {
    this.fullScreen = fullScreen;
    explorer = new Explorer(this, settings);
    Pointer pointer = explorer.pointer();
    keyboard =
        new Keyboard(
            (WindowInput) Gdx.input, stage, () -> pointer.selection() != null, this::perform);
    build();
    Gdx.input.setInputProcessor(new InputMultiplexer(keyboard, stage));
  }

  private void build() {
    Look look = new Look(Machine.scale());
    shell =
        new Shell(
            look, stage, explorer, new FileDialogs(look, stage, fullScreen), new Toasts(look));
    commands = new Commands(shell, fullScreen);
    stage.clear();
    stage.addActor(new Frame(shell, commands, renderer));
  }

  Explorer explorer() {
    return explorer;
  }

  void perform(Command command) {
    commands.perform(command);
  }

  void focusLost() {
    keyboard.releaseAll();
    fullScreen.focusLost();
  }

  void resize(int width, int height) {
    stage.getViewport().update(width, height, true);
    wake();
  }

  void render() {
    try {
      reportLostFrame();
      rebuildIfRescaled();
      explorer.update();
      chooseToolOnOpening();
      askNext();
      updateTitle();
      shell.look().palette.setLight(explorer.theme().isLight());
      stage.act();
      ScreenUtils.clear(shell.look().palette.bar);
      stage.draw();
    } catch (HeapFullException | OutOfMemoryError e) {
      abandonFrame();
    }
  }

  private void rebuildIfRescaled() {
    if (Machine.scale() != shell.look().scale() && Overlay.top(stage).isEmpty()) {
      Look old = shell.look();
      build();
      old.dispose();
    }
  }

  /** Asks for no memory, since another thread may still be holding all of it. */
  private void abandonFrame() {
    ranOutOfMemory = true;
    if (batch.isDrawing()) {
      batch.setShader(null);
      batch.enableBlending();
      batch.end();
    }
    wake();
  }

  private void reportLostFrame() {
    if (ranOutOfMemory) {
      explorer.stop();
      shell.tell(
          Notice.Level.ERROR, "Out of memory. The run has stopped and the pattern is intact.");
      ranOutOfMemory = false;
    }
  }

  /** An empty pattern is there to be drawn on, and any other to be looked at. */
  private void chooseToolOnOpening() {
    State state = explorer.state();
    if (state.documentNumber() != opening) {
      opening = state.documentNumber();
      explorer.pointer().setTool(state.universe().pattern().isEmpty() ? Tool.DRAW : Tool.PAN);
    }
  }

  private void updateTitle() {
    State state = explorer.state();
    String name = state.document().name();
    String wanted =
        (state.unsaved() ? "*" : "")
            + name.substring(0, Math.min(name.length(), LONGEST_TITLE))
            + " - Lifescope";
    if (!wanted.equals(title)) {
      title = wanted;
      Gdx.graphics.setTitle(title.replaceAll("\\p{Cc}", " "));
    }
  }

  /** Puts the questions one at a time. */
  private void askNext() {
    if (!questions.isEmpty() && (question == null || !question.hasParent())) {
      question = QuestionSheet.of(shell.look(), questions.remove());
      question.show(stage);
    }
  }

  @Override
  public void wake() {
    Gdx.graphics.requestRendering();
  }

  @Override
  public void show(Notice notice) {
    shell.tell(notice.level(), notice.text());
  }

  @Override
  public void ask(Question question) {
    questions.removeIf(waiting -> waiting.title().equals(question.title()));
    questions.add(question);
  }

  @Override
  public void chooseSaveFile(Path suggestion, Consumer<Path> chosen) {
    shell
        .files()
        .save(
            suggestion,
            "The extension picks the format: .rle, .mc for huge patterns, .cells or .lif, each also with .gz.",
            chosen);
  }

  @Override
  public String clipboard() {
    return Objects.requireNonNullElse(Gdx.app.getClipboard().getContents(), "");
  }

  @Override
  public void setClipboard(String text) {
    Machine.setClipboard(text);
  }

  @Override
  public void dispose() {
    explorer.close();
    List.of(stage, batch, renderer, shell.look()).forEach(Disposable::dispose);
  }
}
