package org.lifescope.cli.terminal;

import java.io.IOException;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.lifescope.engine.Summary;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.rule.Family;
import org.lifescope.rule.Rule;

/** The report on a universe: its rule, generation, population and bounding box. */
public final class UniverseReport {
  private UniverseReport() {}

  /** Outside the two-state family, adds the population of each state. */
  public static void print(Universe universe, boolean asJson, Terminal terminal)
      throws IOException {
    Map<String, Object> fields = fields(universe.rule(), Summary.of(universe));
    if (universe.rule().family() != Family.TWO_STATE) {
      Map<String, BigInteger> states = new LinkedHashMap<>();
      universe
          .pattern()
          .populationByState()
          .forEach((state, cells) -> states.put(state.toString(), cells));
      fields.put("states", asJson ? states : inWords(states));
    }
    print(fields, asJson, terminal);
  }

  public static void print(Rule rule, Summary summary, boolean asJson, Terminal terminal)
      throws IOException {
    print(fields(rule, summary), asJson, terminal);
  }

  private static String inWords(Map<String, BigInteger> states) {
    return states.isEmpty()
        ? "none"
        : states.entrySet().stream()
            .map(state -> state.getKey() + ": " + state.getValue())
            .collect(Collectors.joining(", "));
  }

  private static Map<String, Object> fields(Rule rule, Summary summary) {
    Box bounds = summary.bounds();
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("rule", rule);
    fields.put("generation", summary.generation());
    fields.put("population", summary.population());
    fields.put("left", bounds.left());
    fields.put("top", bounds.top());
    fields.put("width", bounds.width());
    fields.put("height", bounds.height());
    return fields;
  }

  private static void print(Map<String, Object> fields, boolean asJson, Terminal terminal)
      throws IOException {
    if (asJson) {
      terminal.printJson(fields);
      return;
    }
    for (Map.Entry<String, Object> field : fields.entrySet()) {
      terminal.print(field.getKey() + " ".repeat(12 - field.getKey().length()) + field.getValue());
    }
  }
}
