package org.lifescope.ui.kit;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Label.LabelStyle;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.text.Printable;

/** A label that never reads markup or control codes, and can follow a changing value. */
public final class TextLabel extends Label {
  private static final int MAX_CHARS = 40_000;

  private @Nullable Supplier<String> source;
  private String shown;
  private boolean elided;

  TextLabel(String text, BitmapFont font, Color colour) {
    super(forLabel(text), new LabelStyle(font, null));
    getStyle().fontColor = colour;
    shown = text;
    setTouchable(Touchable.disabled);
  }

  /** Shows what {@code source} gives, at every frame. */
  public TextLabel following(Supplier<String> source) {
    this.source = source;
    act(0);
    return this;
  }

  /** Breaks into lines at the width of its cell. */
  public TextLabel wrapped() {
    setWrap(true);
    return this;
  }

  /** Ends in an ellipsis where its cell is too narrow. */
  public TextLabel elided() {
    elided = true;
    setEllipsis("…");
    return this;
  }

  public TextLabel coloured(Color colour) {
    getStyle().fontColor = colour;
    return this;
  }

  /** Sets the name by which the window's tests find the label. */
  public TextLabel named(String name) {
    setName(name);
    return this;
  }

  @Override
  public float getMinWidth() {
    return elided ? 0 : super.getMinWidth();
  }

  @Override
  public void act(float seconds) {
    String text = source == null ? shown : source.get();
    if (!text.equals(shown)) {
      shown = text;
      setText(forLabel(text));
    }
  }

  private static String forLabel(String text) {
    String bounded = text.length() > MAX_CHARS ? text.substring(0, MAX_CHARS) + "…" : text;
    return Stream.of(bounded.replace('\t', ' ').split("\n", -1))
        .map(Printable::blanked)
        .collect(Collectors.joining("\n"));
  }
}
