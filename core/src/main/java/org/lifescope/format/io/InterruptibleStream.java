package org.lifescope.format.io;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.CancellationException;
import org.lifescope.pattern.tree.InterruptCheck;

/**
 * A stream that ends the reading once its thread is interrupted. Like the walks over a pattern, it
 * throws {@link CancellationException} and leaves the flag set, so that no reader can take an
 * interrupt for a fault in the file.
 */
public final class InterruptibleStream extends FilterInputStream {
  public InterruptibleStream(InputStream in) {
    super(in);
  }

  /** Always promises more, since otherwise GZIPInputStream does not look for a further member. */
  @Override
  public int available() {
    return 1;
  }

  @Override
  public int read() throws IOException {
    InterruptCheck.throwIfInterrupted();
    return in.read();
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    InterruptCheck.throwIfInterrupted();
    try {
      return in.read(target, offset, length);
    } catch (IOException e) {
      // A stream that is interrupted clears the flag and throws this. Its subclass is a timeout.
      if (e.getClass() == InterruptedIOException.class) {
        Thread.currentThread().interrupt();
      }
      InterruptCheck.throwIfInterrupted();
      throw e;
    }
  }
}
