package org.lifescope.ui.sheets;

import com.badlogic.gdx.scenes.scene2d.Actor;
import java.util.List;
import org.lifescope.explorer.Bookmarks;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.settings.Bookmark;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.ChoiceList;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.InputField;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Skin;

/** The sheets that add a bookmark, and that list them. */
public final class BookmarkSheets {
  private final WindowContext context;
  private final Skin skin;
  private final Bookmarks bookmarks;

  public BookmarkSheets(WindowContext context) {
    this.context = context;
    skin = context.skin();
    bookmarks = context.explorer().bookmarks();
  }

  public void add() {
    InputField name = skin.field("Name", bookmarks.unusedName());
    context
        .sheet("Bookmark this view", 400)
        .fields(name)
        .note("The place and the scale are remembered for this file.\nShift+B lists the bookmarks.")
        .ask("Add", () -> bookmarks.add(name.getText()));
  }

  public void showAll() {
    Sheet sheet = context.sheet("Bookmarks", 440);
    sheet
        .add(new DynamicPane<>(bookmarks::all, all -> list(all, sheet)))
        .button("Bookmark this view…", this::add)
        .show();
  }

  /** Returns a choice for each bookmark, which flies there. */
  public List<Choice> choices() {
    return bookmarks.all().stream().map(this::choiceOf).toList();
  }

  private Actor list(List<Bookmark> all, Sheet sheet) {
    ChoiceList list = new ChoiceList(skin, sheet);
    for (Bookmark bookmark : all) {
      list.addChoice(choiceOf(bookmark));
      Runnable remove = () -> bookmarks.remove(bookmark);
      list.add(Button.icon(skin, Icon.TRASH, "Delete " + bookmark.name(), remove)).row();
    }
    return all.isEmpty() ? skin.body("None yet for this pattern.") : list;
  }

  private Choice choiceOf(Bookmark bookmark) {
    String scale = Phrases.scale(bookmark.scaleLog2());
    return new Choice(
        bookmark.name(),
        Icon.BOOKMARK,
        scale,
        () -> true,
        () -> false,
        () -> bookmarks.goTo(bookmark));
  }
}
