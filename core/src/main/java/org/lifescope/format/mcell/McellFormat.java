package org.lifescope.format.mcell;

import org.jspecify.annotations.Nullable;
import org.lifescope.format.Format;
import org.lifescope.format.common.FileFormat;
import org.lifescope.format.common.PatternStart;
import org.lifescope.format.io.Strings;

/** Recognises MCell by "#MCell". */
public final class McellFormat extends FileFormat {

  public McellFormat() {
    super(Format.MCELL, "MCell", ".mcl");
  }

  @Override
  public @Nullable PatternStart findHeader(String line, int index) {
    boolean hasSignature = Strings.startsWith(line, "#MCell");
    return hasSignature ? new PatternStart(format, index, 0, McellReader::new) : null;
  }
}
