package org.lifescope.ui.sheets;

import java.util.ArrayList;
import java.util.List;
import org.lifescope.format.Description;
import org.lifescope.pattern.Box;
import org.lifescope.pattern.Universe;
import org.lifescope.session.Document;
import org.lifescope.text.Numbers;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.InputField;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Skin;

/** Shows the pattern's comments and where it came from, and lets its name and author be changed. */
public final class DetailsSheet {
  private DetailsSheet() {}

  public static void show(WindowContext context, Universe universe) {
    Skin skin = context.skin();
    Document document = context.state().document();
    Description description = document.description();
    String title = description.name().isBlank() ? document.name() : description.name();
    String author = description.author().isBlank() ? "" : description.author() + "  ·  ";
    Sheet sheet = context.sheet(title, 620).note(author + summary(universe));
    if (document.file() != null) {
      sheet.note(document.file().toString());
    }
    sheet.add(skin.divider());
    if (description.comments().isEmpty()) {
      sheet.note("This pattern has no comments.");
    } else {
      String comments = String.join("\n", description.comments());
      sheet.add(skin.mono(comments).wrapped());
      sheet.button("Copy", () -> context.copy("Comments", comments));
    }
    sheet.button("Edit…", () -> edit(context, description)).showWithDone();
  }

  private static String summary(Universe universe) {
    Box bounds = universe.pattern().bounds();
    String population = Numbers.brief(universe.pattern().population());
    String size = Numbers.brief(bounds.width()) + " × " + Numbers.brief(bounds.height());
    return population + " cells in " + size + "  ·  " + universe.rule();
  }

  private static void edit(WindowContext context, Description description) {
    InputField name = context.skin().field("Name", description.name());
    InputField author = context.skin().field("Author", description.author());
    InputField comment = context.skin().field("Add a comment", "");
    Runnable apply =
        () -> {
          List<String> comments = new ArrayList<>(description.comments());
          if (!comment.getText().isBlank()) {
            comments.add(comment.strippedText());
          }
          var edited = new Description(name.strippedText(), author.strippedText(), comments);
          context.explorer().editor().describe(edited);
        };
    Sheet sheet = context.sheet("Edit details", 460);
    sheet.fields(name).fields(author).fields(comment).ask("Apply", apply);
  }
}
