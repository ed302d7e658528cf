package org.lifescope.ui.sheets;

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
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Skin;
import org.lifescope.view.PlaneRenderer;

/** A library entry's picture, which is asked for only once it has scrolled into the window. */
final class ThumbnailWidget extends Widget {
  private final WindowContext context;
  private final Entry entry;
  private @Nullable Texture texture;

  ThumbnailWidget(WindowContext context, Entry entry) {
    this.context = context;
    this.entry = entry;
  }

  @Override
  public void draw(Batch batch, float parentAlpha) {
    float bottom = localToStageCoordinates(new Vector2()).y;
    if (bottom < -getHeight() || bottom > getStage().getHeight()) {
      return;
    }
    Skin skin = context.skin();
    Theme theme = context.explorer().theme();
    float inset = skin.px(3);
    int side = (int) (getWidth() - 2 * inset);
    batch.setColor(Color.WHITE);
    skin.outlined(PlaneRenderer.colour(theme.background()), skin.palette.line)
        .draw(batch, getX(), getY(), getWidth(), getHeight());
    Library.Thumbnail picture =
        texture == null ? context.explorer().library().thumbnail(entry, side, theme) : null;
    if (picture != null && picture.problem().isEmpty()) {
      texture = textureOf(picture);
    }
    if (texture != null) {
      batch.draw(texture, getX() + inset, getY() + inset);
    } else if (picture != null) {
      skin.glyph(Icon.NO_PICTURE, skin.palette.muted)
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
