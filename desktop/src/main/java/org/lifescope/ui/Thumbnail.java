package org.lifescope.ui;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import org.jspecify.annotations.Nullable;
import org.lifescope.library.Entry;
import org.lifescope.library.Library;
import org.lifescope.picture.Theme;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Look;
import org.lifescope.view.PlaneRenderer;

/** A library entry's picture, which is asked for only once it has scrolled into the window. */
final class Thumbnail extends Widget {
  private final Shell shell;
  private final Entry entry;
  private @Nullable Texture texture;

  Thumbnail(Shell shell, Entry entry) {
    this.shell = shell;
    this.entry = entry;
  }

  @Override
  public void draw(Batch batch, float parentAlpha) {
    float bottom = localToStageCoordinates(new Vector2()).y;
    if (bottom < -getHeight() || bottom > getStage().getHeight()) {
      return;
    }
    Look look = shell.look();
    Theme theme = shell.explorer().theme();
    float inset = look.px(3);
    int side = (int) (getWidth() - 2 * inset);
    batch.setColor(Color.WHITE);
    look.outlined(PlaneRenderer.colour(theme.background(), 1), look.palette.line, 7)
        .draw(batch, getX(), getY(), getWidth(), getHeight());
    Library.Thumbnail picture =
        texture == null ? shell.explorer().library().thumbnail(entry, side, theme) : null;
    if (picture != null && picture.problem().isEmpty()) {
      texture = textureOf(picture);
    }
    if (texture != null) {
      batch.draw(texture, getX() + inset, getY() + inset);
    } else if (picture != null) {
      look.glyph(Icon.NO_PICTURE, look.palette.muted)
          .draw(batch, getX(), getY(), getWidth(), getHeight());
    }
  }

  @Override
  protected void setStage(@Nullable Stage stage) {
    super.setStage(stage);
    if (stage == null && texture != null) {
      texture.dispose();
      texture = null;
    }
  }

  private static Texture textureOf(Library.Thumbnail picture) {
    Pixmap pixmap = new Pixmap(picture.side(), picture.side(), Pixmap.Format.RGBA8888);
    for (int i = 0; i < picture.pixels().length; i++) {
      pixmap.drawPixel(i % picture.side(), i / picture.side(), picture.pixels()[i] << 8 | 0xff);
    }
    Texture texture = new Texture(pixmap);
    pixmap.dispose();
    return texture;
  }
}
