package org.lifescope.explorer;

import java.util.concurrent.ExecutorService;
import java.util.function.LongSupplier;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.playback.SharedEngine;
import org.lifescope.library.Library;
import org.lifescope.settings.Settings;

/**
 * What all the tabs of a window have in common. Each kind of search has one thread, and so uses its
 * share of the memory only once.
 *
 * @param outbox for messages that must arrive even if their tab has been closed
 * @param historyBytes gives each tab's part of the memory for undo entries and checkpoints
 */
record Shared(
    Settings settings,
    SharedEngine engine,
    Library library,
    CopiedCells copied,
    Outbox outbox,
    ExecutorService identifyThread,
    ExecutorService activityThread,
    LongSupplier historyBytes) {
  void close() {
    library.close();
    identifyThread.shutdown();
    activityThread.shutdownNow();
    outbox.close();
    engine.close();
  }
}
