package org.lifescope.ui;

import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.messages.JobStatus;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Painter;
import org.lifescope.ui.kit.Text;

/** Shows how far something slow has come, with a button to stop it. */
final class JobBar extends Table {
  private static final long SWEEP_MILLIS = 2400;

  JobBar(Look look, Supplier<@Nullable JobStatus> job, Choice stop) {
    Supplier<JobStatus> current = () -> Objects.requireNonNullElse(job.get(), new JobStatus("", 1));
    Text label = look.body("").elided().following(() -> current.get().label());
    label.setName("job");
    Table progress = new Table();
    progress.add(label).growX().prefWidth(look.px(300)).row();
    progress
        .add(
            new Image(
                Painter.drawable(
                    (batch, x, y, width, height) -> {
                      look.shapes.round(batch, look.palette.line, height, x, y, width, height);
                      float share = (float) current.get().share();
                      // With nothing to count, a short bar swings to and fro.
                      float length = Math.max(height, width * (share > 0 ? share : 0.25f));
                      float swing =
                          Math.abs(
                              2f * (System.currentTimeMillis() % SWEEP_MILLIS) / SWEEP_MILLIS - 1);
                      look.shapes.round(
                          batch,
                          look.palette.accent,
                          height,
                          x + (share > 0 ? 0 : swing * (width - length)),
                          y,
                          length,
                          height);
                    })))
        .growX()
        .height(look.px(4))
        .padTop(look.px(5));
    add(progress).growX().padRight(look.px(14));
    add(Button.outlined(look, stop).withTooltip());
  }
}
