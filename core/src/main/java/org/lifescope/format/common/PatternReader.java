package org.lifescope.format.common;

import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import org.lifescope.format.ScriptOrigin;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.LineReader;
import org.lifescope.pattern.Pattern;

/**
 * Reads one text in one format. It returns the cells, and hands all else to a {@link Metadata}. For
 * a fault in the text it throws {@link ContentException}.
 */
public abstract class PatternReader {
  protected final LineReader lines;
  protected final Metadata metadata;
  protected List<ScriptOrigin> scriptOrigins = List.of(ScriptOrigin.PLANE);

  protected PatternReader(LineReader lines, Metadata metadata) {
    this.lines = lines;
    this.metadata = metadata;
  }

  /** Takes a line that starts with #. Those above the pattern come before {@link #read}. */
  public abstract void readHashLine(HashLine line);

  /**
   * Returns what this format means by a state that the rule lacks, if anything. It is asked after
   * {@link #read}, for a two-state, History or Super rule.
   */
  public OptionalInt stateInsteadOf(int state, int ruleStates) {
    return OptionalInt.empty();
  }

  /** Reads from the current line, where the pattern starts, to the end of the text. */
  public abstract Pattern read() throws IOException;

  /**
   * Returns {@link org.lifescope.format.PatternFile#scriptOrigins}. It is asked after {@link
   * #read}.
   */
  public List<ScriptOrigin> scriptOrigins() {
    return scriptOrigins;
  }
}
