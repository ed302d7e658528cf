package org.lifescope.explorer.presenting;

import java.math.BigInteger;
import java.util.function.Supplier;
import org.lifescope.navigation.Viewport;
import org.lifescope.pattern.Universe;
import org.lifescope.picture.Figures;
import org.lifescope.picture.Theme;
import org.lifescope.raster.Camera;
import org.lifescope.script.Script;
import org.lifescope.script.Viewpoint;
import org.lifescope.script.comments.ScriptedDescription;
import org.lifescope.session.State;

/** What a tab shows in this frame. It belongs to the render thread. */
public record TabView(
    Supplier<State> states, Supplier<Universe> shown, Supplier<Theme> theme, Viewport view) {
  State state() {
    return states.get();
  }

  ScriptedDescription about() {
    return state().document().about();
  }

  Script script() {
    return about().script();
  }

  /** Returns the generation on screen as the script counts it. */
  BigInteger scriptGeneration() {
    return shown.get().generation().subtract(about().start());
  }

  /** Returns the view as a script would state it. */
  Viewpoint viewpoint() {
    return Viewpoint.of(view.inPoints(view.destination()));
  }

  Camera cameraAt(Viewpoint place) {
    return view.inPixels(place.applyTo(view.inPoints(view.destination())));
  }

  /** Tells whether the camera is at a place or on its way there, whatever its size is now. */
  boolean isAt(Camera place) {
    return view.destination().resized(place.width(), place.height()).equals(place);
  }

  Figures figures() {
    return new Figures(about(), shown.get(), view.camera(), theme.get(), view.pointPixels());
  }
}
