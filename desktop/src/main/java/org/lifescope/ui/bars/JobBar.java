package org.lifescope.ui.bars;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.Drawing;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Skin;

/** Shows how far a job has come, with a button to stop it. */
final class JobBar extends Table {
  private static final long SWING_MILLIS = 2400;

  private final Skin skin;
  private final Supplier<@Nullable JobStatus> job;

  JobBar(Skin skin, Supplier<@Nullable JobStatus> job, Choice stop) {
    this.skin = skin;
    this.job = job;
    Table progress = new Table();
    Actor label = skin.body("").elided().following(() -> status().label()).named("job");
    progress.add(label).growX().prefWidth(skin.px(300)).row();
    progress.add(Drawing.image(this::drawProgress)).growX().height(skin.px(4)).padTop(skin.px(5));
    Supplier<Actor> detail =
        () -> skin.caption("").elided().following(() -> status().detail()).named("progress");
    progress.row();
    progress
        .add(DynamicPane.when(() -> !status().detail().isEmpty(), detail))
        .growX()
        .prefWidth(0)
        .minWidth(0)
        .padTop(skin.px(3));
    add(progress).growX().padRight(skin.px(14));
    add(Button.outlined(skin, stop).withTooltip());
  }

  private JobStatus status() {
    return Objects.requireNonNullElse(job.get(), new JobStatus("", "", 1));
  }

  private void drawProgress(Batch batch, float x, float y, float width, float height) {
    float share = (float) status().share();
    // While the share is unknown, a short bar swings to and fro.
    float length = Math.max(height, width * (share > 0 ? share : 0.25f));
    float swing = Math.abs(2f * (System.currentTimeMillis() % SWING_MILLIS) / SWING_MILLIS - 1);
    float start = share > 0 ? 0 : swing * (width - length);
    skin.shapes.round(batch, skin.palette.line, height, x, y, width, height);
    skin.shapes.round(batch, skin.palette.accent, height, x + start, y, length, height);
  }
}
