package org.lifescope.rule.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.lifescope.rule.automata.Automaton;
import org.lifescope.rule.automata.Legend;
import org.lifescope.text.Printable;

/**
 * A rule file, cut at each line that starts with @. Of sections that share a heading the first
 * counts, and the first table or tree is the rule. Unknown sections are kept, and not read.
 */
public final class Sections {
  private static final String DESCRIPTION = "@RULE";
  private static final List<String> TRANSITIONS = List.of("@TABLE", "@TREE");
  private static final List<String> APPEARANCE = List.of("@COLORS", "@NAMES", "@ICONS");

  /** Each section's lines, of which the first is its heading. */
  private final Map<String, List<RuleLine>> byHeading = new LinkedHashMap<>();

  private final long firstLine;

  /** Takes the text, and the number that its first line has in messages. */
  public Sections(String text, long firstLine) {
    this.firstLine = firstLine;
    List<RuleLine> section = new ArrayList<>();
    long number = firstLine;
    // Text that was copied from a web page has no-break spaces, and a byte order mark may remain.
    for (String written : text.replace('\u00a0', ' ').replace("\ufeff", "").lines().toList()) {
      String line = Printable.blanked(written).stripTrailing();
      if (line.stripLeading().startsWith("@")) {
        section = new ArrayList<>();
        byHeading.putIfAbsent(
            RuleLine.words(line.strip(), "#").get(0).toUpperCase(Locale.ROOT), section);
      }
      section.add(new RuleLine(number++, line));
    }
  }

  /** Returns the name in the @RULE line, which may be empty. */
  public String statedName() {
    List<RuleLine> lines = byHeading.get(DESCRIPTION);
    return lines == null ? "" : lines.get(0).content().substring(DESCRIPTION.length()).strip();
  }

  public boolean hasTransitions() {
    return TRANSITIONS.stream().anyMatch(byHeading::containsKey);
  }

  /** Takes over the colours, names and icons that another file has and this one lacks. */
  public void borrowAppearance(Sections other) {
    for (String heading : APPEARANCE) {
      List<RuleLine> lines = other.byHeading.get(heading);
      if (lines != null) {
        byHeading.putIfAbsent(heading, lines);
      }
    }
  }

  /** Reads the table or tree, or throws {@link RuleLineException}. */
  public Automaton automaton() {
    for (Map.Entry<String, List<RuleLine>> section : byHeading.entrySet()) {
      List<RuleLine> lines = section.getValue();
      if (TRANSITIONS.contains(section.getKey())) {
        List<RuleLine> body =
            body(section.getKey()).stream().filter(line -> !line.content().isEmpty()).toList();
        return section.getKey().equals("@TREE")
            ? RuleTree.parse(lines.get(0), body)
            : TableParser.parse(lines.get(0), body);
      }
    }
    throw new RuleLineException(firstLine, "the rule has no @TABLE and no @TREE");
  }

  /** Reads the colours and names. As in Golly, a line that makes no sense there is passed over. */
  public Legend legend(Automaton automaton) {
    Legend plain = Legend.of(automaton);
    List<Integer> colours = new ArrayList<>(plain.colours());
    List<String> names = new ArrayList<>(plain.names());
    body("@COLORS").forEach(line -> readColours(line, colours));
    for (RuleLine line : body("@NAMES")) {
      String[] stateAndName = line.text().strip().split("\\s+", 2);
      int state = RuleLine.numberOf(stateAndName[0]);
      if (state >= 0 && state < names.size() && stateAndName.length == 2) {
        names.set(state, stateAndName[1]);
      }
    }
    return new Legend(colours, names);
  }

  /** Returns a text that reads as these sections do, and starts with an @RULE line for a name. */
  public String text(String name) {
    StringBuilder text = new StringBuilder(DESCRIPTION + " " + name + "\n");
    body(DESCRIPTION).forEach(line -> text.append(line.text()).append('\n'));
    byHeading.forEach(
        (heading, lines) -> {
          if (!heading.equals(DESCRIPTION)) {
            lines.forEach(line -> text.append(line.text()).append('\n'));
          }
        });
    return text.toString().stripTrailing() + "\n";
  }

  private List<RuleLine> body(String heading) {
    List<RuleLine> lines = byHeading.get(heading);
    return lines == null ? List.of() : lines.subList(1, lines.size());
  }

  /** Reads a state and its colour, or two colours for a gradient over the states above 0. */
  private static void readColours(RuleLine line, List<Integer> colours) {
    List<Integer> numbers =
        RuleLine.words(line.content(), ",").stream()
            .map(RuleLine::numberOf)
            .takeWhile(number -> number >= 0)
            .toList();
    if (numbers.size() >= 6) {
      List<Integer> gradient =
          Legend.gradient(colourAt(numbers, 0), colourAt(numbers, 3), colours.size() - 1);
      Collections.copy(colours.subList(1, colours.size()), gradient);
    } else if (numbers.size() >= 4 && numbers.get(0) < colours.size()) {
      colours.set(numbers.get(0), colourAt(numbers, 1));
    }
  }

  private static int colourAt(List<Integer> numbers, int first) {
    int colour = 0;
    for (int channel : numbers.subList(first, first + 3)) {
      colour = colour << Byte.SIZE | Math.min(channel, 0xFF);
    }
    return colour;
  }
}
