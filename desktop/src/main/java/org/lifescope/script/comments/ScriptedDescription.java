package org.lifescope.script.comments;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lifescope.format.Description;
import org.lifescope.format.Format;
import org.lifescope.format.PatternFile;
import org.lifescope.format.PatternFiles;
import org.lifescope.format.ScriptOrigin;
import org.lifescope.pattern.Universe;
import org.lifescope.script.Script;
import org.lifescope.script.comments.Coordinate.Dimension;

/**
 * A pattern's description, with the script in its comments. Immutable.
 *
 * <p>The comments stay as their author wrote them until the script is edited, and then the script
 * is written afresh below the prose. Either way, {@link #forWriting} changes the coordinates that
 * the new file would read differently.
 */
public final class ScriptedDescription {
  public static final ScriptedDescription NONE = of(Description.NONE, BigInteger.ZERO);

  private static final int MOST_KEYWORDS_IN_NOTICE = 6;
  private static final int LONGEST_KEYWORD_IN_NOTICE = 20;

  /** Once the script has been edited, this holds only the prose. */
  private final Description text;

  private final boolean isEdited;
  private final Script script;
  private final List<String> skippedKeywords;
  private final ScriptOrigin origin;
  private final BigInteger start;

  private ScriptedDescription(
      Description text,
      boolean isEdited,
      Script script,
      List<String> skippedKeywords,
      ScriptOrigin origin,
      BigInteger start) {
    this.text = text;
    this.isEdited = isEdited;
    this.script = script;
    this.skippedKeywords = skippedKeywords;
    this.origin = origin;
    this.start = start;
  }

  public static ScriptedDescription of(PatternFile file) {
    Description text = file.description();
    ScriptOrigin origin = mayHoldScript(text) ? OriginChoice.of(file) : ScriptOrigin.PLANE;
    return read(text, origin, file.universe().generation());
  }

  /** Takes a script that has the plane's own coordinates, and starts in a generation. */
  public static ScriptedDescription of(Description text, BigInteger start) {
    return read(text, ScriptOrigin.PLANE, start);
  }

  private static ScriptedDescription read(Description text, ScriptOrigin origin, BigInteger start) {
    if (!mayHoldScript(text)) {
      return new ScriptedDescription(text, false, Script.NONE, List.of(), origin, start);
    }
    ScriptReader reader = new ScriptReader(new Blocks(text.comments()), origin);
    return new ScriptedDescription(
        text, false, reader.script, List.copyOf(reader.skippedKeywords), origin, start);
  }

  public Script script() {
    return script;
  }

  /** Returns the pattern's generation from which those of the script count. */
  public BigInteger start() {
    return start;
  }

  public String name() {
    return text.name();
  }

  public String author() {
    return text.author();
  }

  /** Returns the description, whose comments hold the script. */
  public Description description() {
    return isEdited ? written(script, origin) : text;
  }

  /** Returns the description without the script. */
  public Description prose() {
    return isEdited || !mayHoldScript(text)
        ? text
        : withComments(text, new Blocks(text.comments()).prose());
  }

  /** Returns one line about the commands that were skipped, if there were any. */
  public Optional<String> notice() {
    if (skippedKeywords.isEmpty()) {
      return Optional.empty();
    }
    String some =
        skippedKeywords.stream()
            .limit(MOST_KEYWORDS_IN_NOTICE)
            .map(
                word ->
                    word.length() > LONGEST_KEYWORD_IN_NOTICE
                        ? word.substring(0, LONGEST_KEYWORD_IN_NOTICE) + "..."
                        : word)
            .collect(Collectors.joining(", "));
    int others = skippedKeywords.size() - MOST_KEYWORDS_IN_NOTICE;
    return Optional.of(
        "skipped in the file's script, as unknown or wrong: "
            + some
            + (others > 0 ? " and " + others + " more" : ""));
  }

  public ScriptedDescription with(Script edited) {
    return new ScriptedDescription(prose(), true, edited, List.of(), origin, start);
  }

  /** Takes a changed {@link #description}, and reads its script again. */
  public ScriptedDescription with(Description edited) {
    return read(edited, origin, start);
  }

  /**
   * Returns the first generation of the pattern that the script needs, if a universe is already
   * past it.
   */
  public Optional<BigInteger> generationMissedBy(Universe universe) {
    return script
        .firstGeneration()
        .map(start::add)
        .filter(first -> first.compareTo(universe.generation()) < 0);
  }

  /**
   * Returns the description to save with a universe. Every place in the script stays where it is on
   * the plane, and so does every generation unless one is {@linkplain #generationMissedBy missed}.
   */
  public Description forWriting(Universe universe, Format format) {
    if (script == Script.NONE) {
      return text;
    }
    ScriptOrigin target = ScriptOrigin.whenWritten(universe, format);
    BigInteger elapsed = universe.generation().subtract(start);
    BigInteger shift = generationMissedBy(universe).isPresent() ? BigInteger.ZERO : elapsed;
    Script drifted = script.driftedBy(elapsed, shift);
    return isEdited || !drifted.equals(script)
        ? moved(written(drifted, target), target, target, shift)
        : moved(text, origin, target, shift);
  }

  /** Returns this description as a file that was saved with a universe would give it back. */
  public ScriptedDescription startingAt(Universe universe) {
    return of(forWriting(universe, Format.MACROCELL), universe.generation());
  }

  /** Saves a universe with this description, in the format that the file's extension names. */
  public void write(Universe universe, Path file) throws IOException {
    PatternFiles.write(
        universe, forWriting(universe, Format.forWriting(file).orElse(Format.MACROCELL)), file);
  }

  private Description written(Script changed, ScriptOrigin from) {
    return withComments(
        text,
        Stream.concat(prose().comments().stream(), ScriptWriter.write(changed, from).stream())
            .toList());
  }

  /**
   * Changes the numbers that count from an origin, and makes the generations earlier by a shift.
   */
  private static Description moved(
      Description whole, ScriptOrigin from, ScriptOrigin to, BigInteger shift) {
    Blocks blocks = new Blocks(whole.comments());
    StringBuilder moved = new StringBuilder();
    int copied = 0;
    for (Coordinate coordinate : new ScriptReader(blocks, from).coordinates()) {
      Dimension dimension = coordinate.dimension();
      // Only an opening T 0 can be less than the shift, and it must stay 0.
      BigDecimal change =
          dimension == Dimension.GENERATION
              ? new BigDecimal(shift).min(coordinate.value())
              : dimension.originIn(to).subtract(dimension.originIn(from));
      if (change.signum() != 0) {
        moved
            .append(blocks.text, copied, coordinate.token().start())
            .append(coordinate.value().subtract(change).toPlainString());
        copied = coordinate.token().end();
      }
    }
    return copied == 0
        ? whole
        : withComments(
            whole,
            List.of(
                moved
                    .append(blocks.text, copied, blocks.text.length())
                    .toString()
                    .split("\n", -1)));
  }

  private static boolean mayHoldScript(Description text) {
    for (String comment : text.comments()) {
      if (comment.contains(Blocks.START)) {
        return true;
      }
    }
    return false;
  }

  private static Description withComments(Description text, List<String> comments) {
    return new Description(text.name(), text.author(), comments);
  }
}
