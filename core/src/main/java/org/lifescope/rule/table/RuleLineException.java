package org.lifescope.rule.table;

/** A fault in a line of a rule file. Whoever catches it adds the file's name. */
public final class RuleLineException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final long line;

  RuleLineException(long line, String cause) {
    super(cause);
    this.line = line;
  }

  public long line() {
    return line;
  }
}
