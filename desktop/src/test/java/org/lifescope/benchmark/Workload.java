package org.lifescope.benchmark;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.lifescope.format.Counts;

/**
 * A row of a suite file.
 *
 * @param expected the population, the bounding box and any states after the jump, by their JSON
 *     keys
 * @param gollyAlgorithm Golly's faster algorithm for this workload
 */
record Workload(Path file, BigInteger jump, Map<String, String> expected, String gollyAlgorithm) {
  private static final List<String> COLUMNS =
      List.of("file", "jump", "population", "left", "top", "width", "height", "golly");

  /** Where Debian installs Golly's patterns and rules. */
  static final Path GOLLY = Path.of("/usr/share/golly");

  /** The JSON keys of the population and the bounding box. */
  static final List<String> FIGURES = COLUMNS.subList(2, 7);

  /** Returns the file's name and the jump, as two cells of a Markdown table. */
  String cells() {
    return file.getFileName()
        + " | "
        + (jump.bitCount() == 1 ? "2^" + jump.getLowestSetBit() : jump);
  }

  static List<Workload> read(Path suite) throws IOException {
    List<String> lines = Files.readAllLines(suite);
    List<String> columns = List.of(lines.get(0).split("\t", -1));
    boolean hasStates = columns.get(columns.size() - 1).equals("states");
    Benchmark.check(
        suite + ": the columns", COLUMNS, columns.subList(0, columns.size() - (hasStates ? 1 : 0)));
    List<Workload> workloads = new ArrayList<>();
    for (String line : lines.subList(1, lines.size())) {
      if (!line.isBlank()) {
        String[] cells = line.split("\t", -1);
        Benchmark.check(suite + ": the cells in " + line, columns.size(), cells.length);
        Map<String, String> expected = new TreeMap<>();
        for (String key : FIGURES) {
          expected.put(key, cells[COLUMNS.indexOf(key)]);
        }
        if (hasStates) {
          expected.put("states", cells[COLUMNS.size()]);
        }
        // A file that is not beside the suite is one of Golly's own.
        Path file = suite.resolveSibling(cells[0]);
        workloads.add(
            new Workload(
                Files.exists(file) ? file : GOLLY.resolve("Patterns").resolve(cells[0]),
                Counts.parse(cells[1]),
                expected,
                cells[7]));
      }
    }
    return workloads;
  }
}
