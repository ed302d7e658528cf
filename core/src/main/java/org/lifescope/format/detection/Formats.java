package org.lifescope.format.detection;

import java.util.List;
import org.lifescope.format.Format;
import org.lifescope.format.apgcode.ApgcodeFormat;
import org.lifescope.format.common.FileFormat;
import org.lifescope.format.life.LifeFormat;
import org.lifescope.format.macrocell.MacrocellFormat;
import org.lifescope.format.mcell.McellFormat;
import org.lifescope.format.plaintext.PlaintextFormat;
import org.lifescope.format.rle.RleFormat;

/** The list of file formats, and the questions that are put to all of them. */
public final class Formats {
  /** Where two formats would take the same text in the same round, the earlier one gets it. */
  static final List<FileFormat> ALL =
      List.of(
          new RleFormat(),
          new MacrocellFormat(),
          new PlaintextFormat(),
          new LifeFormat(),
          new McellFormat(),
          new ApgcodeFormat());

  private Formats() {}

  /** Returns the format that writes files under this constant. */
  public static FileFormat writerOf(Format format) {
    return ALL.stream().filter(each -> each.format == format).findFirst().orElseThrow();
  }

  /** Tells whether a lower-case name ends in a format's extension, with or without .gz. */
  public static boolean hasPatternExtension(String name) {
    return ALL.stream()
        .flatMap(format -> format.recognisedExtensions.stream())
        .anyMatch(extension -> name.endsWith(extension) || name.endsWith(extension + ".gz"));
  }

  public static boolean opensPattern(String line) {
    return ALL.stream().anyMatch(format -> format.opensPattern(line));
  }

  public static boolean looksLikeCells(String line) {
    return ALL.stream().anyMatch(format -> format.looksLikeCells(line));
  }

  public static boolean hasLostLineEnds(String line) {
    return ALL.stream().anyMatch(format -> format.hasLostLineEnds(line));
  }
}
