package org.lifescope.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.editing.Selection;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.Pointer;
import org.lifescope.explorer.study.Finder;
import org.lifescope.overlay.Figure;
import org.lifescope.pattern.Pattern;
import org.lifescope.picture.Picture;
import org.lifescope.picture.StatePalette;
import org.lifescope.picture.Theme;
import org.lifescope.raster.Camera;
import org.lifescope.raster.Raster;
import org.lifescope.session.State;

/** Draws the cells, the grid, and the cells that are marked over them. */
public final class PlaneRenderer implements Disposable {
  /** The texture unit of the changed cells. The batch uses unit 0. */
  private static final int CHANGES_UNIT = 1;

  private static final int SELECTED_CELLS = 0x2f86ff;
  private static final float FADED_OPACITY = 0.45f;

  private final ShaderProgram shader =
      new ShaderProgram(
          Gdx.files.classpath("assets/shaders/plane.vert"),
          Gdx.files.classpath("assets/shaders/plane.frag"));
  private final RasterTexture cells = new RasterTexture();
  private final RasterTexture changes = new RasterTexture();
  private final RasterTexture preview = new RasterTexture();
  private final RasterTexture forecast = new RasterTexture();
  private final RasterTexture selected = new RasterTexture();
  private final RasterTexture copies = new RasterTexture();
  private final RasterTexture overview = new RasterTexture();

  /** Few patterns have labels, so this is made when one does. */
  private @Nullable FigureRenderer figureRenderer;

  // The live cells under a mask, and what they were worked out from.
  private Pattern selectedCells = Pattern.empty();
  private List<Pattern> selectedFrom = List.of();

  public PlaneRenderer() {
    if (!shader.isCompiled()) {
      throw new GdxRuntimeException("the plane's shader does not compile: " + shader.getLog());
    }
  }

  /** Returns the opaque colour that is written 0xRRGGBB. */
  public static Color colour(int rgb) {
    return new Color(rgb << 8 | 0xff);
  }

  /** Returns the colour that marks a selection and cells about to be pasted. */
  public static Color highlight(Theme theme, float alpha) {
    return colour(theme.isLight() ? 0x1f66d6 : 0x6cb6ff, alpha);
  }

  private static Color colour(int rgb, float alpha) {
    return colour(rgb).mul(1, 1, 1, alpha);
  }

  /** Draws the explorer's view with its bottom-left corner at (x, y). */
  public void draw(Batch batch, float x, float y, Explorer explorer) {
    Theme theme = explorer.theme();
    Camera camera = explorer.view().camera();
    State state = explorer.state();
    batch.setShader(shader);

    cells.show(explorer.shown().pattern(), camera, explorer.palette());
    Color background = colour(theme.background());
    Color haze = colour(theme.haze());
    Color cell = colour(theme.cell());
    if (state.showsActivity()) {
      // Unchanged cells fade, so that the changed ones stand out.
      haze.lerp(background, 0.45f);
      cell.lerp(background, 1 - FADED_OPACITY);
    }
    setColours(background, haze, cell);
    setGrid(camera, theme, explorer.presentation().showsGridLines());
    shader.setUniformf("u_activity", colour(theme.activity(), state.showsActivity() ? 1 : 0));
    if (state.showsActivity()) {
      changes.show(explorer.activeCells(), camera);
      changes.texture.bind(CHANGES_UNIT);
      Gdx.gl.glActiveTexture(GL20.GL_TEXTURE0);
      shader.setUniformi("u_changes", CHANGES_UNIT);
    }
    batch.disableBlending();
    paint(batch, x, y, cells, camera, state.showsActivity() ? FADED_OPACITY : 1);
    batch.enableBlending();

    shader.setUniformf("u_activity", Color.CLEAR);
    Color marked = colour(theme.activity());
    drawOver(batch, x, y, forecast, explorer.forecast(), camera, marked.cpy().mul(1, 1, 1, 0.42f));
    Finder.Findings found = explorer.finder().found();
    drawOver(batch, x, y, copies, found == null ? Pattern.empty() : found.cells(), camera, marked);
    Pointer.Preview floating = explorer.pointer().preview();
    Selection selection = explorer.pointer().selection();
    if (floating != null) {
      drawOver(batch, x, y, preview, floating.cells(), floating.camera(), highlight(theme, 0.9f));
    } else if (selection != null && selection.mask() != null) {
      drawOver(batch, x, y, preview, selection.mask(), camera, highlight(theme, 0.14f));
      drawOver(batch, x, y, selected, selectedCells(state), camera, colour(SELECTED_CELLS, 0.7f));
    }
    batch.setShader(null);
  }

