package org.lifescope.cli;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.lifescope.cli.terminal.Terminal;
import org.lifescope.engine.Summary;
import org.lifescope.pattern.Box;
import org.lifescope.rule.Rule;

/** The report on a universe: its rule, generation, population and bounding box. */
final class UniverseReport {
  private UniverseReport() {}

  static void print(Rule rule, Summary summary, boolean asJson, Terminal terminal)
      throws IOException {
    Box bounds = summary.bounds();
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("rule", rule);
    fields.put("generation", summary.generation());
    fields.put("population", summary.population());
    fields.put("left", bounds.left());
    fields.put("top", bounds.top());
    fields.put("width", bounds.width());
    fields.put("height", bounds.height());
    if (asJson) {
      terminal.printJson(fields);
      return;
    }
    for (Map.Entry<String, Object> field : fields.entrySet()) {
      terminal.print(field.getKey() + " ".repeat(12 - field.getKey().length()) + field.getValue());
    }
  }
}
