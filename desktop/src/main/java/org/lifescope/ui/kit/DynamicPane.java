package org.lifescope.ui.kit;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A pane that looks at a value at every frame, and rebuilds its content when that changes. */
public final class DynamicPane<T> extends Container<Actor> {
  private final Supplier<T> watched;
  private final Function<T, @Nullable Actor> content;
  private T shown;

  /** Shows what {@code content} makes of the value, or nothing where it makes null. */
  public DynamicPane(Supplier<T> watched, Function<T, @Nullable Actor> content) {
    this.watched = watched;
    this.content = content;
    shown = watched.get();
    fill().setActor(content.apply(shown));
  }

  /** Shows {@code content} while {@code condition} holds. */
  public static DynamicPane<Boolean> when(BooleanSupplier condition, Supplier<Actor> content) {
    return new DynamicPane<>(condition::getAsBoolean, holds -> holds ? content.get() : null);
  }

  @Override
  public void act(float seconds) {
    T value = watched.get();
    if (!value.equals(shown)) {
      shown = value;
      setActor(content.apply(value));
    }
    super.act(seconds);
  }
}
