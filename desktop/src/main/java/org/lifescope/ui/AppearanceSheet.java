package org.lifescope.ui;

import com.badlogic.gdx.scenes.scene2d.ui.HorizontalGroup;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import org.lifescope.explorer.Explorer;
import org.lifescope.picture.Theme;
import org.lifescope.settings.Setting;
import org.lifescope.settings.Settings;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.ColourPicker;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Painter;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Text;
import org.lifescope.view.PlaneRenderer;

/** Chooses a theme, and the user's own colours over it. Every change shows at once. */
final class AppearanceSheet {
  private static final int THEME_COLOUR = -1;

  /** The columns and rows of a glider's cells. */
  private static final int[][] GLIDER = {{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};

  private AppearanceSheet() {}

  static void show(Shell shell) {
    Look look = shell.look();
    Explorer explorer = shell.explorer();
    Settings settings = explorer.settings();
    HorizontalGroup themes = look.flow(2);
    for (Theme theme : Theme.all()) {
      Button button =
          Button.blank(
              look,
              Choice.of(
                      theme.name(),
                      () -> {
                        settings.set(Setting.THEME, theme.name());
                        settings.set(Setting.CELL_COLOUR, THEME_COLOUR);
                        settings.set(Setting.BACKGROUND_COLOUR, THEME_COLOUR);
                      })
                  .onWhen(() -> explorer.theme().equals(theme)));
      button.pad(look.px(6));
      button
          .add(new Image(Painter.drawable(sample(look, theme))))
          .size(look.px(96), look.px(54))
          .row();
      button.add(new Text(theme.name(), look.fonts.small, button.ink())).padTop(look.px(4));
      themes.addActor(button);
    }
    new Sheet(look, "Theme and colours", 592)
        .undimmed()
        .add(themes)
        .add(look.hairline())
        .add(
            new ColourPicker(
                look,
                "Cells",
                () -> explorer.theme().cell(),
                rgb -> settings.set(Setting.CELL_COLOUR, rgb)))
        .add(
            new ColourPicker(
                look,
                "Background",
                () -> explorer.theme().background(),
                rgb -> settings.set(Setting.BACKGROUND_COLOUR, rgb)))
        .mainButton("Done", () -> {})
        .show(shell.stage());
  }

  private static Painter sample(Look look, Theme theme) {
    return (batch, x, y, width, height) -> {
      look.outlined(PlaneRenderer.colour(theme.background(), 1), look.palette.line, 7)
          .draw(batch, x, y, width, height);
      float side = look.px(9);
      for (int[] cell : GLIDER) {
        float left = x + look.px(14) + cell[0] * side;
        float bottom = y + height - look.px(22) - cell[1] * side;
        look.shapes.fill(
            batch,
            PlaneRenderer.colour(theme.haze(), 1),
            left,
            bottom,
            side - look.px(1),
            side - look.px(1));
        look.shapes.fill(
            batch,
            PlaneRenderer.colour(theme.cell(), 1),
            left + look.px(42),
            bottom,
            side - look.px(1),
            side - look.px(1));
      }
    };
  }
}
