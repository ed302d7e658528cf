package org.lifescope.explorer;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.explorer.messages.Question.Answer;
import org.lifescope.pattern.LimitException;
import org.lifescope.settings.RecoveryFile;
import org.lifescope.settings.RecoveryFile.UnsavedWork;

/** Offers the recovery files of windows that ended without saving, all in one question. */
final class Orphans {
  private static final int MOST_NAMED = 8;
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.ENGLISH)
          .withZone(ZoneId.systemDefault());

  /** A recovery file that this window holds, and its content. */
  record Orphan(RecoveryFile file, UnsavedWork work, Instant written) {}

  private final Outbox outbox;
  private final Executor background;
  private final List<Orphan> held = new ArrayList<>();

  Orphans(Outbox outbox, Executor background) {
    this.outbox = outbox;
    this.background = background;
  }

  /** Looks in the background. If the user agrees, {@code restore} takes over each file in turn. */
  void offer(Path folder, int most, Consumer<Orphan> restore) {
    background.execute(() -> outbox.attempt(() -> claimAndAsk(folder, most, restore)));
  }

  /** Frees the files that were not taken over, for the next start to offer. */
  void close() throws IOException {
    for (Orphan orphan : takeHeld()) {
      orphan.file.close();
    }
  }

  private void claimAndAsk(Path folder, int most, Consumer<Orphan> restore) throws IOException {
    List<Orphan> found = new ArrayList<>();
    for (RecoveryFile file;
        found.size() < most && (file = RecoveryFile.claimOrphan(folder)) != null; ) {
      try {
        found.add(new Orphan(file, file.read(), file.written()));
      } catch (IOException | LimitException e) {
        outbox.show(Notice.warning("A damaged recovery file was set aside: " + file.setAside()));
      }
    }
    if (found.isEmpty()) {
      return;
    }
    found.sort(Comparator.comparing(Orphan::written));
    hold(found);
    String names =
        found.stream()
            .limit(MOST_NAMED)
            .map(orphan -> "“" + orphan.work.name() + "”")
            .collect(Collectors.joining(", "));
    outbox.ask(
        "Recover unsaved work?",
        "Lifescope ended on %s with unsaved edits to %s%s. If you cancel, they are kept for the next start."
            .formatted(
                WHEN.format(found.get(found.size() - 1).written),
                names,
                found.size() > MOST_NAMED ? " and " + (found.size() - MOST_NAMED) + " more" : ""),
        List.of(
            new Answer("Recover", () -> takeHeld().forEach(restore)),
            new Answer("Discard", () -> takeHeld().forEach(this::discard))));
  }

  private void discard(Orphan orphan) {
    background.execute(() -> outbox.attempt(orphan.file::discard));
  }

  private synchronized void hold(List<Orphan> found) {
    held.addAll(found);
  }

  private synchronized List<Orphan> takeHeld() {
    List<Orphan> taken = List.copyOf(held);
    held.clear();
    return taken;
  }
}
