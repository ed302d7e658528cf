package org.lifescope.ui;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/**
 * A Java agent that lets a test read the widgets of the packaged program, which therefore needs no
 * hook of its own. It answers each line of standard input with a {@link Report} in JSON.
 */
public final class Probe {
  /** A named widget or a label, with its place in pixels from the window's top-left corner. */
  record Part(String name, String text, int x, int y, int width, int height) {
    int centreX() {
      return x + width / 2;
    }

    int centreY() {
      return y + height / 2;
    }
  }

  /** The frames drawn so far, and the widgets from the bottom one to the top one. */
  record Report(long frames, List<Part> parts) {}

  private Probe() {}

  public static void premain(String arguments) {
    Thread thread = new Thread(Probe::serve, "probe");
    thread.setDaemon(true);
    thread.start();
  }

  private static void serve() {
    Gson json = new Gson();
    new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
        .lines()
        .forEach(
            request ->
                System.out.println(
                    Base64.getEncoder()
                        .encodeToString(json.toJson(report()).getBytes(StandardCharsets.UTF_8))));
  }

  private static Report report() {
    if (Gdx.app == null || Gdx.graphics == null || Gdx.graphics.getFrameId() < 1) {
      return new Report(0, List.of());
    }
    // The first frame takes in the events that are waiting, and the second reports their effect.
    CompletableFuture.runAsync(() -> {}, Gdx.app::postRunnable).join();
    return CompletableFuture.supplyAsync(Probe::look, Gdx.app::postRunnable).join();
  }

  private static Report look() {
    List<Part> parts = new ArrayList<>();
    if (Gdx.input.getInputProcessor() instanceof InputMultiplexer processors) {
      for (Object processor : processors.getProcessors()) {
        if (processor instanceof Stage stage) {
          collect(stage.getRoot(), parts);
        }
      }
    }
    return new Report(Gdx.graphics.getFrameId(), parts);
  }

  private static void collect(Actor actor, List<Part> parts) {
    if (!actor.isVisible()) {
      return;
    }
    String text =
        actor instanceof Label label
            ? label.getText().toString()
            : actor instanceof TextField field ? field.getText() : "";
    if (actor.getName() != null || !text.isEmpty()) {
      Vector2 corner = actor.localToStageCoordinates(new Vector2(0, actor.getHeight()));
      parts.add(
          new Part(
              Objects.requireNonNullElse(actor.getName(), ""),
              text,
              (int) corner.x,
              (int) (actor.getStage().getHeight() - corner.y),
              (int) actor.getWidth(),
              (int) actor.getHeight()));
    }
    if (actor instanceof Group group) {
      for (int i = 0; i < group.getChildren().size; i++) {
        collect(group.getChild(i), parts);
      }
    }
  }
}
