package org.lifescope.ui;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Graphics;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3WindowAdapter;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.Workbench;
import org.lifescope.explorer.messages.Frontend;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Question;
import org.lifescope.format.Format;
import org.lifescope.pattern.HeapFullException;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;
import org.lifescope.text.Printable;
import org.lifescope.ui.bars.WindowLayout;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.commands.CommandActions;
import org.lifescope.ui.context.FileDialogs;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.input.Keyboard;
import org.lifescope.ui.input.PixelStage;
import org.lifescope.ui.kit.Modal;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Skin;
import org.lifescope.ui.kit.Toasts;
import org.lifescope.ui.sheets.QuestionSheet;
import org.lifescope.ui.system.Display;
import org.lifescope.ui.system.FullScreen;
import org.lifescope.ui.system.NativeWindow;
import org.lifescope.ui.system.WindowSystem;
import org.lifescope.view.PlaneRenderer;

/**
 * Joins the workbench to the widgets. A frame is drawn only after input or {@link #wake}. It begins
 * by updating the tabs, and the widgets then read from those what they show. When the screen's
 * scale or the tabs on screen change, the widgets are built afresh.
 */
final class WindowFrontend extends Lwjgl3WindowAdapter implements Frontend {
  private static final int MAX_TITLE_CHARS = 255;

  final Workbench workbench;
  private final SpriteBatch batch = new SpriteBatch();
  private final Stage stage = new PixelStage(batch);
  private final PlaneRenderer renderer = new PlaneRenderer();
  private final PlaneRenderer besideRenderer = new PlaneRenderer();
  private final NativeWindow window = NativeWindow.current();
  private final FullScreen fullScreen = new FullScreen(window, WindowSystem.current());
  private final Keyboard keyboard;
  private WindowContext context;
  private CommandActions commands;
  private List<Explorer> shownTabs = List.of();
  private boolean ranOutOfMemory;
  private String title = "";
  private @Nullable Sheet question;
  private final Deque<Question> questions = new ArrayDeque<>();

  WindowFrontend(Settings settings, List<Path> ruleFolders) {
    workbench = new Workbench(this, settings, ruleFolders);
    keyboard = new Keyboard(stage, () -> workbench.front().pointer(), this::perform);
    buildWidgets(newContext());
    Gdx.input.setInputProcessor(new InputMultiplexer(keyboard, stage));
    ((Lwjgl3Graphics) Gdx.graphics).getWindow().setWindowListener(this);
    // Resizing may draw a frame at once, which must wait until this object is complete.
    Gdx.app.postRunnable(window::fitShown);
  }

  private WindowContext newContext() {
    Skin skin = new Skin(Display.scale());
    FileDialogs files = new FileDialogs(skin, stage, fullScreen);
    return new WindowContext(skin, stage, workbench, workbench.front(), files, new Toasts(skin));
  }

  private void buildWidgets(WindowContext newContext) {
    context = newContext;
    commands = new CommandActions(context, fullScreen);
    shownTabs = workbench.shown();
    stage.clear();
    stage.addActor(
        new WindowLayout(
            commands,
            new PlaneWidget(context, renderer),
            renderer,
            tab -> new PlaneWidget(context.forTab(tab), besideRenderer)));
  }

  /** Keys may come faster than frames, and each must go to the tab that is then in front. */
  private void perform(Command command) {
    rebuildIfOutdated();
    commands.perform(command);
  }

  void resize(int width, int height) {
    stage.getViewport().update(width, height, true);
    if (!window.isFullScreen() && !window.isMaximized()) {
      context.explorer().settings().set(Setting.WINDOW_WIDTH, Math.round(width / Display.scale()));
      context
          .explorer()
          .settings()
          .set(Setting.WINDOW_HEIGHT, Math.round(height / Display.scale()));
    }
    wake();
  }

  void render() {
    try {
      reportAbandonedFrame();
      workbench.update();
      rebuildIfOutdated();
      askNextQuestion();
      updateTitle();
      context.skin().palette.setLight(context.explorer().theme().isLight());
      stage.act();
      ScreenUtils.clear(context.skin().palette.bar);
      stage.draw();
    } catch (HeapFullException | OutOfMemoryError e) {
      abandonFrame();
    }
  }

  private void rebuildIfOutdated() {
    if (Modal.top(stage).isPresent()) {
      return;
    }
    if (Display.scale() != context.skin().scale()) {
      Skin old = context.skin();
      buildWidgets(newContext());
      old.dispose();
    } else if (context.explorer() != workbench.front() || !shownTabs.equals(workbench.shown())) {
      buildWidgets(context.forTab(workbench.front()));
    }
  }

  /**
   * Recovers from a frame that ran out of memory. It allocates nothing, since another thread may
   * still be holding all of it.
   */
  private void abandonFrame() {
    ranOutOfMemory = true;
    if (batch.isDrawing()) {
      batch.setShader(null);
      batch.enableBlending();
      batch.end();
    }
    wake();
  }

  private void reportAbandonedFrame() {
    if (ranOutOfMemory) {
      workbench.tabs().forEach(Explorer::stop);
      context.showNotice(
          Notice.Level.ERROR, "Out of memory. The run has stopped and the pattern is intact.");
      ranOutOfMemory = false;
    }
  }

  private void updateTitle() {
    String name = context.state().title();
    String wanted = name.substring(0, Math.min(name.length(), MAX_TITLE_CHARS)) + " - Lifescope";
    if (!wanted.equals(title)) {
      title = wanted;
      Gdx.graphics.setTitle(Printable.blanked(title).replace('\t', ' '));
    }
  }

  /** Asks the waiting questions one at a time. */
  private void askNextQuestion() {
    if (!questions.isEmpty() && (question == null || !question.hasParent())) {
      question = QuestionSheet.show(context, questions.remove());
    }
  }

  @Override
  public void wake() {
    Gdx.graphics.requestRendering();
  }

  @Override
  public void show(Notice notice) {
    context.showNotice(notice.level(), notice.text());
  }

  @Override
  public void ask(Question question) {
    questions.removeIf(
        waiting ->
            waiting.title().equals(question.title()) && waiting.text().equals(question.text()));
    questions.add(question);
  }

  @Override
  public void chooseSaveFile(Path suggestion, Consumer<Path> chosen) {
    String advice =
        "The extension picks the format: "
            + Format.writableExtensions()
            + ", each also with .gz. Use .mc for huge patterns.";
    context.files().save(suggestion, advice, chosen);
  }

  @Override
  public String clipboard() {
    return Objects.requireNonNullElse(Gdx.app.getClipboard().getContents(), "");
  }

  @Override
  public void setClipboard(String text) {
    Display.setClipboard(text);
  }

  @Override
  public void maximized(boolean maximized) {
    context.explorer().settings().set(Setting.MAXIMIZED, maximized);
  }

  @Override
  public void focusLost() {
    keyboard.releaseAll();
    fullScreen.focusLost();
  }

  @Override
  public void refreshRequested() {
    wake();
  }

  @Override
  public void filesDropped(String[] files) {
    if (files.length == 1) {
      workbench.front().opening().open(Path.of(files[0]));
    } else {
      workbench.openAll(Stream.of(files).map(Path::of).toList());
    }
  }

  /** Refuses, since Quit closes the window itself once unsaved work has been dealt with. */
  @Override
  public boolean closeRequested() {
    perform(Command.QUIT);
    return false;
  }

  void dispose() {
    workbench.close();
    List.of(stage, batch, renderer, besideRenderer, context.skin()).forEach(Disposable::dispose);
  }
}
