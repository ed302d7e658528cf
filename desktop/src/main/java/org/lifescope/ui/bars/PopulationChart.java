package org.lifescope.ui.bars;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.Explorer;
import org.lifescope.graph.Curve;
import org.lifescope.graph.GraphRange;
import org.lifescope.graph.PopulationLog;
import org.lifescope.graph.PopulationLog.Sample;
import org.lifescope.graph.TimeAxis;
import org.lifescope.session.State;
import org.lifescope.session.Timeline;
import org.lifescope.text.Numbers;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.ScrollReader;
import org.lifescope.ui.kit.Skin;

/**
 * The population against the generation. Pointing reads a sample and a click goes to it. A drag or
 * the wheel zooms. While it is on the stage, the explorer samples what it lacks.
 */
final class PopulationChart extends Widget {
  private static final float CLICK_POINTS = 4;

  final GraphRange range = new GraphRange();
  boolean logarithmic;

  private final Skin skin;
  private final Explorer explorer;
  private final ScrollReader scrollReader = new ScrollReader(UIUtils.isMac);
  private PopulationLog log = PopulationLog.EMPTY;
  private Curve curve;
  private int documentNumber;

  // Each is NaN while the pointer is elsewhere, or while its button is up.
  private float pointerX = Float.NaN;
  private float pressedX = Float.NaN;

  PopulationChart(WindowContext context) {
    skin = context.skin();
    explorer = context.explorer();
    curve = Curve.of(log, axis());
    setName("Chart");
    addListener(new ChartInput());
  }

  Curve curve() {
    return curve;
  }

  /** Returns the sample under the pointer in words, or else how the chart stands. */
  String hint() {
    if (curve.axis().from().equals(curve.axis().to())) {
      return "Run to see it";
    }
    return sampleAtPointer()
        .map(at -> Numbers.brief(at.population()) + " at " + Numbers.brief(at.generation()))
        .orElse(curve.gaps().isEmpty() ? "Drag to zoom in" : "Hatched: not sampled yet");
  }

  @Override
  public void act(float seconds) {
    State state = explorer.state();
    if (state.documentNumber() != documentNumber) {
      documentNumber = state.documentNumber();
      range.showAll();
    }
    TimeAxis axis = axis();
    if (state.populations() != log || !axis.equals(curve.axis())) {
      log = state.populations();
      curve = Curve.of(log, axis);
      // The labels around the chart have read the old curve in this frame.
      Gdx.graphics.requestRendering();
    }
    explorer.sampler().show(axis);
  }

  @Override
  protected void sizeChanged() {
    super.sizeChanged();
    // The number of columns has changed, which the next frame takes up.
    Gdx.graphics.requestRendering();
  }

  @Override
  protected void setStage(@Nullable Stage stage) {
    super.setStage(stage);
    if (stage == null) {
      explorer.sampler().show(null);
    }
  }

  @Override
  public void draw(Batch batch, float parentAlpha) {
    batch.setColor(Color.WHITE);
    CurvePainter painter = new CurvePainter(batch, skin, this, curve, logarithmic);
    painter.paint();
    BigInteger shown = explorer.shown().generation();
    if (curve.samples().size() > 1 && curve.axis().contains(shown)) {
      painter.mark(skin.palette.text, shown);
    }
    if (isDragging()) {
      float left = Math.min(pressedX, pointerX);
      float width = Math.abs(pointerX - pressedX);
      skin.shapes.fill(batch, skin.palette.accentTint, getX() + left, getY(), width, getHeight());
    } else {
      sampleAtPointer().ifPresent(at -> painter.mark(skin.palette.muted, at.generation()));
    }
  }

  private TimeAxis axis() {
    Timeline.Outline timeline = explorer.state().timeline();
    int columns = MathUtils.clamp((int) getWidth(), 1, TimeAxis.MAX_COLUMNS);
    return range.axis(timeline.start(), timeline.end(), columns);
  }

  private Optional<Sample> sampleAtPointer() {
    return Float.isNaN(pointerX) ? Optional.empty() : curve.sampleNear(pointerX / getWidth());
  }

  private boolean isDragging() {
    return Math.abs(pointerX - pressedX) > skin.px(CLICK_POINTS);
  }

  private final class ChartInput extends InputListener {
    private double scrolledPoints;

    @Override
    public boolean mouseMoved(InputEvent event, float x, float y) {
      pointerX = MathUtils.clamp(x, 0, getWidth());
      return true;
    }

    @Override
    public void exit(InputEvent event, float x, float y, int pointer, @Nullable Actor to) {
      pointerX = pointer == -1 && Float.isNaN(pressedX) ? Float.NaN : pointerX;
    }

    @Override
    public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
      pressedX = x;
      return mouseMoved(event, x, y);
    }

    @Override
    public void touchDragged(InputEvent event, float x, float y, int pointer) {
      mouseMoved(event, x, y);
    }

    @Override
    public void touchUp(InputEvent event, float x, float y, int pointer, int button) {
      if (event.isTouchFocusCancel()) {
        pointerX = Float.NaN;
      } else if (isDragging()) {
        range.zoomInto(axis(), pressedX / getWidth(), pointerX / getWidth());
      } else {
        sampleAtPointer().ifPresent(at -> explorer.playback().goTo(at.generation()));
      }
      pressedX = Float.NaN;
    }

    @Override
    public boolean scrolled(InputEvent event, float x, float y, float right, float down) {
      scrolledPoints += scrollReader.read(right, down, Gdx.input.getCurrentEventTime()).down();
      if (scrolledPoints <= -ScrollReader.POINTS_PER_NOTCH) {
        range.zoomIn(axis(), x / getWidth());
        scrolledPoints = 0;
      } else if (scrolledPoints >= ScrollReader.POINTS_PER_NOTCH) {
        range.zoomOut(axis(), x / getWidth(), explorer.state().timeline().end());
        scrolledPoints = 0;
      }
      return true;
    }
  }
}
