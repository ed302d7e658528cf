package org.lifescope.explorer;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lifescope.explorer.HeadlessWindow.big;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.lifescope.engine.Engine;
import org.lifescope.engine.Progress;

/** The whole universe cannot catch up here, since the test holds its engine. */
class StoppedWaitTest extends HeadlessWindowTest {
  @Test
  void stoppingAWaitEndsItsCommandsAndSaysSo() throws IOException {
    Engine engine = Engine.create();
    replaceWindow(new HeadlessWindow(folder, engine, 64 << 20));
    window.open(Giants.withPentomino());
    window.lookAt(5000, 5000, 0);
    CompletableFuture<Boolean> held = new CompletableFuture<>();
    CompletableFuture<Boolean> released = new CompletableFuture<>();
    Progress holding =
        new Progress() {
          @Override
          public boolean isCancelled() {
            held.complete(true);
            return released.join();
          }
        };
    new Thread(() -> engine.advance(Giants.withPentomino(), big(77), holding)).start();
    held.join();
    window.playback.nextGeneration();
    window.until(() -> window.explorer.shown().generation().equals(ONE));

    window.saving.saveAs(folder.resolve("saved.mc"));
    window.explorer.identification().start();
    window.until(() -> window.explorer.playback().catchUpJob() != null);
    assertThat(window.explorer.job().label()).isEqualTo("Catching up with generation 1");
    window.explorer.stop();
    window.until(() -> window.notices.size() == 2);
    released.complete(true);

    assertThat(window.lastNotice()).endsWith("the command was not carried out.");
    assertThat(folder.resolve("saved.mc")).doesNotExist();
    assertThat(window.explorer.identification().job()).isNull();
    assertThat(window.universe().generation()).isOne();
  }
}
