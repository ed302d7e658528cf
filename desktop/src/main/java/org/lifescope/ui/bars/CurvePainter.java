package org.lifescope.ui.bars;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.lifescope.graph.Curve;
import org.lifescope.graph.PopulationLog.Sample;
import org.lifescope.graph.Proportions;
import org.lifescope.ui.kit.Skin;

/**
 * Paints a {@link Curve} over a widget. Only adjacent samples are joined. A gap is hatched, and a
 * sample on its edge is a dot.
 */
record CurvePainter(Batch batch, Skin skin, Actor area, Curve curve, boolean logarithmic) {
  private static final float HATCH_POINTS = 8;

  void paint() {
    float line = skin.px(1);
    for (int i = 0; i <= 2; i++) {
      fill(
          skin.palette.line,
          0,
          Math.round(i * (area.getHeight() - line) / 2),
          area.getWidth(),
          line);
    }
    curve.gaps().forEach(gap -> hatch(Math.round(xOf(gap.from())), Math.round(xOf(gap.to()))));
    paintLine();
    paintDots();
  }

  void mark(Color colour, BigInteger generation) {
    fill(colour, Math.round(xOf(generation)), 0, skin.px(1), area.getHeight());
  }

  private void hatch(int left, int right) {
    int period = (int) skin.px(HATCH_POINTS);
    int dot = (int) skin.px(2);
    for (int x = left - left % dot + dot; x + dot <= right; x += dot) {
      for (int y = x % period; y + dot <= area.getHeight(); y += period) {
        fill(skin.palette.line, x, y, dot, dot);
      }
    }
  }

  /** Draws each column of pixels from the least to the greatest height that the line has in it. */
  private void paintLine() {
    float[] low = new float[(int) area.getWidth()];
    float[] high = new float[low.length];
    Arrays.fill(low, Float.MAX_VALUE);
    Set<BigInteger> gapEnds = curve.gaps().stream().map(Curve.Gap::to).collect(Collectors.toSet());
    Vector2 from = null;
    for (Sample sample : curve.samples()) {
      Vector2 to = pointOf(sample);
      if (from != null && !gapEnds.contains(sample.generation())) {
        addSegment(from, to, low, high);
      }
      from = to;
    }
    for (int column = 0; column < low.length; column++) {
      if (low[column] <= high[column]) {
        fill(skin.palette.accentTint, column, 0, 1, low[column]);
        fill(
            skin.palette.accent,
            column,
            low[column],
            1,
            high[column] - low[column] + skin.px(1.5f));
      }
    }
  }

  private static void addSegment(Vector2 from, Vector2 to, float[] low, float[] high) {
    float span = Math.max(1e-3f, to.x - from.x);
    for (int column = (int) from.x; column <= to.x && column < low.length; column++) {
      float enters = MathUtils.lerp(from.y, to.y, Math.max(0, (column - from.x) / span));
      float leaves = MathUtils.lerp(from.y, to.y, Math.min(1, (column + 1 - from.x) / span));
      low[column] = Math.min(low[column], Math.min(enters, leaves));
      high[column] = Math.max(high[column], Math.max(enters, leaves));
    }
  }

  private void paintDots() {
    boolean few = curve.samples().size() < area.getWidth() / skin.px(12);
    float radius = skin.px(few ? 3 : 1.5f);
    Set<BigInteger> besideGaps = new HashSet<>();
    curve.gaps().forEach(gap -> besideGaps.addAll(List.of(gap.from(), gap.to())));
    for (Sample sample : curve.samples()) {
      if (few || besideGaps.contains(sample.generation())) {
        Vector2 point = pointOf(sample);
        float x = area.getX() + Math.round(point.x) - radius;
        float y = area.getY() + Math.round(point.y) - radius;
        skin.shapes.round(batch, skin.palette.accent, radius, x, y, 2 * radius, 2 * radius);
      }
    }
  }

  private Vector2 pointOf(Sample sample) {
    double share =
        logarithmic
            ? Proportions.log2(sample.population().add(ONE))
                / Proportions.log2(curve.highest().add(ONE))
            : Proportions.share(sample.population(), ZERO, curve.highest());
    return new Vector2(xOf(sample.generation()), (float) share * (area.getHeight() - skin.px(2)));
  }

  private float xOf(BigInteger generation) {
    return (float) curve.axis().shareOf(generation) * (area.getWidth() - 1);
  }

  private void fill(Color colour, float x, float y, float width, float height) {
    skin.shapes.fill(batch, colour, area.getX() + x, area.getY() + y, width, height);
  }
}
