package org.lifescope.ui.kit;

import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.utils.Timer;
import org.jspecify.annotations.Nullable;

/** Names a button and its keys while the pointer rests on it. */
final class Tooltip extends InputListener {
  private static final float DELAY_SECONDS = 0.4f;

  private final Skin skin;
  private final Choice choice;
  private Timer.@Nullable Task pending;
  private @Nullable Actor shown;

  Tooltip(Skin skin, Choice choice) {
    this.skin = skin;
    this.choice = choice;
  }

  @Override
  public void enter(InputEvent event, float x, float y, int pointer, @Nullable Actor from) {
    Actor target = event.getListenerActor();
    if (pointer == -1) { // The mouse has moved here with no button held.
      hide();
      pending = RenderTimer.after(DELAY_SECONDS, () -> show(target));
    }
  }

  @Override
  public void exit(InputEvent event, float x, float y, int pointer, @Nullable Actor to) {
    hide();
  }

  @Override
  public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
    hide();
    return false;
  }

  private void show(Actor target) {
    Stage stage = target.getStage();
    if (stage == null) {
      return;
    }
    Table panel = skin.panel().pad(skin.px(6), skin.px(10), skin.px(6), skin.px(10));
    panel.add(skin.body(choice.label()));
    if (!choice.keys().isEmpty()) {
      panel.add(skin.caption(choice.keys())).padLeft(skin.px(10));
    }
    panel.setTouchable(Touchable.disabled);
    panel.pack();
    Vector2 corner = target.localToStageCoordinates(new Vector2());
    float gap = skin.px(8);
    float x = corner.x + (target.getWidth() - panel.getWidth()) / 2;
    float y =
        corner.y > stage.getHeight() / 2
            ? corner.y - gap - panel.getHeight()
            : corner.y + target.getHeight() + gap;
    panel.setPosition(
        Math.round(MathUtils.clamp(x, gap, stage.getWidth() - gap - panel.getWidth())), y);
    stage.addActor(panel);
    shown = panel;
  }

  private void hide() {
    if (pending != null) {
      pending.cancel();
    }
    if (shown != null) {
      shown.remove();
    }
  }
}
