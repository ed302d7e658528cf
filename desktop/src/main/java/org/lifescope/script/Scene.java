package org.lifescope.script;

import java.util.List;

/**
 * A script's opening, or one of its points of interest.
 *
 * @param commands all of its commands but the view and the caption, as they were written
 */
public record Scene(Viewpoint view, ScriptText caption, Controls controls, List<String> commands) {
  public static final Scene NONE = of(Viewpoint.NONE, ScriptText.NONE);

  public static Scene of(Viewpoint view, ScriptText caption) {
    return new Scene(view, caption, Controls.NONE, List.of());
  }

  public Scene showing(Viewpoint newView, ScriptText newCaption) {
    return new Scene(newView, newCaption, controls, commands);
  }
}
