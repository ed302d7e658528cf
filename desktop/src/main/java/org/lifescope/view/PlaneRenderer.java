package org.lifescope.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.math.BigInteger;
import java.util.List;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.Pointer;
import org.lifescope.picture.Picture;
import org.lifescope.picture.Theme;
import org.lifescope.raster.Camera;
import org.lifescope.raster.Raster;
import org.lifescope.session.State;
import org.lifescope.settings.Setting;

/** Draws the cells, the grid, what has just changed and what is about to be pasted. */
public final class PlaneRenderer implements Disposable {

  private static final int CHANGES_UNIT = 1;

  private final ShaderProgram shader =
      new ShaderProgram(
          Gdx.files.classpath("assets/shaders/plane.vert"),
          Gdx.files.classpath("assets/shaders/plane.frag"));
  private final Layer cells = new Layer();
  private final Layer changes = new Layer();
  private final Layer ghost = new Layer();

  public PlaneRenderer() {
    if (!shader.isCompiled()) {
      throw new GdxRuntimeException("the plane's shader does not compile: " + shader.getLog());
    }
  }

  /** Returns the colour that is written 0xRRGGBB. */
  public static Color colour(int rgb, float alpha) {
    Color colour = new Color(rgb << 8);
    colour.a = alpha;
    return colour;
  }

  /** Returns the colour that marks a selection and cells about to be pasted. */
  public static int markOf(Theme theme) {
    return theme.isLight() ? 0x1f66d6 : 0x6cb6ff;
  }

  /** Draws the explorer's view with its bottom-left corner at (x, y). */
  public void draw(Batch batch, float x, float y, Explorer explorer) {
    Theme theme = explorer.theme();
    Camera camera = explorer.view().camera();
    State state = explorer.state();
    batch.setShader(shader);

    cells.show(state.universe().pattern(), camera);
    Color background = colour(theme.background(), 1);
    Color haze = colour(theme.haze(), 1);
    Color cell = colour(theme.cell(), 1);
    if (state.showsActivity()) {
      // What holds still steps back, so that what works stands out.
      haze.lerp(background, 0.45f);
      cell.lerp(background, 0.55f);
    }
    setColours(background, haze, cell);
    setGrid(camera, theme, explorer.settings().get(Setting.GRID_LINES));
    shader.setUniformf("u_activity", colour(theme.activity(), state.showsActivity() ? 1 : 0));
    if (state.showsActivity()) {
      changes.show(explorer.activeCells(), camera);
      changes.texture.bind(CHANGES_UNIT);
      Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0);
      shader.setUniformi("u_changes", CHANGES_UNIT);
    }
    batch.disableBlending();
    paint(batch, x, y, cells, camera);
    batch.enableBlending();

    Pointer.Ghost floating = explorer.pointer().ghost();
    if (floating != null) {
      shader.setUniformf("u_activity", Color.CLEAR);
      ghost.show(floating.cells(), floating.camera());
      setColours(
          colour(markOf(theme), 0), colour(markOf(theme), 0.7f), colour(markOf(theme), 0.9f));
      paint(batch, x, y, ghost, camera);
    }
    batch.setShader(null);
  }

  private void setColours(Color empty, Color haze, Color cell) {
    shader.setUniformf("u_empty", empty);
    shader.setUniformf("u_haze", haze);
    shader.setUniformf("u_cell", cell);
  }

  private void setGrid(Camera camera, Theme theme, boolean shown) {
    float strength = shown ? (float) Picture.gridStrength(camera.scaleLog2()) : 0;
    shader.setUniformf("u_majorLine", colour(theme.grid(), strength));
    shader.setUniformf("u_minorLine", colour(theme.minorGrid(), strength));
    double half = cells.raster.texelPixels() / 2;
    shader.setUniformf(
        "u_gridPhase",
        camera.cellX(cells.raster.left() + half).mod(BigInteger.TEN).floatValue(),
        camera.cellY(cells.raster.top() + half).mod(BigInteger.TEN).floatValue());
  }

  private void paint(Batch batch, float x, float y, Layer layer, Camera camera) {
    Raster raster = layer.raster;
    shader.setUniformf("u_texels", raster.columns(), raster.rows());
    shader.setUniformf("u_corner", (float) raster.left(), (float) raster.top());
    shader.setUniformf("u_texelPixels", (float) raster.texelPixels());
    batch.draw(
        layer.texture,
        x,
        y,
        camera.width(),
        camera.height(),
        0f,
        camera.height(),
        camera.width(),
        0f);
    batch.flush();
  }

  @Override
  public void dispose() {
    List.of(shader, cells, changes, ghost).forEach(Disposable::dispose);
  }
}
