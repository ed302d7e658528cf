package org.lifescope.rule;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.rule.automata.HexagonalMaps;

/**
 * The two parts of a Generations rule string.
 *
 * @param base the two-state rule, in one of its plain notations
 */
record GenerationsSpelling(String base, int states) {
  private static final String CONDITIONS = "[0-9acefijkmnopqrtwyz-]*";
  private static final String HALF = "[bs]?" + CONDITIONS;
  private static final String STATES = "(?<states>\\d{1,9})";

  /** Each has the groups base, states and suffix. */
  private static final List<Pattern> SPELLINGS =
      Stream.of(
              "(?<base>map(.{6}|.{22}|.{86})(==)?)/[cg]?" + STATES + "(?<suffix>)",
              "(?<base>[^/]*/[^/]*)/[cg]?" + STATES + "(?<suffix>[vh]?)",
              "(?<base>" + HALF + "_" + HALF + ")_[cg]?" + STATES + "(?<suffix>[vh]?)",
              "(?<base>b" + CONDITIONS + "/?s" + CONDITIONS + ")g" + STATES + "(?<suffix>[vh]?)",
              "[cg]"
                  + STATES
                  + "/?(?<base>b"
                  + CONDITIONS
                  + "/?s"
                  + CONDITIONS
                  + ")(?<suffix>[vh]?)")
          .map(syntax -> Pattern.compile(syntax, Pattern.CASE_INSENSITIVE))
          .toList();

  /** Splits a rule such as 345/2/4, B2/S345/C4 or g4b2s345, or returns null for another shape. */
  static @Nullable GenerationsSpelling parse(String text) {
    for (Pattern spelling : SPELLINGS) {
      Matcher parts = spelling.matcher(text);
      if (parts.matches()) {
        String base = HexagonalMaps.withOtherHexagonalOrder(parts.group("base"));
        return new GenerationsSpelling(
            base + parts.group("suffix"), Integer.parseInt(parts.group("states")));
      }
    }
    return null;
  }
}
