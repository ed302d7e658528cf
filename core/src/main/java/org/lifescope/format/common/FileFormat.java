package org.lifescope.format.common;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lifescope.format.Format;
import org.lifescope.format.io.Strings;
import org.lifescope.format.io.TextWriter;

/**
 * One file format: how to recognise it, and the way to its reader and writer.
 *
 * <p>Recognition has three rounds, from the surest evidence to the weakest: {@link #findHeader},
 * {@link #findByLayout} and {@link #findBySymbols}. Each round asks every format, and the first
 * answer that is not null is taken.
 */
public abstract class FileFormat {
  /** Its public constant. A reader may report another, as that of Life 1.05 does. */
  public final Format format;

  /** The name that messages use. */
  public final String name;

  /** The extensions, such as ".rle", that mark a pattern in a zip or a folder. */
  public final List<String> recognisedExtensions;

  protected FileFormat(Format format, String name, String... extensions) {
    this.format = format;
    this.name = name;
    this.recognisedExtensions = List.of(extensions);
  }

  /** Looks for a signature or header in one clean line, which has this index in the text. */
  public @Nullable PatternStart findHeader(String line, int index) {
    return null;
  }

  /** Looks, in a text with no header, for a sequence of lines that no other format has. */
  public @Nullable PatternStart findByLayout(FirstLines lines) {
    return null;
  }

  /** Looks, in a text with no header, for lines that consist of this format's symbols. */
  public @Nullable PatternStart findBySymbols(FirstLines lines) {
    return null;
  }

  /** Tells whether a line below one pattern starts another. */
  public boolean opensPattern(String line) {
    return findHeader(line, 0) != null;
  }

  /** Tells whether a line, taken alone, would be cells. */
  public boolean looksLikeCells(String line) {
    return false;
  }

  /** Tells whether a signature is followed, in its own line, by what belongs in later ones. */
  public boolean hasLostLineEnds(String line) {
    return findHeader(line, 0) != null && Strings.containsAny(line.substring(1), "#$*");
  }

  /** Writes a whole file. A format that is only read leaves this out. */
  public void write(FileContent content, TextWriter out) {
    throw new IllegalArgumentException(format + " is read only");
  }
}
