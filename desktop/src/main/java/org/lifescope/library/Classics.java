package org.lifescope.library;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lifescope.format.Description;
import org.lifescope.platform.Assets;

/** The bundled patterns. patterns/index.txt names them, under headings that end in a colon. */
final class Classics {
  private Classics() {}

  static List<Entry> all() {
    List<Entry> entries = new ArrayList<>();
    String group = "";
    for (String line : Assets.text("patterns/index.txt").lines().map(String::strip).toList()) {
      if (line.endsWith(":")) {
        group = line.substring(0, line.length() - 1);
      } else if (!line.isEmpty()) {
        entries.add(entry(line, group));
      }
    }
    return List.copyOf(entries);
  }

  static Optional<Entry> named(String wanted) {
    return Assets.text("patterns/index.txt")
        .lines()
        .map(String::strip)
        .filter(
            line ->
                !line.isEmpty()
                    && !line.endsWith(":")
                    && line.replace(' ', '-').equalsIgnoreCase(wanted.replace(' ', '-')))
        .findFirst()
        .map(name -> entry(name, ""));
  }

  static Entry entry(String name, String group) {
    try {
      Description about = Entry.readBundled(name).description();
      return new Entry(name, group, String.join(" ", about.comments()), about.author(), null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
