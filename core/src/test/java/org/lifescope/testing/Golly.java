package org.lifescope.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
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

  /** Opens a file with HashLife or QuickLife. */
  public Golly(String algorithm, Path file) {
    Needs.program("bgolly");
    this.algorithm = algorithm;
    this.file = file;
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

  private String run(String input) {
    List<String> command = List.of("bgolly", "-a", algorithm, "--exec", "-", file.toString());
    try {
      // The input is a file, since bgolly may refuse the pattern and end before reading a pipe.
      Path script = Files.writeString(Files.createTempFile("bgolly", ".txt"), input, ISO_8859_1);
      Process process =
          new ProcessBuilder(command)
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
