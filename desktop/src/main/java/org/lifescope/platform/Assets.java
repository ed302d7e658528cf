package org.lifescope.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The text files of assets/, as bundled with the program. */
public final class Assets {
  private Assets() {}

  public static String text(String name) {
    try (InputStream in = Assets.class.getResourceAsStream("/assets/" + name)) {
      return new String(requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
