package org.lifescope.explorer;

import java.util.List;

/**
 * A choice for the user, who may also cancel, which runs nothing.
 *
 * @param answers the safest first; a zip's entries can be many
 */
public record Question(String title, String text, List<Answer> answers) {
  /** One of the choices. Its action must run on the render thread. */
  public record Answer(String label, Runnable action) {}
}
