package org.lifescope.ui.sheets;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.Actor;
import java.util.function.IntSupplier;
import org.lifescope.explorer.Explorer;
import org.lifescope.picture.Theme;
import org.lifescope.settings.Setting;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.Drawing;
import org.lifescope.ui.kit.Skin;
import org.lifescope.view.PlaneRenderer;

/** Chooses a theme, and the user's own colours over it. Every change shows at once. */
public final class AppearanceSheet {
  /** The value of a colour setting that leaves the colour to the theme. */
  private static final int THEME_COLOUR = -1;

  /** The columns and rows of a glider's cells. */
  private static final int[][] GLIDER = {{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};

  private final WindowContext context;
  private final Skin skin;
  private final Explorer explorer;

  public AppearanceSheet(WindowContext context) {
    this.context = context;
    this.skin = context.skin();
    this.explorer = context.explorer();
  }

  public void show() {
    context
        .sheet("Theme and colours", 592)
        .undimmed()
        .add(skin.flow(2, Theme.all().stream().map(this::themeButton).toList()))
        .add(skin.divider())
        .add(picker("Cells", Setting.CELL_COLOUR, () -> explorer.theme().cell()))
        .add(picker("Background", Setting.BACKGROUND_COLOUR, () -> explorer.theme().background()))
        .showWithDone();
  }

  private Actor picker(String name, Setting<Integer> setting, IntSupplier current) {
    return new ColourPicker(skin, name, current, rgb -> explorer.settings().set(setting, rgb));
  }

  private Actor themeButton(Theme theme) {
    Choice choice = Choice.of(theme.name(), () -> choose(theme));
    Button button = Button.blank(skin, choice.onWhen(() -> explorer.theme().equals(theme)));
    button.pad(skin.px(6)).add(Drawing.image(preview(theme))).size(skin.px(96), skin.px(54)).row();
    button.add(skin.caption(theme.name()).coloured(button.foreground())).padTop(skin.px(4));
    return button;
  }

  private void choose(Theme theme) {
    explorer.settings().set(Setting.THEME, theme.name());
    explorer.settings().set(Setting.CELL_COLOUR, THEME_COLOUR);
    explorer.settings().set(Setting.BACKGROUND_COLOUR, THEME_COLOUR);
  }

  /** Draws two gliders: one in the colour of sparse areas, and one in that of cells. */
  private Drawing preview(Theme theme) {
    Color background = PlaneRenderer.colour(theme.background());
    float pitch = skin.px(9);
    float side = pitch - skin.px(1);
    return (batch, x, y, width, height) -> {
      skin.outlined(background, skin.palette.line).draw(batch, x, y, width, height);
      for (int[] cell : GLIDER) {
        float left = x + skin.px(14) + cell[0] * pitch;
        float bottom = y + height - skin.px(22) - cell[1] * pitch;
        skin.shapes.fill(batch, PlaneRenderer.colour(theme.haze()), left, bottom, side, side);
        left += skin.px(42);
        skin.shapes.fill(batch, PlaneRenderer.colour(theme.cell()), left, bottom, side, side);
      }
    };
  }
}
