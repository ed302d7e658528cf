package org.lifescope.ui;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import java.math.BigInteger;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.Pointer;
import org.lifescope.explorer.Tool;
import org.lifescope.pattern.Box;
import org.lifescope.picture.Theme;
import org.lifescope.raster.Camera;
import org.lifescope.rule.Grid;
import org.lifescope.ui.kit.Look;
import org.lifescope.view.PlaneRenderer;

/** The widget that shows the plane, with the edge of a bounded grid and the selection over it. */
final class Plane extends Widget {
  private final Look look;
  private final Explorer explorer;
  private final PlaneRenderer renderer;

  Plane(Shell shell, PlaneRenderer renderer) {
    this.look = shell.look();
    this.explorer = shell.explorer();
    this.renderer = renderer;
    setName("Plane");
    addListener(new PlaneInput(this, explorer, look.scale()));
  }

  @Override
  public void layout() {
    explorer.view().resize((int) getWidth(), (int) getHeight());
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
    Pointer.Ghost ghost = pointer.ghost();
    Box marked = ghost != null ? ghost.box() : pointer.selection();
    if (marked != null) {
      Rectangle area = onScreen(marked);
      fill(
          batch,
          PlaneRenderer.colour(PlaneRenderer.markOf(theme), 0.14f),
          area.x,
          area.y,
          area.width,
          area.height);
      outline(batch, PlaneRenderer.colour(PlaneRenderer.markOf(theme), 1), area);
    }
    if (ghost == null
        && pointer.tool() == Tool.DRAW
        && pointer.isPresent()
        && explorer.view().camera().scaleLog2() >= 2) {
      outline(
          batch,
          PlaneRenderer.colour(PlaneRenderer.markOf(theme), 0.8f),
          onScreen(new Box(pointer.cellX(), pointer.cellY(), BigInteger.ONE, BigInteger.ONE)));
    }
  }

  /** Greys what lies outside the grid, and draws its edge. */
  private void drawBoundary(Batch batch, Grid grid, Theme theme) {
    Rectangle inside = onScreen(Box.of(grid.left(), grid.top(), grid.width(), grid.height()));
    float beyond = look.px(8);
    if (grid.width() == 0) {
      inside.setX(-beyond).setWidth(getWidth() + 2 * beyond);
    }
    if (grid.height() == 0) {
      inside.setY(-beyond).setHeight(getHeight() + 2 * beyond);
    }
    Color outside = PlaneRenderer.colour(theme.outside(), 1);
    fill(batch, outside, 0, 0, getWidth(), inside.y);
    fill(batch, outside, 0, inside.y + inside.height, getWidth(), getHeight() + beyond);
    fill(batch, outside, 0, 0, inside.x, getHeight());
    fill(batch, outside, inside.x + inside.width, 0, getWidth() + beyond, getHeight());
    outline(batch, PlaneRenderer.colour(theme.boundary(), 1), inside);
  }

  /** Returns a box in whole pixels from the top-left corner, cut off a little outside the view. */
  private Rectangle onScreen(Box box) {
    Camera camera = explorer.view().camera();
    float left = nearView(camera.pixelX(box.left()), getWidth());
    float top = nearView(camera.pixelY(box.top()), getHeight());
    float right = nearView(camera.pixelX(box.left().add(box.width())), getWidth());
    float bottom = nearView(camera.pixelY(box.top().add(box.height())), getHeight());
    return new Rectangle(left, top, Math.max(1, right - left), Math.max(1, bottom - top));
  }

  private float nearView(double pixel, float size) {
    return Math.round(MathUtils.clamp((float) pixel, -look.px(8), size + look.px(8)));
  }

  private void outline(Batch batch, Color colour, Rectangle area) {
    float line = look.px(1);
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
      look.shapes.fill(batch, colour, getX() + x, getTop() - bottom, right - x, bottom - y);
    }
  }
}
