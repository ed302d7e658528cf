package org.lifescope.explorer;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.Question;
import org.lifescope.explorer.messages.Question.Answer;
import org.lifescope.explorer.threads.PendingWork;
import org.lifescope.pattern.LimitException;
import org.lifescope.platform.IoTask;
import org.lifescope.settings.RecoveryFile;
import org.lifescope.settings.RecoveryFile.UnsavedWork;

/**
 * Keeps the latest unsaved edit on disk, and offers what an earlier window left there. The run that
 * followed the edit is not kept, since it can be repeated.
 */
final class Recovery {
  private static final long DELAY_MILLIS = 500;
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.ENGLISH)
          .withZone(ZoneId.systemDefault());

  private final Path folder;
  private final Outbox outbox;
  private final ScheduledExecutorService background;
  private final Executor pendingTasks;
  private final AtomicBoolean scheduled = new AtomicBoolean();

  private volatile @Nullable UnsavedWork unsaved;
  private @Nullable RecoveryFile file;
  private @Nullable RecoveryFile offered;
  private boolean warned;

  Recovery(Path folder, Outbox outbox, ScheduledExecutorService background, PendingWork pending) {
    this.folder = folder;
    this.outbox = outbox;
    this.background = background;
    pendingTasks = pending.counting(background);
  }

  /** Notes the work that closing would lose, or that there is none, and soon writes it. */
  void keep(@Nullable UnsavedWork work) {
    if (!Objects.equals(work, unsaved)) {
      unsaved = work;
      if (scheduled.compareAndSet(false, true)) {
        var unused = background.schedule(this::write, DELAY_MILLIS, MILLISECONDS);
      }
    }
  }

  /**
   * Asks about an orphan, the file of a window that ended without saving, if there is one.
   *
   * @param restore opens the work, then runs its second argument once that is the document
   */
  void offer(BiConsumer<UnsavedWork, Runnable> restore) {
    inBackground(
        () -> {
          RecoveryFile orphan = RecoveryFile.claimOrphan(folder);
          if (orphan != null) {
            offer(orphan, restore);
          }
        });
  }

  /** Writes what is still unsaved, for the next start to offer, and frees the locks. */
  synchronized void close() throws IOException {
    if (scheduled.get()) {
      write();
    }
    for (RecoveryFile held : new RecoveryFile[] {file, offered}) {
      if (held != null) {
        held.close();
      }
    }
  }

  private synchronized void offer(RecoveryFile orphan, BiConsumer<UnsavedWork, Runnable> restore)
      throws IOException {
    UnsavedWork work;
    try {
      work = orphan.read();
    } catch (IOException | LimitException e) {
      outbox.show(Notice.warning("A damaged recovery file was set aside: " + orphan.setAside()));
      offer(restore);
      return;
    }
    offered = orphan;
    Runnable recover = () -> restore.accept(work, () -> adopt(orphan));
    Runnable discard =
        () -> {
          inBackground(orphan::discard);
          offer(restore);
        };
    Question question =
        new Question(
            "Recover unsaved work?",
            "Lifescope ended on "
                + WHEN.format(orphan.written())
                + " with unsaved edits to “"
                + work.name()
                + "”. If you cancel, they are kept for the next start.",
            List.of(new Answer("Recover", recover), new Answer("Discard", discard)));
    outbox.post(frontend -> frontend.ask(question));
  }

  /** Makes an orphan this window's own file, so that the work is never off the disk. */
  private synchronized void adopt(RecoveryFile orphan) {
    RecoveryFile replaced = file;
    file = orphan;
    offered = null;
    if (replaced != null) {
      inBackground(replaced::discard);
    }
  }

  private synchronized void write() {
    scheduled.set(false);
    UnsavedWork work = unsaved;
    try {
      if (work != null) {
        file = file != null ? file : RecoveryFile.create(folder);
        file.write(work);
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
