package org.lifescope.ui.sheets;

import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.List;
import java.util.Locale;
import org.lifescope.explorer.messages.Question;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.InputField;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Skin;

/** Asks one of the explorer's questions: with buttons, or with a list if the answers are many. */
public final class QuestionSheet {
  private static final int MAX_BUTTONS = 3;

  /** The labels of all the buttons together fit the narrowest window. */
  private static final int MAX_BUTTON_CHARS = 28;

  private static final int MAX_ROWS_WITHOUT_SEARCH = 10;
  private static final int MAX_ROWS = 200;

  private QuestionSheet() {}

  /** Returns the sheet, which leaves the stage when the user answers or cancels. */
  public static Sheet show(WindowContext context, Question question) {
    Skin skin = context.skin();
    List<Question.Answer> answers = question.answers();
    Sheet sheet = context.sheet(question.title(), 460);
    sheet.pin(skin.body(question.text()).wrapped()).cancelButton();
    Question.TypedAnswer typed = question.typedAnswer();
    if (typed != null) {
      InputField field = skin.field(typed.fieldName(), "");
      sheet.fields(field).add(list(skin, sheet, answers, ""));
      sheet.showWithMainButton(typed.buttonLabel(), () -> typed.action().accept(field.getText()));
    } else if (answers.size() <= MAX_BUTTONS
        && answers.stream().mapToInt(answer -> answer.label().length()).sum() <= MAX_BUTTON_CHARS) {
      answers.stream().skip(1).forEach(answer -> sheet.button(answer.label(), answer.action()));
      sheet.showWithMainButton(answers.get(0).label(), answers.get(0).action());
    } else {
      InputField search = skin.field("Search", "");
      if (answers.size() > MAX_ROWS_WITHOUT_SEARCH) {
        sheet.pin(search).tall();
      }
      sheet
          .add(new DynamicPane<>(search::getText, text -> list(skin, sheet, answers, text)))
          .show();
    }
    return sheet;
  }

  private static Table list(Skin skin, Sheet sheet, List<Question.Answer> answers, String query) {
    String wanted = query.toLowerCase(Locale.ROOT);
    List<Question.Answer> matches =
        answers.stream()
            .filter(answer -> answer.label().toLowerCase(Locale.ROOT).contains(wanted))
            .toList();
    Table list = new Table();
    for (Question.Answer answer : matches.subList(0, Math.min(MAX_ROWS, matches.size()))) {
      Runnable pick =
          () -> {
            sheet.remove();
            answer.action().run();
          };
      list.add(Button.row(skin, Icon.FILE, answer.label(), pick)).growX().row();
    }
    if (matches.size() > MAX_ROWS) {
      list.add(skin.caption("Search to find the other " + (matches.size() - MAX_ROWS) + "."));
    }
    return list;
  }
}
