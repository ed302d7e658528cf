package org.lifescope.ui.kit;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** A track with a knob, for a value from 0 to 1 that is kept elsewhere. */
public final class Slider extends Widget {
  private final Skin skin;
  private final DoubleSupplier value;
  private Drawing track;
  private Runnable onRelease = () -> {};
  private Supplier<List<Double>> marks = List::of;

  /** The value under the pointer during a drag, and otherwise NaN. */
  private double dragged = Double.NaN;

  public Slider(Skin skin, String name, DoubleSupplier value, DoubleConsumer onDrag) {
    this.skin = skin;
    this.value = value;
    setName(name);
    track =
        (batch, x, y, width, height) -> {
          skin.shapes.round(batch, skin.palette.line, height, x, y, width, height);
          skin.shapes.round(
              batch, skin.palette.accent, height, x, y, Math.round(width * shown()), height);
        };
    addListener(
        new InputListener() {
          @Override
          public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
            // Keeps a scroll pane around the slider from taking the drag.
            event.stop();
            touchDragged(event, x, y, pointer);
            return true;
          }

          @Override
          public void touchDragged(InputEvent event, float x, float y, int pointer) {
            dragged = MathUtils.clamp((x - inset()) / (getWidth() - 2 * inset()), 0, 1);
            onDrag.accept(dragged);
          }

          @Override
          public void touchUp(InputEvent event, float x, float y, int pointer, int button) {
            dragged = Double.NaN;
            onRelease.run();
          }
        });
  }

  /** Replaces the plain track. */
  public Slider withTrack(Drawing track) {
    this.track = track;
    return this;
  }

  public Slider onRelease(Runnable action) {
    onRelease = action;
    return this;
  }

  /** Puts a tick at each of these values. */
  public Slider withMarks(Supplier<List<Double>> marks) {
    this.marks = marks;
    return this;
  }

  private float shown() {
    return (float) (Double.isNaN(dragged) ? value.getAsDouble() : dragged);
  }

  private float inset() {
    return skin.px(8);
  }

  @Override
  public float getPrefHeight() {
    return skin.px(28);
  }

  @Override
  public void draw(Batch batch, float parentAlpha) {
    float middle = getY() + Math.round(getHeight() / 2);
    float length = getWidth() - 2 * inset();
    float radius = skin.px(7);
    float knob = getX() + inset() + Math.round(length * shown());
    batch.setColor(Color.WHITE);
    track.draw(batch, getX() + inset(), middle - skin.px(2), length, skin.px(4));
    for (double mark : marks.get()) {
      float x = getX() + inset() + Math.round(length * (float) mark);
      skin.shapes.fill(
          batch, skin.palette.warning, x, middle - skin.px(5), skin.px(2), skin.px(10));
    }
    skin.shapes.round(
        batch, skin.palette.text, radius, knob - radius, middle - radius, 2 * radius, 2 * radius);
  }
}
