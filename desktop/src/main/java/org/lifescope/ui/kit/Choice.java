package org.lifescope.ui.kit;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Something that the user can do, as a button or a menu shows it.
 *
 * @param keys its shortcut, or "" for none
 * @param on whether a menu ticks it and a button highlights it
 */
public record Choice(
    String label,
    @Nullable Icon icon,
    String keys,
    BooleanSupplier enabled,
    BooleanSupplier on,
    Runnable action) {
  public static Choice of(String label, Runnable action) {
    return new Choice(label, null, "", () -> true, () -> false, action);
  }

  public Choice withLabel(String label) {
    return new Choice(label, icon, keys, enabled, on, action);
  }

  public Choice withIcon(Icon icon) {
    return new Choice(label, icon, keys, enabled, on, action);
  }

  public Choice onWhen(BooleanSupplier on) {
    return new Choice(label, icon, keys, enabled, on, action);
  }
}
