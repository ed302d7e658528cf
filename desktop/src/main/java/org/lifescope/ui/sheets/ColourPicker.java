package org.lifescope.ui.sheets;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.utils.ChangeListener;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import org.lifescope.ui.kit.Drawing;
import org.lifescope.ui.kit.Skin;
import org.lifescope.ui.kit.Slider;

/** Sliders for a colour's hue, saturation and brightness, and a field for its hex code. */
final class ColourPicker extends Table {
  private static final List<String> CHANNELS = List.of("Hue", "Saturation", "Brightness");
  private static final float[] RANGES = {360, 1, 1};

  private final Skin skin;
  private final IntSupplier rgb;
  private final IntConsumer onPick;
  private final TextField hex;

  /** Kept beside the colour, since a grey has no hue to read back. */
  private final float[] hsv = new float[3];

  private int shownRgb = -1;

  /** Edits a colour that is kept elsewhere as 0xRRGGBB. */
  ColourPicker(Skin skin, String name, IntSupplier rgb, IntConsumer onPick) {
    this.skin = skin;
    this.rgb = rgb;
    this.onPick = onPick;
    hex = skin.field(name + " colour", "");
    hex.setMessageText("#RRGGBB");
    hex.addListener(
        new ChangeListener() {
          @Override
          public void changed(ChangeEvent event, Actor actor) {
            if (hex.getText().matches("#?\\p{XDigit}{6}")) {
              onPick.accept(Integer.parseInt(hex.getText().replace("#", ""), 16));
            }
          }
        });
    Actor swatch =
        Drawing.image(
            (batch, x, y, width, height) ->
                skin.outlined(colourOf(hsv), skin.palette.line).draw(batch, x, y, width, height));
    add(skin.strong(name)).left();
    add(swatch).size(skin.px(34)).expandX().right().padRight(skin.px(8));
    add(hex).width(skin.px(96)).row();
    for (int channel = 0; channel < hsv.length; channel++) {
      add(skin.caption(CHANNELS.get(channel))).left().width(skin.px(84));
      add(slider(name, channel)).colspan(2).growX().row();
    }
  }

  private Slider slider(String name, int channel) {
    DoubleSupplier value = () -> hsv[channel] / RANGES[channel];
    return new Slider(skin, name + " " + CHANNELS.get(channel), value, to -> set(channel, to))
        .withTrack(gradient(channel));
  }

  private void set(int channel, double share) {
    hsv[channel] = (float) share * RANGES[channel];
    show(Color.rgb888(colourOf(hsv)));
    onPick.accept(shownRgb);
  }

  /** Draws the colours that a channel can give. Hues are always bright, to tell them apart. */
  private Drawing gradient(int channel) {
    return (batch, x, y, width, height) -> {
      float[] colour = channel == 0 ? new float[] {0, 0.7f, 1} : hsv.clone();
      float extra = skin.px(1);
      for (int i = 0; i < width; i++) {
        colour[channel] = i / width * RANGES[channel];
        skin.shapes.fill(batch, colourOf(colour), x + i, y - extra, 1, height + 2 * extra);
      }
    };
  }

  @Override
  public void act(float seconds) {
    if (rgb.getAsInt() != shownRgb) {
      show(rgb.getAsInt());
      new Color(shownRgb << 8).toHsv(hsv);
    }
    super.act(seconds);
  }

  private void show(int colour) {
    shownRgb = colour;
    hex.setText(String.format("#%06X", colour));
    hex.setCursorPosition(hex.getText().length());
  }

  private static Color colourOf(float[] hsv) {
    return new Color(Color.WHITE).fromHsv(hsv);
  }
}
