package org.lifescope.format;

import java.util.List;

/**
 * A rule's name that a file gives and we do not know.
 *
 * @param refusal the cause to report if no rule stands in for it
 */
record UnknownName(String name, List<String> nearestNames, String refusal) {}
