package org.lifescope.explorer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import org.junit.jupiter.api.Test;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Outbox;
import org.lifescope.pattern.Pattern;

class StopNoticeTest extends HeadlessWindowTest {
  @Test
  void anInterruptedEditSaysOnlyThatItStopped() {
    Pattern field = Giants.fieldOfBlocks();
    Thread.currentThread().interrupt();
    Throwable interrupted = catchThrowable(() -> field.forEachCell((x, y, state) -> {}));
    assertThat(Thread.interrupted()).isTrue();

    try (Outbox outbox = new Outbox(window)) {
      outbox.report(interrupted);
      outbox.collect().forEach(message -> message.accept(window));
    }

    assertThat(window.notices).containsExactly(Notice.info("Stopped."));
  }
}
