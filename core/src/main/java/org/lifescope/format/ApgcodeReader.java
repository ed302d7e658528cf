package org.lifescope.format;

import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import org.lifescope.pattern.Pattern;

/** Reads an apgcode: alone, in prose, or in a Catagolue address, which adds the rule. */
final class ApgcodeReader implements FormatReader {
  private static final java.util.regex.Pattern CODE =
      java.util.regex.Pattern.compile(
          "(?i)\\b((?:x[spq]\\d++|yl\\d++|ov|zz)_\\w++)(?:/([\\w+%-]++))?");

  private final Lines lines;
  private final Draft draft;

  ApgcodeReader(Lines lines, Draft draft) {
    this.lines = lines;
    this.draft = draft;
  }

  static boolean hasCode(String line) {
    return CODE.matcher(line).find();
  }

  @Override
  public void readHashLine(HashLine line) {
    draft.addRuleOrRemark(line);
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
          throw new BadContent("there are several apgcodes here; give one at a time");
        }
        code = found;
        pattern = decode(code);
        if (matcher.group(2) != null) {
          draft.setRule(FileRule.parse(matcher.group(2)));
        }
      }
      if (!lines.text().equalsIgnoreCase(code)) {
        draft.addProse();
      }
    } while (lines.next());
    draft.addName(code);
    return pattern;
  }

  private static Pattern decode(String code) {
    try {
      return Apgcode.decode(code);
    } catch (IllegalArgumentException e) {
      throw new BadContent(String.valueOf(e.getMessage()));
    }
  }
}
