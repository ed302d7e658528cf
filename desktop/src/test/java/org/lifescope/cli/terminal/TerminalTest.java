package org.lifescope.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class TerminalTest {
  @Test
  void progressIsWipedBeforeTheNextLine() throws IOException {
    ByteArrayOutputStream screen = new ByteArrayOutputStream();
    PrintStream stream = new PrintStream(screen, true, UTF_8);
    Terminal terminal = new Terminal(InputStream.nullInputStream(), stream, stream, () -> true);
    terminal.showStatus("long");
    terminal.showStatus("ok");
    terminal.print("done");
    terminal.sendResult();
    assertThat(screen.toString(UTF_8)).startsWith("\rlong\rok  \r  \rdone");
  }
}
