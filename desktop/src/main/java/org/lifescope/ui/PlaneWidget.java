package org.lifescope.ui;

import static java.math.BigInteger.ONE;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Cursor.SystemCursor;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lifescope.editing.Selection;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.Pointer;
import org.lifescope.explorer.Tool;
import org.lifescope.overlay.Figure;
import org.lifescope.pattern.Box;
import org.lifescope.picture.Theme;
import org.lifescope.raster.Camera;
import org.lifescope.rule.Grid;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.input.PlaneInput;
import org.lifescope.ui.kit.Skin;
import org.lifescope.ui.sheets.LabelSheets;
import org.lifescope.view.PlaneRenderer;

/**
 * The widget that shows the plane, with the edge of a bounded grid, the selection and the labels
 * over it.
 */
final class PlaneWidget extends Widget {
  private final Skin skin;
  private final Explorer explorer;
  private final PlaneRenderer renderer;
  private final boolean isInFront;
  private @Nullable SystemCursor cursor;

  PlaneWidget(WindowContext context, PlaneRenderer renderer) {
    this.skin = context.skin();
    this.explorer = context.explorer();
    this.renderer = renderer;
    isInFront = explorer == context.workbench().front();
    setName(isInFront ? "Plane" : "Plane beside");
    if (!isInFront) {
      addCaptureListener(
          new InputListener() {
            @Override
            public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
              context.workbench().select(explorer);
              event.stop();
              return false;
            }
          });
    }
    addListener(new PlaneInput(this, explorer, skin.scale()));
    explorer.view().setPointPixels(skin.scale());
    explorer.presentation().annotator().onClick(new LabelSheets(context)::edit);
  }

  @Override
  public void layout() {
    explorer.view().resize((int) getWidth(), (int) getHeight());
  }

  @Override
  public void act(float seconds) {
    Pointer pointer = explorer.pointer();
    boolean aiming =
        pointer.isPresent() && (pointer.tool() != Tool.PAN || pointer.preview() != null);
    SystemCursor wanted =
        pointer.annotation() != null
            ? SystemCursor.Hand
            : aiming ? SystemCursor.Crosshair : SystemCursor.Arrow;
    if (isInFront && wanted != cursor) {
      cursor = wanted;
      Gdx.graphics.setSystemCursor(cursor);
    }
  }

  @Override
  public void draw(Batch batch, float parentAlpha) {
    validate();
    Theme theme = explorer.theme();
    renderer.draw(batch, getX(), getY(), explorer);
    batch.setColor(Color.WHITE);
    Grid grid = explorer.state().universe().rule().grid();
    if (grid.isBounded()) {
      drawBoundary(batch, grid, theme);
    }
    Pointer pointer = explorer.pointer();
    Pointer.Preview preview = pointer.preview();
    Box copy = explorer.finder().current();
    if (copy != null) {
      outline(batch, PlaneRenderer.colour(theme.activity()), onScreen(copy.grown(ONE)));
    }
    Selection selection = pointer.selection();
    if (preview == null && selection != null && selection.mask() != null) {
      outline(batch, PlaneRenderer.highlight(theme, 0.35f), onScreen(selection.box()));
    } else if (preview != null || selection != null) {
      Rectangle area =
          onScreen(preview != null ? preview.box() : Objects.requireNonNull(selection).box());
      fill(batch, PlaneRenderer.highlight(theme, 0.14f), area.x, area.y, area.width, area.height);
      outline(batch, PlaneRenderer.highlight(theme, 1), area);
    }
    boolean aimsAtCell = pointer.tool() == Tool.DRAW || pointer.tool() == Tool.PICK;
    if (aimsAtCell
        && preview == null
        && pointer.isPresent()
        && explorer.view().camera().scaleLog2() >= 2) {
      Box cell = new Box(pointer.cellX(), pointer.cellY(), BigInteger.ONE, BigInteger.ONE);
      outline(batch, PlaneRenderer.highlight(theme, 0.8f), onScreen(cell));
    }
    drawFigures(batch);
  }

  private void drawFigures(Batch batch) {
    List<Figure> figures = explorer.presentation().figures();
    if (figures.isEmpty()) {
      return;
    }
    batch.flush();
    if (clipBegin()) {
      renderer.drawFigures(batch, new Rectangle(getX(), getY(), getWidth(), getHeight()), figures);
      clipEnd();
    }
  }

  /** Greys what lies outside the grid, and draws its edge. */
  private void drawBoundary(Batch batch, Grid grid, Theme theme) {
    Rectangle inside = onScreen(Box.ofGrid(grid, Box.EMPTY));
    float beyond = skin.px(8);
    if (!grid.hasFiniteWidth()) {
      inside.setX(-beyond).setWidth(getWidth() + 2 * beyond);
    }
    if (!grid.hasFiniteHeight()) {
      inside.setY(-beyond).setHeight(getHeight() + 2 * beyond);
    }
    Color outside = PlaneRenderer.colour(theme.outside());
    fill(batch, outside, 0, 0, getWidth(), inside.y);
    fill(batch, outside, 0, inside.y + inside.height, getWidth(), getHeight() + beyond);
    fill(batch, outside, 0, 0, inside.x, getHeight());
    fill(batch, outside, inside.x + inside.width, 0, getWidth() + beyond, getHeight());
    outline(batch, PlaneRenderer.colour(theme.boundary()), inside);
  }

  /** Returns a box in whole pixels from the top-left corner, cut off a little outside the view. */
  private Rectangle onScreen(Box box) {
    Camera camera = explorer.view().camera();
    float left = clampNearView(camera.pixelX(box.left()), getWidth());
    float top = clampNearView(camera.pixelY(box.top()), getHeight());
    float right = clampNearView(camera.pixelX(box.left().add(box.width())), getWidth());
    float bottom = clampNearView(camera.pixelY(box.top().add(box.height())), getHeight());
    return new Rectangle(left, top, Math.max(1, right - left), Math.max(1, bottom - top));
  }

  private float clampNearView(double pixel, float size) {
    return Math.round(MathUtils.clamp((float) pixel, -skin.px(8), size + skin.px(8)));
  }

  private void outline(Batch batch, Color colour, Rectangle area) {
    float line = skin.px(1);
    fill(batch, colour, area.x - line, area.y - line, area.width + 2 * line, line);
    fill(batch, colour, area.x - line, area.y + area.height, area.width + 2 * line, line);
    fill(batch, colour, area.x - line, area.y, line, area.height);
    fill(batch, colour, area.x + area.width, area.y, line, area.height);
  }

  /** Fills the visible part of a rectangle given from the top-left corner. */
  private void fill(Batch batch, Color colour, float left, float top, float width, float height) {
    float x = Math.max(0, left);
    float right = Math.min(getWidth(), left + width);
    float y = Math.max(0, top);
    float bottom = Math.min(getHeight(), top + height);
    if (right > x && bottom > y) {
      skin.shapes.fill(batch, colour, getX() + x, getTop() - bottom, right - x, bottom - y);
    }
  }
}
