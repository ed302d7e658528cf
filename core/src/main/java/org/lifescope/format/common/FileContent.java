package org.lifescope.format.common;

import org.lifescope.format.Description;
import org.lifescope.pattern.Universe;

/** What a writer is to write. */
public record FileContent(Universe universe, Description description, RuleCopy ruleCopy) {
  /** Where the text of a rule file goes. Golly reads it after an RLE, unless that is compressed. */
  public enum RuleCopy {
    NONE,
    AFTER_PATTERN,
    IN_COMMENTS
  }
}
