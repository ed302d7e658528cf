package org.lifescope.ui.kit;

import com.badlogic.gdx.utils.Timer;

/** Runs a task on the render thread after a delay, with no frames drawn meanwhile. */
public final class RenderTimer {
  private RenderTimer() {}

  public static Timer.Task after(float delaySeconds, Runnable action) {
    return Timer.schedule(task(action), delaySeconds);
  }

  public static Timer.Task repeat(float delaySeconds, float intervalSeconds, Runnable action) {
    return Timer.schedule(task(action), delaySeconds, intervalSeconds);
  }

  private static Timer.Task task(Runnable action) {
    return new Timer.Task() {
      @Override
      public void run() {
        action.run();
      }
    };
  }
}
