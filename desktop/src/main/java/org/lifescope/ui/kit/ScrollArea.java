package org.lifescope.ui.kit;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;

/** A pane that scrolls vertically, by the distance that a wheel or a trackpad asks for. */
public final class ScrollArea extends ScrollPane {
  private final ScrollReader reader = new ScrollReader(UIUtils.isMac);
  private final Skin skin;

  public ScrollArea(Skin skin, Actor content) {
    super(content);
    this.skin = skin;
    Drawable knob = Drawing.drawable(this::drawKnob);
    knob.setMinSize(skin.px(11), skin.px(32));
    getStyle().vScrollKnob = knob;
    setScrollingDisabled(true, false);
    setFadeScrollBars(false);
    setScrollbarsOnTop(true);
    setOverscroll(false, false);
  }

  private void drawKnob(Batch batch, float x, float y, float width, float height) {
    skin.shapes.round(batch, skin.palette.line, skin.px(3), x + skin.px(3), y, skin.px(5), height);
  }

  /** Replaces LibGDX's listener, which takes every amount for a number of notches. */
  @Override
  protected void addScrollListener() {
    addListener(
        new InputListener() {
          @Override
          public boolean scrolled(InputEvent event, float x, float y, float right, float down) {
            double points = reader.read(right, down, Gdx.input.getCurrentEventTime()).down();
            setScrollY(getScrollY() + (float) points * skin.scale());
            event.stop();
            return true;
          }
        });
  }
}
