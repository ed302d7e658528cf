package org.lifescope.ui.commands;

import com.badlogic.gdx.scenes.scene2d.Actor;
import java.util.ArrayList;
import java.util.List;
import org.lifescope.library.SearchWords;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.ChoiceList;
import org.lifescope.ui.kit.InputField;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.sheets.BookmarkSheets;

/** A sheet that finds any command or bookmark by name, and shows its key. */
final class CommandPalette {
  private final CommandActions commands;
  private final WindowContext context;
  private final Sheet sheet;
  private final InputField search;

  CommandPalette(CommandActions commands) {
    this.commands = commands;
    context = commands.context();
    sheet = context.sheet("Find a command", 520);
    search = context.skin().field("Type what you want to do", "");
  }

  void show() {
    sheet.tall(430).search(search, this::list).show();
  }

  private Actor list(String query) {
    List<Choice> choices =
        new ArrayList<>(CommandSearch.find(query).stream().map(commands::choice).toList());
    new BookmarkSheets(context)
        .choices().stream()
            .filter(bookmark -> new SearchWords(query).matches(bookmark.label() + " bookmark"))
            .forEach(choices::add);
    ChoiceList list = new ChoiceList(context.skin(), sheet);
    for (Choice choice : choices) {
      list.addChoice(choice);
      list.row();
    }
    if (choices.isEmpty()) {
      list.add(context.skin().caption("No command matches.")).pad(context.skin().px(40));
    }
    sheet.scrollToTop();
    return list;
  }
}
