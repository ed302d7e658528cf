package org.lifescope.library;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lifescope.format.Description;
import org.lifescope.platform.Assets;
import org.lifescope.script.comments.ScriptedDescription;

/** The bundled patterns. patterns/index.txt names them, under headings that end in a colon. */
final class Classics {
  private Classics() {}

  /** A line of the index, under its heading. */
  private record IndexLine(String name, String group) {}

  static List<Entry> all() {
    return index().stream().map(listed -> entry(listed.name, listed.group)).toList();
  }

  static Optional<Entry> named(String wanted) {
    return index().stream()
        .filter(listed -> listed.name.replace(' ', '-').equalsIgnoreCase(wanted.replace(' ', '-')))
        .findFirst()
        .map(listed -> entry(listed.name, listed.group));
  }

  static Entry entry(String name, String group) {
    try {
      Description about = ScriptedDescription.of(Entry.readBundled(name)).prose();
      return new Entry(name, group, String.join(" ", about.comments()), about.author(), null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<IndexLine> index() {
    List<IndexLine> listings = new ArrayList<>();
    String group = "";
    for (String line : Assets.text("patterns/index.txt").lines().map(String::strip).toList()) {
      if (line.endsWith(":")) {
        group = line.substring(0, line.length() - 1);
      } else if (!line.isEmpty()) {
        listings.add(new IndexLine(line, group));
      }
    }
    return listings;
  }
}
