package org.lifescope.ui.bars;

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
import org.jspecify.annotations.Nullable;
import org.lifescope.graph.PopulationLog.Sample;
import org.lifescope.graph.Proportions;
import org.lifescope.text.Numbers;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Skin;

/** The population against the generation. Pointing reads a sample, and a click goes to it. */
final class PopulationChart extends Widget {
  private final WindowContext context;
  private final Skin skin;
  boolean logarithmic;

  /** NaN while the pointer is elsewhere. */
  private float pointerX = Float.NaN;

  PopulationChart(WindowContext context) {
    this.context = context;
    this.skin = context.skin();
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
            sampleNear(x).ifPresent(at -> context.explorer().playback().goTo(at.generation()));
          }
        });
  }

  /** Returns the sample under the pointer in words, or says why the chart is empty. */
  String hint() {
    if (samples().size() < 2) {
      return "Run to see it";
    }
    return sampleNear(pointerX)
        .map(at -> Numbers.brief(at.population()) + " at " + Numbers.brief(at.generation()))
        .orElse("");
  }

  BigInteger maxPopulation() {
    return samples().stream().map(Sample::population).reduce(BigInteger.ONE, BigInteger::max);
  }

  List<Sample> samples() {
    return context.state().populations().samples();
  }

  @Override
  public void draw(Batch batch, float parentAlpha) {
    batch.setColor(Color.WHITE);
    float line = skin.px(1);
    for (int i = 0; i <= 2; i++) {
      fill(batch, skin.palette.line, 0, Math.round(i * (getHeight() - line) / 2), getWidth(), line);
    }
    if (samples().size() < 2) {
      return;
    }
    drawCurve(batch);
    mark(batch, skin.palette.text, context.universe().generation());
    sampleNear(pointerX).ifPresent(at -> mark(batch, skin.palette.muted, at.generation()));
  }

  /** Draws each column of pixels from the least to the greatest height that the curve has in it. */
  private void drawCurve(Batch batch) {
    float[] low = new float[(int) getWidth()];
    float[] high = new float[low.length];
    Arrays.fill(low, Float.MAX_VALUE);
    BigInteger highest = maxPopulation();
    List<Vector2> points =
        samples().stream()
            .map(sample -> new Vector2(xOf(sample.generation()), yOf(sample.population(), highest)))
            .toList();
    for (int i = 1; i < points.size(); i++) {
      Vector2 from = points.get(i - 1);
      Vector2 to = points.get(i);
      float span = Math.max(1e-3f, to.x - from.x);
      for (int column = (int) from.x; column <= to.x && column < low.length; column++) {
        float enters = MathUtils.lerp(from.y, to.y, Math.max(0, (column - from.x) / span));
        float leaves = MathUtils.lerp(from.y, to.y, Math.min(1, (column + 1 - from.x) / span));
        low[column] = Math.min(low[column], Math.min(enters, leaves));
        high[column] = Math.max(high[column], Math.max(enters, leaves));
      }
    }
    for (int column = 0; column < low.length; column++) {
      float bottom = Math.min(low[column], high[column]);
      fill(batch, skin.palette.accentTint, column, 0, 1, bottom);
      fill(batch, skin.palette.accent, column, bottom, 1, high[column] - bottom + skin.px(1.5f));
    }
    // Across a jump the line is only a guess, so the dots show what was measured.
    if (points.size() < getWidth() / skin.px(12)) {
      float radius = skin.px(3);
      for (Vector2 point : points) {
        float x = getX() + Math.round(point.x) - radius;
        float y = getY() + Math.round(point.y) - radius;
        skin.shapes.round(batch, skin.palette.accent, radius, x, y, 2 * radius, 2 * radius);
      }
    }
  }

  private void mark(Batch batch, Color colour, BigInteger generation) {
    fill(batch, colour, Math.round(xOf(generation)), 0, skin.px(1), getHeight());
  }

  private void fill(Batch batch, Color colour, float x, float y, float width, float height) {
    skin.shapes.fill(batch, colour, getX() + x, getY() + y, width, height);
  }

  private Optional<Sample> sampleNear(float x) {
    return samples().stream()
        .filter(sample -> !Float.isNaN(x))
        .min(Comparator.comparingDouble(sample -> Math.abs(xOf(sample.generation()) - x)));
  }

  private float xOf(BigInteger generation) {
    List<Sample> samples = samples();
    BigInteger last = samples.get(samples.size() - 1).generation();
    double share = Proportions.share(generation, samples.get(0).generation(), last);
    return (float) MathUtils.clamp(share, 0, 1) * (getWidth() - 1);
  }

  private float yOf(BigInteger population, BigInteger highest) {
    double share =
        logarithmic
            ? Proportions.log2(population.add(BigInteger.ONE))
                / Proportions.log2(highest.add(BigInteger.ONE))
            : Proportions.share(population, BigInteger.ZERO, highest);
    return (float) share * (getHeight() - skin.px(2));
  }
}
