package org.lifescope.rule;

/** The kinds of rule. */
public enum Family {
  /** Life and its relatives. */
  TWO_STATE,
  /** A two-state base rule, with five more states that record and mark its cells. */
  HISTORY,
  /** History, with colours and labels that make 26 states. */
  SUPER,
  /** A two-state base rule among 19 kinds of fixed cell. */
  INVESTIGATOR,
  /** A two-state base rule whose cells die slowly. */
  GENERATIONS,
  /** JvN29, Nobili32 and Hutton32. */
  VON_NEUMANN,
  /** The table or tree of a {@link RuleFile}, which may have just two states. */
  FILE;

  /** Tells whether the odd states are the live cells of a base rule, and the rest only markings. */
  public boolean hasMarkings() {
    return this == HISTORY || this == SUPER;
  }
}
