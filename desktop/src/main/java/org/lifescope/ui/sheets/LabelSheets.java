package org.lifescope.ui.sheets;

import com.badlogic.gdx.scenes.scene2d.Actor;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.presenting.Presentation;
import org.lifescope.picture.Figures;
import org.lifescope.script.Annotation;
import org.lifescope.script.Fraction;
import org.lifescope.script.Modifier;
import org.lifescope.script.ScriptText;
import org.lifescope.script.Style;
import org.lifescope.script.Style.ModifierValue;
import org.lifescope.text.Numbers;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.ChoiceList;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.InputField;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Skin;

/** The sheets that edit a label or an arrow, and that find a label by its words. */
public final class LabelSheets {
  private static final int MOST_LISTED = 60;

  /** The colours on offer. The default one follows the theme. */
  private enum Tint {
    PLAIN(null),
    YELLOW(0xffe04d),
    ORANGE(0xff9a3c),
    RED(0xff5c5c),
    GREEN(0x5ce08a),
    BLUE(0x5cb8ff);
    private final @Nullable Integer rgb;

    Tint(@Nullable Integer rgb) {
      this.rgb = rgb;
    }

    String label() {
      return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
  }

  private final WindowContext context;
  private final Skin skin;
  private final Presentation presentation;

  /** The style of the annotation that is being edited. */
  private Style style = Style.DEFAULT;

  public LabelSheets(WindowContext context) {
    this.context = context;
    skin = context.skin();
    presentation = context.explorer().presentation();
  }

  /** Edits an annotation, which is added if it is new. */
  public void edit(Annotation annotation) {
    boolean isNew = !context.state().document().script().annotations().contains(annotation);
    boolean isLabel = annotation.tip() == null;
    style = annotation.style();
    Sheet sheet =
        context
            .sheet(isNew ? "Add a label" : isLabel ? "Edit the label" : "Edit the arrow", 460)
            .undimmed();
    TextFields text =
        isLabel
            ? new TextFields(
                skin, sheet, "Text", annotation.text(), annotation.text().lines().size() + 1)
            : null;
    long oldSize =
        Math.round(
            style.number(Modifier.SIZE, 0, isLabel ? Figures.LABEL_POINTS : Figures.ARROW_POINTS));
    InputField size = skin.field(isLabel ? "Size" : "Width", oldSize);
    sheet
        .fields(size)
        .add(ToggleRow.of(skin, Stream.of(Tint.values()).map(this::choiceOf).toList()));
    if (!isNew) {
      sheet.button("Delete", () -> presentation.editor().delete(annotation));
    }
    sheet.ask(
        isNew ? "Add" : "Apply",
        () -> {
          ScriptText typed = text == null ? ScriptText.NONE : text.read();
          if (isLabel && typed.isEmpty()) {
            throw new IllegalArgumentException("A label needs some text.");
          }
          long newSize = isLabel ? size.numberBetween(4, 128) : size.numberBetween(1, 64);
          presentation
              .editor()
              .put(
                  annotation,
                  annotation.with(typed, newSize == oldSize ? style : resized(newSize, isLabel)));
        });
  }

  public void search() {
    if (presentation.searchLabels("").isEmpty()) {
      context.showNotice(Notice.Level.INFO, "This pattern has no labels.");
      return;
    }
    Sheet sheet = context.sheet("Find a label", 560);
    sheet
        .tall(460)
        .search(skin.field("Type some of its words", ""), query -> list(query, sheet))
        .show();
  }

  private Actor list(String query, Sheet sheet) {
    List<Annotation> found = presentation.searchLabels(query);
    ChoiceList list = new ChoiceList(skin, sheet);
    for (Annotation label : found.subList(0, Math.min(MOST_LISTED, found.size()))) {
      list.addChoice(
          Choice.of(label.text().inOneLine(), () -> presentation.goTo(label)).withIcon(Icon.LABEL));
      list.row();
    }
    if (found.isEmpty() || found.size() > MOST_LISTED) {
      list.add(
              skin.caption(
                  found.isEmpty()
                      ? "No label matches."
                      : Numbers.exact(BigInteger.valueOf(found.size() - MOST_LISTED))
                          + " more match."))
          .pad(skin.px(20));
    }
    sheet.scrollToTop();
    return list;
  }

  private Choice choiceOf(Tint tint) {
    return Choice.of(tint.label(), () -> style = style.withColour(tint.rgb))
        .onWhen(() -> Objects.equals(style.colour(), tint.rgb));
  }

  private Style resized(long size, boolean isLabel) {
    Fraction number = Fraction.of((double) size);
    return style.with(
        Modifier.SIZE,
        isLabel
            ? new ModifierValue(List.of(number), style.isFixed(Modifier.SIZE))
            : ModifierValue.of(
                number, Fraction.of(style.number(Modifier.SIZE, 1, Figures.ARROW_HEAD))));
  }
}
