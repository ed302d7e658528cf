package org.lifescope.format.macrocell;

import org.jspecify.annotations.Nullable;
import org.lifescope.format.Format;
import org.lifescope.format.common.FileContent;
import org.lifescope.format.common.FileFormat;
import org.lifescope.format.common.FirstLines;
import org.lifescope.format.common.PatternStart;
import org.lifescope.format.io.Strings;
import org.lifescope.format.io.TextWriter;

/** Recognises macrocell by "[M2]" or, failing that, by an 8x8 square with a node below it. */
public final class MacrocellFormat extends FileFormat {

  public MacrocellFormat() {
    super(Format.MACROCELL, "macrocell", ".mc");
  }

  @Override
  public @Nullable PatternStart findHeader(String line, int index) {
    return Strings.startsWith(line, "[M2]") ? startAt(index) : null;
  }

  @Override
  public @Nullable PatternStart findByLayout(FirstLines lines) {
    int bitmap = lines.indexOf(line -> line.contains("$") && Strings.consistsOf(line, ".*$"));
    return bitmap >= 0 && lines.indexOf(MacrocellReader::isNode) > bitmap ? startAt(bitmap) : null;
  }

  @Override
  public void write(FileContent content, TextWriter out) {
    MacrocellWriter.write(content, out);
  }

  private PatternStart startAt(int line) {
    return new PatternStart(format, line, 0, MacrocellReader::new);
  }
}
