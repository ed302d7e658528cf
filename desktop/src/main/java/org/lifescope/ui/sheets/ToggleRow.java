package org.lifescope.ui.sheets;

import com.badlogic.gdx.scenes.scene2d.Actor;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.Skin;

/** Rows of buttons that show what is chosen in a sheet. */
final class ToggleRow {
  private static final float GAP_POINTS = 6;

  private ToggleRow() {}

  static Actor of(Skin skin, List<Choice> choices) {
    return skin.flow(
        GAP_POINTS, choices.stream().map(choice -> Button.outlined(skin, choice)).toList());
  }

  /** Returns a row in which one of some values is chosen. */
  static <T> Actor oneOf(
      Skin skin,
      List<T> values,
      Function<T, String> label,
      Supplier<T> chosen,
      Consumer<T> choose) {
    return of(
        skin,
        values.stream()
            .map(
                value ->
                    Choice.of(label.apply(value), () -> choose.accept(value))
                        .onWhen(() -> value.equals(chosen.get())))
            .toList());
  }
}
