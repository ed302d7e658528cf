package org.lifescope.format;

import java.util.List;
import org.lifescope.rule.Grid;
import org.lifescope.text.Printable;

/**
 * A file names a rule that is not known, and has no other fault. Reading it again {@link
 * ReadOptions#withStandInRule with a stand-in rule} opens it. A file whose cells have further
 * states gets a plain {@link FormatException} instead, since no two-state rule would help.
 */
public final class UnknownRuleException extends FormatException {
  private static final long serialVersionUID = 1L;

  private final String name;
  private final String[] nearestNames;
  private final String[] places;
  private final String gridSuffix;

  UnknownRuleException(
      String place,
      String cause,
      String name,
      List<String> nearest,
      Grid grid,
      List<String> places) {
    super(place, cause);
    this.name = Printable.blanked(name);
    this.nearestNames = nearest.toArray(new String[0]);
    this.places = places.toArray(new String[0]);
    this.gridSuffix = grid.toString();
  }

  /** Returns the name that the file gave, without its grid or a History or Super suffix. */
  public String name() {
    return name;
  }

  /**
   * Returns up to three known names that may have been meant, the nearest first. {@link
   * org.lifescope.rule.Rule#parse} reads each of them.
   */
  public List<String> nearestNames() {
    return List.of(nearestNames);
  }

  /** Says where a rule file was looked for. Each place is a phrase such as "in the zip". */
  public List<String> placesSearched() {
    return List.of(places);
  }

  /** Returns the file's grid as it ends a rule string, such as {@code :T30,20}; or is empty. */
  public String gridSuffix() {
    return gridSuffix;
  }
}
