package org.lifescope.ui;

import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import java.util.List;
import java.util.Locale;
import org.lifescope.explorer.messages.Question;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Slot;

/** Puts one of the explorer's questions: as buttons, or as a list where the answers are many. */
final class QuestionSheet {
  private static final int MOST_BUTTONS = 2;
  private static final int LONGEST_BUTTON = 16;
  private static final int MOST_ROWS = 200;

  private QuestionSheet() {}

  static Sheet of(Look look, Question question) {
    List<Question.Answer> answers = question.answers();
    Sheet sheet =
        new Sheet(look, question.title(), 460)
            .pin(look.body(question.text()).wrapped())
            .cancelButton();
    Question.TypedAnswer typed = question.typedAnswer();
    if (typed != null) {
      TextField field = look.field("", typed.fieldName());
      sheet
          .fields(field)
          .add(list(look, sheet, answers, ""))
          .mainButton(typed.buttonLabel(), () -> typed.action().accept(field.getText()));
    } else if (answers.size() <= MOST_BUTTONS
        && answers.stream().allMatch(answer -> answer.label().length() <= LONGEST_BUTTON)) {
      answers.stream().skip(1).forEach(answer -> sheet.button(answer.label(), answer.action()));
      sheet.mainButton(answers.get(0).label(), answers.get(0).action());
    } else {
      TextField search = look.field("", "Search");
      if (answers.size() > 10) {
        sheet.pin(search).tall();
      }
      sheet.add(
          new Slot<>(
              search::getText, text -> list(look, sheet, answers, text.toLowerCase(Locale.ROOT))));
    }
    return sheet;
  }

  private static Table list(Look look, Sheet sheet, List<Question.Answer> answers, String wanted) {
    Table list = new Table();
    List<Question.Answer> matches =
        answers.stream()
            .filter(answer -> answer.label().toLowerCase(Locale.ROOT).contains(wanted))
            .toList();
    for (Question.Answer answer : matches.subList(0, Math.min(MOST_ROWS, matches.size()))) {
      Runnable pick =
          () -> {
            sheet.remove();
            answer.action().run();
          };
      list.add(Button.row(look, Choice.of(answer.label(), pick).withIcon(Icon.FILE))).growX().row();
    }
    if (matches.size() > MOST_ROWS) {
      list.add(look.caption("Search to find the other " + (matches.size() - MOST_ROWS) + "."));
    }
    return list;
  }
}
