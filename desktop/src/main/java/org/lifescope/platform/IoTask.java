package org.lifescope.platform;

import java.io.IOException;

/** Work that may read or write a file. */
@FunctionalInterface
public interface IoTask {
  void run() throws IOException;
}
