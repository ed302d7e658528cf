package org.lifescope.ui.sheets;

import java.util.ArrayList;
import java.util.List;
import org.lifescope.script.ScriptText;
import org.lifescope.ui.kit.InputField;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Skin;

/** A field for each line of a label or a caption. */
final class TextFields {
  private final ScriptText text;
  private final List<InputField> fields = new ArrayList<>();

  /** Adds at least {@code leastLines} fields to a sheet, of which the first has the name. */
  TextFields(Skin skin, Sheet sheet, String name, ScriptText text, int leastLines) {
    this.text = text;
    List<String> lines = text.lines();
    for (int line = 0; line < Math.max(leastLines, lines.size()); line++) {
      fields.add(
          skin.field(
              line == 0 ? name : "Line " + (line + 1), line < lines.size() ? lines.get(line) : ""));
      sheet.fields(fields.get(line));
    }
  }

  /**
   * Returns what was typed. Text that was left alone stays as it was written.
   *
   * @throws IllegalArgumentException if a script cannot hold it
   */
  ScriptText read() {
    List<String> typed = fields.stream().map(InputField::getText).toList();
    return String.join("\n", typed).stripTrailing().equals(String.join("\n", text.lines()))
        ? text
        : ScriptText.of(typed).withValuesOf(text);
  }
}
