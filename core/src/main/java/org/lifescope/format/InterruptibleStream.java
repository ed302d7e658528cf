package org.lifescope.format;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.CancellationException;

/**
 * A stream that ends the reading once its thread is interrupted. Like the walks over a pattern, it
 * throws {@link CancellationException} and leaves the flag set, so that no reader can take an
 * interrupt for a fault in the file.
 */
final class InterruptibleStream extends FilterInputStream {
  InterruptibleStream(InputStream in) {
    super(in);
  }

  static void checkInterrupt() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the thread was interrupted");
    }
  }

  @Override
  public int read() throws IOException {
    checkInterrupt();
    return in.read();
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    checkInterrupt();
    try {
      return in.read(target, offset, length);
    } catch (IOException e) {
      // A waiting stream clears the flag as it throws this. The subclass means a timeout instead.
      if (e.getClass() == InterruptedIOException.class) {
        Thread.currentThread().interrupt();
      }
      checkInterrupt();
      throw e;
    }
  }
}
