package org.lifescope.explorer.messages;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A choice for the user, who may also cancel, which runs nothing. Actions must run on the render
 * thread.
 *
 * @param answers the safest first; a zip's entries can be many
 * @param typedAnswer lets the user type an answer that is not on offer
 */
public record Question(
    String title, String text, List<Answer> answers, @Nullable TypedAnswer typedAnswer) {

  public Question(String title, String text, List<Answer> answers) {
    this(title, text, answers, null);
  }

  /** One of the choices. */
  public record Answer(String label, Runnable action) {}

  /**
   * A text field and its button.
   *
   * @param action throws IllegalArgumentException, with a one-line reason, to refuse the text
   */
  public record TypedAnswer(String fieldName, String buttonLabel, Consumer<String> action) {}
}
