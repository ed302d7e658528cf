package org.lifescope.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Affine2;
import com.badlogic.gdx.math.GridPoint2;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.util.List;
import org.lifescope.overlay.ArrowFigure;
import org.lifescope.overlay.Figure;
import org.lifescope.overlay.Glyph;
import org.lifescope.overlay.Segment;
import org.lifescope.overlay.TextFigure;
import org.lifescope.overlay.TextFigure.PlacedGlyph;

/**
 * Draws labels, arrows and captions. All the outlines of the text come first, so that any amount of
 * it takes two draws.
 */
final class FigureRenderer implements Disposable {
  /** A corner has a place on screen, a colour, and a place in the glyph or the stroke. */
  private static final int FLOATS_IN_CORNER = 5;

  private final ShaderProgram shader =
      new ShaderProgram(
          Gdx.files.classpath("assets/shaders/figure.vert"),
          Gdx.files.classpath("assets/shaders/figure.frag"));
  private final GlyphAtlas atlas = new GlyphAtlas();
  private final float[] corners = new float[4 * FLOATS_IN_CORNER];

  /** Leads from a figure's own units to the screen. */
  private final Affine2 transform = new Affine2();

  FigureRenderer() {
    if (!shader.isCompiled()) {
      throw new GdxRuntimeException("the shader of labels does not compile: " + shader.getLog());
    }
  }

  /** Takes the view's place on screen. Nothing is cut off at its edges. */
  void draw(Batch batch, Rectangle view, List<Figure> figures) {
    batch.setShader(shader);
    shader.setUniformf("u_atlasTexels", GlyphAtlas.SIDE_TEXELS);
    shader.setUniformf("u_spread", Glyph.SPREAD_TEXELS);
    for (boolean isOutline : List.of(true, false)) {
      for (Figure figure : figures) {
        if (figure instanceof ArrowFigure arrow) {
          drawArrow(batch, view, arrow, isOutline);
        }
      }
    }
    for (boolean isOutline : List.of(true, false)) {
      setShape(batch, -1, isOutline ? TextFigure.OUTLINE_TEXELS : 0);
      for (Figure figure : figures) {
        if (figure instanceof TextFigure text) {
          drawText(batch, view, text, isOutline);
        }
      }
    }
    batch.setShader(null);
  }

  private void drawText(Batch batch, Rectangle view, TextFigure text, boolean isOutline) {
    place(view, text.x(), text.y(), text.angle(), text.texelPixels());
    float colour = colourOf(text, isOutline);
    for (PlacedGlyph placed : text.glyphs()) {
      GridPoint2 corner = atlas.cornerOf(placed.glyph(), batch);
      drawRectangle(
          batch,
          colour,
          (float) placed.left(),
          (float) placed.top(),
          Math.min(GlyphAtlas.GLYPH_TEXELS, placed.glyph().width()),
          Math.min(GlyphAtlas.GLYPH_TEXELS, placed.glyph().height()),
          corner.x,
          corner.y);
    }
  }

  private void drawArrow(Batch batch, Rectangle view, ArrowFigure arrow, boolean isOutline) {
    float reach = (float) arrow.reach();
    for (Segment whole : arrow.strokes()) {
      Segment stroke = whole.within(-reach, -reach, view.width + reach, view.height + reach);
      if (stroke != null) {
        setShape(
            batch, stroke.length(), arrow.width() / 2 + (isOutline ? arrow.outlinePixels() : 0));
        place(view, stroke.x1(), stroke.y1(), stroke.angle(), 1);
        drawRectangle(
            batch,
            colourOf(arrow, isOutline),
            -reach,
            -reach,
            (float) stroke.length() + 2 * reach,
            2 * reach,
            -reach,
            -reach);
      }
    }
  }

  private void setShape(Batch batch, double length, double growth) {
    batch.flush();
    shader.setUniformf("u_length", (float) length);
    shader.setUniformf("u_growth", (float) growth);
  }

  /** LibGDX's own sines come from a table, whose error would bend a long arrow. */
  private void place(Rectangle view, double x, double y, double angle, double scale) {
    transform
        .setToRotation((float) (scale * Math.cos(angle)), (float) (scale * Math.sin(angle)))
        .preScale(1, -1)
        .preTranslate(view.x + (float) x, view.y + view.height - (float) y);
  }

  private void drawRectangle(
      Batch batch,
      float colour,
      float left,
      float top,
      float width,
      float height,
      float placeX,
      float placeY) {
    for (int corner = 0; corner < 4; corner++) {
      float across = corner < 2 ? 0 : width;
      float down = corner == 0 || corner == 3 ? 0 : height;
      int at = corner * FLOATS_IN_CORNER;
      corners[at] = transform.m00 * (left + across) + transform.m01 * (top + down) + transform.m02;
      corners[at + 1] =
          transform.m10 * (left + across) + transform.m11 * (top + down) + transform.m12;
      corners[at + 2] = colour;
      corners[at + 3] = placeX + across;
      corners[at + 4] = placeY + down;
    }
    batch.draw(atlas.texture, corners, 0, corners.length);
  }

  private static float colourOf(Figure figure, boolean isOutline) {
    Color colour = PlaneRenderer.colour(isOutline ? figure.ink().outline() : figure.ink().fill());
    return colour
        .mul(1, 1, 1, (float) (isOutline ? figure.ink().outlineOpacity() : figure.ink().opacity()))
        .toFloatBits();
  }

  @Override
  public void dispose() {
    shader.dispose();
    atlas.dispose();
  }
}
