package org.lifescope.format.apgcode;

import org.jspecify.annotations.Nullable;
import org.lifescope.format.Format;
import org.lifescope.format.common.FileFormat;
import org.lifescope.format.common.FirstLines;
import org.lifescope.format.common.PatternStart;

/** Recognises an apgcode anywhere in a line. */
public final class ApgcodeFormat extends FileFormat {

  public ApgcodeFormat() {
    super(Format.APGCODE, "apgcode");
  }

  @Override
  public @Nullable PatternStart findBySymbols(FirstLines lines) {
    int line = lines.indexOf(ApgcodeReader::hasCode);
    return line < 0 ? null : new PatternStart(format, line, 0, ApgcodeReader::new);
  }
}
