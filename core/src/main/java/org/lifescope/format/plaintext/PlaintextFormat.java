package org.lifescope.format.plaintext;

import org.jspecify.annotations.Nullable;
import org.lifescope.format.Format;
import org.lifescope.format.common.FileContent;
import org.lifescope.format.common.FileFormat;
import org.lifescope.format.common.FirstLines;
import org.lifescope.format.common.PatternStart;
import org.lifescope.format.common.Pictures;
import org.lifescope.format.io.TextWriter;

/** Recognises plaintext, which has no header, by its rows. */
public final class PlaintextFormat extends FileFormat {

  public PlaintextFormat() {
    super(Format.PLAINTEXT, "plaintext", ".cells");
  }

  @Override
  public @Nullable PatternStart findBySymbols(FirstLines first) {
    if (Pictures.firstRow(first) < 0 || Pictures.isPlacedAsBlock(first)) {
      return null;
    }
    boolean hasDots = first.has(line -> Pictures.isRow(line) && line.contains("."));
    return new PatternStart(
        format, 0, 0, (lines, metadata) -> new PlaintextReader(lines, metadata, !hasDots));
  }

  @Override
  public boolean looksLikeCells(String line) {
    return Pictures.isRow(line);
  }

  @Override
  public void write(FileContent content, TextWriter out) {
    PlaintextWriter.write(content.universe(), content.description(), out);
  }
}
