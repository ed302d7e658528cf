package org.lifescope.ui;

import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lifescope.format.Description;
import org.lifescope.pattern.Box;
import org.lifescope.session.Document;
import org.lifescope.text.Numbers;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Sheet;

/** Shows the pattern's comments and where it came from, and lets its name and author be changed. */
final class DetailsSheet {
  private DetailsSheet() {}

  static void show(Shell shell) {
    Look look = shell.look();
    Document document = shell.state().document();
    Description description = document.description();
    Sheet sheet =
        new Sheet(look, description.name().isBlank() ? document.name() : description.name(), 620);
    Box bounds = shell.universe().pattern().bounds();
    sheet.note(
        Stream.of(
                description.author(),
                Numbers.brief(shell.universe().pattern().population())
                    + " cells in "
                    + Numbers.brief(bounds.width())
                    + " × "
                    + Numbers.brief(bounds.height()),
                shell.universe().rule().toString())
            .filter(fact -> !fact.isBlank())
            .collect(Collectors.joining("  ·  ")));
    if (document.file() != null) {
      sheet.note(document.file().toString());
    }
    sheet.add(look.hairline());
    if (description.comments().isEmpty()) {
      sheet.note("This pattern has no comments.");
    } else {
      String comments = String.join("\n", description.comments());
      sheet
          .add(look.mono(comments).wrapped())
          .button("Copy", () -> shell.copy("Comments", comments));
    }
    sheet
        .button("Edit…", () -> edit(shell, description))
        .mainButton("Done", () -> {})
        .show(shell.stage());
  }

  private static void edit(Shell shell, Description description) {
    Look look = shell.look();
    TextField name = look.field(description.name(), "Name");
    TextField author = look.field(description.author(), "Author");
    TextField comment = look.field("", "Add a comment");
    new Sheet(look, "Edit details", 460)
        .fields(name)
        .fields(author)
        .fields(comment)
        .cancelButton()
        .mainButton(
            "Apply",
            () -> {
              List<String> comments = new ArrayList<>(description.comments());
              if (!comment.getText().isBlank()) {
                comments.add(comment.getText().strip());
              }
              shell
                  .explorer()
                  .editor()
                  .describe(
                      new Description(name.getText().strip(), author.getText().strip(), comments));
            })
        .show(shell.stage());
  }
}
