package org.lifescope.ui;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.lifescope.navigation.Proportions;
import org.lifescope.session.PopulationLog;
import org.lifescope.text.Numbers;
import org.lifescope.ui.kit.Look;

/** The population against the generation. Pointing at it reads a value, and a click goes there. */
final class Chart extends Widget {
  private final Shell shell;
  private final Look look;
  private final BooleanSupplier logarithmic;
  private float pointerX = Float.NaN;

  Chart(Shell shell, BooleanSupplier logarithmic) {
    this.shell = shell;
    this.look = shell.look();
    this.logarithmic = logarithmic;
    setName("Chart");
    addListener(
        new ClickListener() {
          @Override
          public boolean mouseMoved(InputEvent event, float x, float y) {
            pointerX = x;
            return true;
          }

          @Override
          public void exit(InputEvent event, float x, float y, int pointer, @Nullable Actor to) {
            super.exit(event, x, y, pointer, to);
            pointerX = pointer == -1 ? Float.NaN : pointerX;
          }

          @Override
          public void clicked(InputEvent event, float x, float y) {
            nearest(x).ifPresent(sample -> shell.explorer().playback().goTo(sample.generation()));
          }
        });
  }

  /** Returns the sample under the pointer, in words, or "". */
  String reading() {
    return Float.isNaN(pointerX)
        ? ""
        : nearest(pointerX)
            .map(
                sample ->
                    Numbers.brief(sample.population())
                        + " at "
                        + Numbers.brief(sample.generation()))
            .orElse("");
  }

  BigInteger highest() {
    return samples().stream()
        .map(PopulationLog.Sample::population)
        .reduce(BigInteger.ONE, BigInteger::max);
  }

  List<PopulationLog.Sample> samples() {
    return shell.state().populations().samples();
  }

  @Override
  public void draw(Batch batch, float parentAlpha) {
    batch.setColor(Color.WHITE);
    float line = look.px(1);
    for (int i = 0; i <= 2; i++) {
      look.shapes.fill(
          batch,
          look.palette.line,
          getX(),
          getY() + Math.round(i * (getHeight() - line) / 2),
          getWidth(),
          line);
    }
    if (samples().size() < 2) {
      return;
    }
    drawCurve(batch);
    mark(batch, look.palette.text, xOf(shell.universe().generation()));
    if (!Float.isNaN(pointerX)) {
      nearest(pointerX)
          .ifPresent(sample -> mark(batch, look.palette.muted, xOf(sample.generation())));
    }
  }

  /** Draws each column of pixels from the least to the greatest height that the curve has in it. */
  private void drawCurve(Batch batch) {
    float[] low = new float[(int) getWidth()];
    float[] high = new float[low.length];
    Arrays.fill(low, Float.MAX_VALUE);
    BigInteger highest = highest();
    List<Vector2> points =
        samples().stream()
            .map(sample -> new Vector2(xOf(sample.generation()), yOf(sample.population(), highest)))
            .toList();
    for (int i = 1; i < points.size(); i++) {
      Vector2 from = points.get(i - 1);
      Vector2 to = points.get(i);
      float run = Math.max(1e-3f, to.x - from.x);
      for (int column = (int) from.x; column <= to.x && column < low.length; column++) {
        float enters = MathUtils.lerp(from.y, to.y, Math.max(0, (column - from.x) / run));
        float leaves = MathUtils.lerp(from.y, to.y, Math.min(1, (column + 1 - from.x) / run));
        low[column] = Math.min(low[column], Math.min(enters, leaves));
        high[column] = Math.max(high[column], Math.max(enters, leaves));
      }
    }
    for (int column = 0; column < low.length; column++) {
      float bottom = Math.min(low[column], high[column]);
      look.shapes.fill(batch, look.palette.accentWash, getX() + column, getY(), 1, bottom);
      look.shapes.fill(
          batch,
          look.palette.accent,
          getX() + column,
          getY() + bottom,
          1,
          high[column] - bottom + look.px(1.5f));
    }
    // Across a jump the line is only a guess, so the dots show what was measured.
    if (points.size() < getWidth() / look.px(12)) {
      float radius = look.px(3);
      for (Vector2 point : points) {
        look.shapes.round(
            batch,
            look.palette.accent,
            radius,
            getX() + Math.round(point.x) - radius,
            getY() + Math.round(point.y) - radius,
            2 * radius,
            2 * radius);
      }
    }
  }

  private void mark(Batch batch, Color colour, float x) {
    look.shapes.fill(batch, colour, getX() + Math.round(x), getY(), look.px(1), getHeight());
  }

  private Optional<PopulationLog.Sample> nearest(float x) {
    return samples().stream()
        .min(Comparator.comparingDouble(sample -> Math.abs(xOf(sample.generation()) - x)));
  }

  private float xOf(BigInteger generation) {
    List<PopulationLog.Sample> samples = samples();
    double share =
        Proportions.share(
            generation, samples.get(0).generation(), samples.get(samples.size() - 1).generation());
    return (float) MathUtils.clamp(share, 0, 1) * (getWidth() - 1);
  }

  private float yOf(BigInteger population, BigInteger highest) {
    double share =
        logarithmic.getAsBoolean()
            ? Proportions.log2(population.add(BigInteger.ONE))
                / Proportions.log2(highest.add(BigInteger.ONE))
            : Proportions.share(population, BigInteger.ZERO, highest);
    return (float) share * (getHeight() - look.px(2));
  }
}
