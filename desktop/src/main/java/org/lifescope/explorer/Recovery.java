package org.lifescope.explorer;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.threads.PendingWork;
import org.lifescope.format.Format;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Universe;
import org.lifescope.platform.IoTask;
import org.lifescope.session.Document;
import org.lifescope.session.Session;
import org.lifescope.settings.RecoveryFile;
import org.lifescope.settings.RecoveryFile.UnsavedWork;
import org.lifescope.settings.Settings;

/**
 * Keeps a tab's latest unsaved edit on disk. The run that followed the edit is not kept, since it
 * can be repeated.
 */
final class Recovery {
  private static final long DELAY_MILLIS = 500;

  /** Its script is put into words only when it is written, since that can take a while. */
  private record Unsaved(Document document, Universe universe) {
    UnsavedWork work() {
      return new UnsavedWork(
          document.name(), universe, document.about().forWriting(universe, Format.MACROCELL));
    }
  }

  private final Path folder;
  private final Outbox outbox;
  private final ScheduledExecutorService background;
  private final Executor pendingTasks;
  private final AtomicBoolean scheduled = new AtomicBoolean();

  private volatile @Nullable Unsaved unsaved;
  private @Nullable RecoveryFile file;
  private boolean warned;

  Recovery(Path folder, Outbox outbox, ScheduledExecutorService background, PendingWork pending) {
    this.folder = folder;
    this.outbox = outbox;
    this.background = background;
    pendingTasks = pending.counting(background);
  }

  static Path folderIn(Settings settings) {
    return settings.folder().resolve("recovery");
  }

  /** Notes the work that closing would lose, or that there is none, and soon writes it. */
  void keep(Session session) {
    Unsaved work =
        session.isUnsaved()
            ? new Unsaved(session.document(), session.timeline().lastBaseline())
            : null;
    if (!Objects.equals(work, unsaved)) {
      unsaved = work;
      if (scheduled.compareAndSet(false, true)) {
        var unused = background.schedule(this::write, DELAY_MILLIS, MILLISECONDS);
      }
    }
  }

  /** Writes what is still unsaved, for the next start to offer, and frees the lock. */
  synchronized void close() throws IOException {
    if (scheduled.get()) {
      write();
    }
    if (file != null) {
      file.close();
    }
  }

  /** Makes an orphan this tab's own file, so that the work is never off the disk. */
  synchronized void adopt(RecoveryFile orphan) {
    RecoveryFile replaced = file;
    file = orphan;
    if (replaced != null) {
      inBackground(replaced::discard);
    }
  }

  private synchronized void write() {
    scheduled.set(false);
    Unsaved work = unsaved;
    try {
      if (work != null) {
        file = file != null ? file : RecoveryFile.create(folder);
        file.write(work.work());
      } else if (file != null) {
        file.discard();
        file = null;
      }
    } catch (IOException | LimitException | OutOfMemoryError e) {
      if (!warned) {
        outbox.show(Notice.warning("Edits cannot be kept for recovery: " + Outbox.explain(e)));
      }
      warned = true;
    }
  }

  private void inBackground(IoTask task) {
    pendingTasks.execute(() -> outbox.attempt(task));
  }
}
