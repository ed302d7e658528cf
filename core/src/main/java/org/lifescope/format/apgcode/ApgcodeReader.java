package org.lifescope.format.apgcode;

import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import org.lifescope.format.Apgcode;
import org.lifescope.format.common.FileRule;
import org.lifescope.format.common.HashLine;
import org.lifescope.format.common.Metadata;
import org.lifescope.format.common.PatternReader;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.LineReader;
import org.lifescope.pattern.Pattern;

/** Reads an apgcode: alone, in prose, or in a Catagolue address, which adds the rule. */
final class ApgcodeReader extends PatternReader {
  private static final java.util.regex.Pattern CODE =
      java.util.regex.Pattern.compile(
          "(?i)\\b((?:x[spq]\\d++|yl\\d++|ov|zz)_\\w++)(?:/([\\w+%-]++))?");

  ApgcodeReader(LineReader lines, Metadata metadata) {
    super(lines, metadata);
  }

  static boolean hasCode(String line) {
    return CODE.matcher(line).find();
  }

  @Override
  public void readHashLine(HashLine line) {
    metadata.addRuleOrComment(line);
  }

  @Override
  public Pattern read() throws IOException {
    String code = "";
    Pattern pattern = Pattern.empty();
    do {
      boolean comment = lines.startsWith('#') || lines.startsWith('!');
      Matcher matcher = CODE.matcher(comment ? "" : lines.text());
      while (matcher.find()) {
        String found = matcher.group(1).toLowerCase(Locale.ROOT);
        if (!code.isEmpty() && !code.equals(found)) {
          throw new ContentException("there are several apgcodes here; give one at a time");
        }
        code = found;
        pattern = decode(code);
        if (matcher.group(2) != null) {
          metadata.setRule(FileRule.parse(matcher.group(2)));
        }
      }
      if (!lines.text().equalsIgnoreCase(code)) {
        metadata.addProse();
      }
    } while (lines.next());
    metadata.addName(code);
    return pattern;
  }

  private static Pattern decode(String code) {
    try {
      return Apgcode.decode(code);
    } catch (IllegalArgumentException e) {
      throw new ContentException(String.valueOf(e.getMessage()));
    }
  }
}
