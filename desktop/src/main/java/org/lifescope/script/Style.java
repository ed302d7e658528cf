package org.lifescope.script;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The modifiers of a label or an arrow that differ from their defaults. */
public record Style(Map<Modifier, ModifierValue> values) {
  public static final Style DEFAULT = new Style(Map.of());

  /** The arguments of one modifier. */
  public record ModifierValue(List<Fraction> numbers, boolean isFixed) {
    public static ModifierValue of(Fraction... numbers) {
      return new ModifierValue(List.of(numbers), false);
    }

    /** Takes 0xRRGGBB. */
    public static ModifierValue ofColour(int rgb) {
      return of(Fraction.of(rgb >> 16), Fraction.of(rgb >> 8 & 0xFF), Fraction.of(rgb & 0xFF));
    }

    @Override
    public String toString() {
      return numbers.stream().map(Fraction::toString).collect(Collectors.joining(" "))
          + (isFixed ? " FIXED" : "");
    }
  }

  /** Sets a modifier, or with null brings back its default. */
  public Style with(Modifier modifier, @Nullable ModifierValue value) {
    Map<Modifier, ModifierValue> changed = new HashMap<>(values);
    changed.compute(modifier, (key, old) -> value);
    return new Style(Map.copyOf(changed));
  }

  /** Returns a modifier's numbers, of which there are none if it has its default. */
  public List<Fraction> numbers(Modifier modifier) {
    ModifierValue value = values.get(modifier);
    return value == null ? List.of() : value.numbers();
  }

  public double number(Modifier modifier, int index, double otherwise) {
    List<Fraction> numbers = numbers(modifier);
    return numbers.isEmpty() ? otherwise : numbers.get(index).doubleValue();
  }

  public boolean isFixed(Modifier modifier) {
    ModifierValue value = values.get(modifier);
    return value != null && value.isFixed();
  }

  /** Returns 0xRRGGBB, or null for the default. */
  public @Nullable Integer colour() {
    return numbers(Modifier.COLOUR).stream()
        .map(channel -> channel.value().intValue())
        .reduce((high, low) -> high << Byte.SIZE | low)
        .orElse(null);
  }

  public Style withColour(@Nullable Integer rgb) {
    return with(Modifier.COLOUR, rgb == null ? null : ModifierValue.ofColour(rgb));
  }

  /** Tells whether it shows only in some generations. */
  public boolean hasPeriod() {
    return values.containsKey(Modifier.T);
  }

  /** Returns the first generation in which it shows, from which it also drifts. */
  public BigInteger firstGeneration() {
    List<Fraction> period = numbers(Modifier.T);
    return period.isEmpty() ? BigInteger.ZERO : period.get(0).value().toBigInteger();
  }

  public @Nullable Drift drift() {
    List<Fraction> speeds = numbers(Modifier.TRACK);
    return speeds.isEmpty() ? null : new Drift(speeds.get(0), speeds.get(1));
  }
}