  /** Draws labels, arrows and captions over a view, and perhaps beyond its edges. */
  public void drawFigures(Batch batch, Rectangle view, List<Figure> figures) {
    figureRenderer = figureRenderer != null ? figureRenderer : new FigureRenderer();
    figureRenderer.draw(batch, view, figures);
  }

  private Pattern selectedCells(State state) {
    Pattern mask = state.selection() == null ? null : state.selection().mask();
    if (mask == null) {
      return Pattern.empty();
    }
    List<Pattern> from = List.of(mask, state.universe().pattern());
    if (!from.equals(selectedFrom)) {
      selectedFrom = from;
      selectedCells = mask.intersect(state.universe().pattern());
    }
    return selectedCells;
  }

  /** Draws cells in one colour, and leaves what is between them as it is. */
  private void drawOver(
      Batch batch,
      float x,
      float y,
      RasterTexture layer,
      Pattern cells,
      Camera camera,
      Color colour) {
    if (!cells.isEmpty()) {
      layer.show(cells, camera);
      setColours(colour.cpy().mul(1, 1, 1, 0), colour.cpy().mul(1, 1, 1, 0.9f), colour);
      paint(batch, x, y, layer, camera, 1);
    }
  }

  /** Draws the whole pattern as another, smaller camera sees it. */
  public void drawOverview(Batch batch, float x, float y, Camera camera, Explorer explorer) {
    Theme theme = explorer.theme();
    batch.setShader(shader);
    overview.show(explorer.state().universe().pattern(), camera, explorer.palette());
    setColours(colour(theme.background()), colour(theme.haze()), colour(theme.cell()));
    setGrid(camera, theme, false);
    shader.setUniformf("u_activity", Color.CLEAR);
    paint(batch, x, y, overview, camera, 1);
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
    // Every tenth line is a major one, so the shader needs the first cell's position modulo ten.
    double half = cells.raster.texelPixels() / 2;
    shader.setUniformf(
        "u_gridPhase",
        camera.cellX(cells.raster.left() + half).mod(BigInteger.TEN).floatValue(),
        camera.cellY(cells.raster.top() + half).mod(BigInteger.TEN).floatValue());
  }

  /** The opacity counts only for a layer that has colours of its own. */
  private void paint(
      Batch batch, float x, float y, RasterTexture layer, Camera camera, float opacity) {
    shader.setUniformf("u_opacity", layer.hasColours() ? opacity : 0);
    shader.setUniformf("u_arrows", (float) StatePalette.arrowStrength(camera.scaleLog2()));
    Raster raster = layer.raster;
    shader.setUniformf("u_texels", raster.columns(), raster.rows());
    shader.setUniformf("u_corner", (float) raster.left(), (float) raster.top());
    shader.setUniformf("u_texelPixels", (float) raster.texelPixels());
    float width = camera.width();
    float height = camera.height();
    // The texture coordinates count the view's pixels from its top-left corner.
    batch.draw(layer.texture, x, y, width, height, 0f, height, width, 0f);
    batch.flush();
  }

  @Override
  public void dispose() {
    List.of(shader, cells, changes, preview, forecast, selected, copies, overview)
        .forEach(Disposable::dispose);
    Stream.ofNullable(figureRenderer).forEach(Disposable::dispose);
  }
}
