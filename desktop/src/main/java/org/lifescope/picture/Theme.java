package org.lifescope.picture;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import org.lifescope.overlay.Colours;
import org.lifescope.platform.Assets;

/**
 * The plane's colours, each as 0xRRGGBB.
 *
 * @param haze halfway from the background to the cells: the colour of sparse areas seen from afar
 * @param activity marks the cells that have just changed
 */
public record Theme(String name, int background, int haze, int cell, int activity) {
  private static final List<Theme> ALL =
      JsonParser.parseString(Assets.text("themes/themes.json")).getAsJsonArray().asList().stream()
          .map(JsonElement::getAsJsonObject)
          .map(Theme::of)
          .toList();

  /** Returns the bundled themes, the default first. */
  public static List<Theme> all() {
    return ALL;
  }

  /** Returns the theme of a name, in any letter case, or else the default. */
  public static Theme named(String name) {
    return ALL.stream().filter(t -> t.name.equalsIgnoreCase(name)).findFirst().orElse(ALL.get(0));
  }

  public boolean isLight() {
    return 0.3 * (background >> 16) + 0.6 * (background >> 8 & 255) + 0.1 * (background & 255)
        > 128;
  }

  /** Returns the colour of every tenth grid line at its strongest. */
  public int grid() {
    return Colours.mix(background, cell, 0.15);
  }

  /** Returns the colour of the other grid lines at their strongest. */
  public int minorGrid() {
    return Colours.mix(background, grid(), 0.55);
  }

  /** Returns the colour of a bounded grid's edge. */
  public int boundary() {
    return haze;
  }

  /** Returns the colour of what lies beyond a bounded grid. */
  public int outside() {
    return Colours.mix(background, cell, 0.06);
  }

  /** Returns the colour of a raster's shade, taken from 0 to 1. */
  public int colourOf(double shade) {
    return shade < 0.5
        ? Colours.mix(background, haze, 2 * shade)
        : Colours.mix(haze, cell, 2 * shade - 1);
  }

  /** Replaces the two main colours. A negative one stays as it is. */
  public Theme withOwnColours(int ownCell, int ownBackground) {
    int newCell = ownCell < 0 ? cell : ownCell;
    int newBackground = ownBackground < 0 ? background : ownBackground;
    int newHaze =
        ownCell < 0 && ownBackground < 0 ? haze : Colours.mix(newBackground, newCell, 0.5);
    return new Theme(name, newBackground, newHaze, newCell, activity);
  }

  private static Theme of(JsonObject json) {
    return new Theme(
        json.get("name").getAsString(),
        colour(json, "background"),
        colour(json, "haze"),
        colour(json, "cell"),
        colour(json, "activity"));
  }

  private static int colour(JsonObject json, String key) {
    return Integer.parseInt(json.get(key).getAsString(), 16);
  }
}
