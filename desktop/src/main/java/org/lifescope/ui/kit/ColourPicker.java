package org.lifescope.ui.kit;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.utils.ChangeListener;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;

/** Sliders for a colour's hue, saturation and brightness, and a field for its hex code. */
public final class ColourPicker extends Table {
  private static final List<String> CHANNELS = List.of("Hue", "Saturation", "Brightness");
  private static final float[] RANGES = {360, 1, 1};

  private final Look look;
  private final IntSupplier rgb;
  private final IntConsumer onPick;
  private final TextField hex;

  // Kept beside the colour, which forgets its hue when it turns grey.
  private final float[] hsv = new float[3];
  private int shownRgb = -1;

  /** Edits a colour that is kept elsewhere as 0xRRGGBB. */
  public ColourPicker(Look look, String name, IntSupplier rgb, IntConsumer onPick) {
    this.look = look;
    this.rgb = rgb;
    this.onPick = onPick;
    hex = look.field("", name + " colour");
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
    Image swatch =
        new Image(
            Painter.drawable(
                (batch, x, y, width, height) ->
                    look.outlined(colourOf(hsv), look.palette.line, 7)
                        .draw(batch, x, y, width, height)));
    add(look.strong(name)).left();
    add(swatch).size(look.px(34)).expandX().right().padRight(look.px(8));
    add(hex).width(look.px(96)).row();
    for (int channel = 0; channel < hsv.length; channel++) {
      add(look.caption(CHANNELS.get(channel))).left().width(look.px(84));
      add(slider(name, channel)).colspan(2).growX().row();
    }
  }

  private Slider slider(String name, int channel) {
    return new Slider(
            look,
            name + " " + CHANNELS.get(channel),
            () -> hsv[channel] / RANGES[channel],
            share -> {
              hsv[channel] = (float) share * RANGES[channel];
              show(Color.rgb888(colourOf(hsv)));
              onPick.accept(shownRgb);
            })
        .withTrack(
            (batch, x, y, width, height) -> {
              float[] along = channel == 0 ? new float[] {0, 0.7f, 1} : hsv.clone();
              for (int i = 0; i < width; i++) {
                along[channel] = i / width * RANGES[channel];
                look.shapes.fill(
                    batch, colourOf(along), x + i, y - look.px(1), 1, height + 2 * look.px(1));
              }
            });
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
