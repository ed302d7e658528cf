package org.lifescope.cli.terminal;

import java.math.BigInteger;
import org.lifescope.engine.Progress;
import org.lifescope.explorer.messages.Phrases;

/**
 * Shows how far a film has come, and stops it at Ctrl+C. Until there is a frame, it shows the
 * generation reached.
 */
public final class FilmProgress implements Progress {
  private final Terminal terminal;
  private final ProgressLine preparing;
  private volatile boolean hasFrames;

  public FilmProgress(Terminal terminal) {
    this.terminal = terminal;
    preparing = ProgressLine.ofSearch(terminal, BigInteger.ZERO);
  }

  public void showFrames(int done, int frames, double secondsLeft) {
    hasFrames = true;
    terminal.showStatus(Phrases.framesDone(done, frames, secondsLeft));
  }

  @Override
  public boolean isCancelled() {
    return hasFrames ? terminal.isInterrupted() : preparing.isCancelled();
  }

  @Override
  public void reached(BigInteger generation) {
    preparing.reached(generation);
  }
}
