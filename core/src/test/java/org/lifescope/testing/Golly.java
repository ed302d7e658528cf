package org.lifescope.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifescope.pattern.Box;

/** Debian's bgolly as an oracle. A test that uses it is skipped where it is missing. */
public final class Golly {
  /** Where Debian's package installs its patterns. */
  public static final Path HOME = Path.of("/usr/share/golly");

  private static final String NUMBER = "(-?[\\d,]+)";
  private static final Pattern STEP = Pattern.compile("(?s).*> " + NUMBER + ": " + NUMBER + "\n");
  private static final Pattern EDGES =
      Pattern.compile("Bounding box " + NUMBER + " " + NUMBER + " \\.\\. " + NUMBER + " " + NUMBER);
  private static final Pattern CELL = Pattern.compile("(?m)(?:^|> )(\\d+) (\\d+)$");

  private final String algorithm;
  private final Path file;

  /** Opens a file with one of Golly's algorithms. A rule file is beside it, or is Golly's own. */
  public Golly(String algorithm, Path file) {
    Needs.program("bgolly");
    this.algorithm = algorithm;
    this.file = file.toAbsolutePath();
  }

  /** Where a run ended. */
  public record Figures(BigInteger generation, BigInteger population, Box bounds) {}

  /** Runs {@code steps} steps of {@code generations} each. A bounded grid takes steps of 1 only. */
  public Figures figuresAfter(int steps, int generations) {
    String output = run(("step " + generations + "\n").repeat(steps) + "edges\n");
    Matcher step = find(STEP, output);
    Matcher edges = find(EDGES, output);
    Box bounds =
        number(step, 2).signum() == 0
            ? Box.EMPTY
            : Box.spanning(number(edges, 1), number(edges, 2), number(edges, 3), number(edges, 4));
    return new Figures(number(step, 1), number(step, 2), bounds);
  }

  /** Returns the cells within {@code reach} of the origin after that many generations. */
  public Set<Cell> cellsAfter(int generations, int reach) {
    String copy = "copy " + -reach + " " + -reach + " " + reach + " " + reach;
    Matcher cell = CELL.matcher(run("step 1\n".repeat(generations) + copy + "\nshowcut\n"));
    Set<Cell> cells = new HashSet<>();
    while (cell.find()) {
      cells.add(new Cell(number(cell, 1).intValue() - reach, number(cell, 2).intValue() - reach));
    }
    return cells;
  }

  /** Runs to an absolute generation, and saves it in the format of the file's extension. */
  public Path saveAt(BigInteger generation, Path out) {
    run("", "-q", "-q", "-m", generation.toString(), "-o", out.toString());
    return out;
  }

  /** Returns the states at a generation. It reads Golly's macrocell without the code under test. */
  public Map<Cell, Integer> statesAt(BigInteger generation) throws IOException {
    List<int[]> nodes = new ArrayList<>();
    for (String line :
        Files.readAllLines(saveAt(generation, file.resolveSibling("golly-out.mc")), ISO_8859_1)) {
      if (line.matches("\\d.*")) {
        nodes.add(Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray());
      }
    }
    Map<Cell, Integer> cells = new HashMap<>();
    if (!nodes.isEmpty()) {
      long half = 1L << (nodes.get(nodes.size() - 1)[0] - 1);
      addCells(nodes, nodes.size(), -half, 1 - half, cells);
    }
    return cells;
  }

  private static void addCells(
      List<int[]> nodes, int number, long left, long top, Map<Cell, Integer> cells) {
    int[] node = nodes.get(number - 1);
    for (int i = 0; i < 4; i++) {
      long x = left + ((long) (i % 2) << (node[0] - 1));
      long y = top + ((long) (i / 2) << (node[0] - 1));
      if (node[i + 1] != 0 && node[0] == 1) {
        cells.put(new Cell(x, y), node[i + 1]);
      } else if (node[i + 1] != 0) {
        addCells(nodes, node[i + 1], x, y, cells);
      }
    }
  }

  private String run(String input) {
    return run(input, "--exec", "-");
  }

  private String run(String input, String... options) {
    List<String> command =
        new ArrayList<>(List.of("bgolly", "-a", algorithm, "-s", file.getParent() + "/"));
    command.addAll(List.of(options));
    command.add(file.toString());
    try {
      // The input is a file, since bgolly may refuse the pattern and end before reading a pipe.
      Path script = Files.writeString(Files.createTempFile("bgolly", ".txt"), input, ISO_8859_1);
      Process process =
          new ProcessBuilder(command)
              .directory(HOME.toFile())
              .redirectInput(script.toFile())
              .redirectErrorStream(true)
              .start();
      String output = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
      Files.delete(script);
      if (output.contains("Fatal error")) {
        throw new AssertionError(file + ": " + output);
      }
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Matcher find(Pattern pattern, String output) {
    Matcher matcher = pattern.matcher(output);
    if (!matcher.find()) {
      throw new AssertionError("bgolly printed " + output);
    }
    return matcher;
  }

  private static BigInteger number(Matcher matcher, int group) {
    return new BigInteger(matcher.group(group).replace(",", ""));
  }
}
