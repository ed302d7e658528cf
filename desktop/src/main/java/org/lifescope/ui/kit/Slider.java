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
  private final Look look;
  private final DoubleSupplier value;
  private Painter track;
  private Runnable onRelease = () -> {};
  private Supplier<List<Double>> marks = List::of;
  private double dragged = Double.NaN;

  public Slider(Look look, String name, DoubleSupplier value, DoubleConsumer onDrag) {
    this.look = look;
    this.value = value;
    setName(name);
    track =
        (batch, x, y, width, height) -> {
          look.shapes.round(batch, look.palette.line, height, x, y, width, height);
          look.shapes.round(
              batch, look.palette.accent, height, x, y, Math.round(width * shown()), height);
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
  public Slider withTrack(Painter track) {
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
    return look.px(8);
  }

  @Override
  public float getPrefHeight() {
    return look.px(28);
  }

  @Override
  public void draw(Batch batch, float parentAlpha) {
    float middle = getY() + Math.round(getHeight() / 2);
    float length = getWidth() - 2 * inset();
    float radius = look.px(7);
    float knob = getX() + inset() + Math.round(length * shown());
    batch.setColor(Color.WHITE);
    track.paint(batch, getX() + inset(), middle - look.px(2), length, look.px(4));
    for (double mark : marks.get()) {
      float x = getX() + inset() + Math.round(length * (float) mark);
      look.shapes.fill(
          batch, look.palette.warning, x, middle - look.px(5), look.px(2), look.px(10));
    }
    look.shapes.round(
        batch, look.palette.text, radius, knob - radius, middle - radius, 2 * radius, 2 * radius);
  }
}
