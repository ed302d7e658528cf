package org.lifescope.ui.sheets;

import com.badlogic.gdx.scenes.scene2d.Actor;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifescope.explorer.Bookmarks;
import org.lifescope.explorer.messages.Notice;
import org.lifescope.explorer.messages.Phrases;
import org.lifescope.script.Scene;
import org.lifescope.script.Script;
import org.lifescope.script.ScriptText;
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

/** The sheets that add a bookmark, and that list them with the file's points of interest. */
public final class BookmarkSheets {
  private static final int MOST_POINTS_LISTED = 200;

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
    sheet.add(
        new DynamicPane<>(
            () -> List.of(bookmarks.all(), script().pointsOfInterest()), changed -> list(sheet)));
    if (!bookmarks.all().isEmpty()) {
      sheet.button("Keep them in the file", this::keepInFile);
    }
    sheet.button("Bookmark this view…", this::add).show();
  }

  /** Returns a choice for each bookmark and each point of interest, which flies there. */
  public List<Choice> choices() {
    return Stream.concat(
            bookmarks.all().stream().map(this::choiceOf),
            listedPoints().mapToObj(this::choiceOfPoint))
        .toList();
  }

  private Actor list(Sheet sheet) {
    ChoiceList list = new ChoiceList(skin, sheet);
    for (Bookmark bookmark : bookmarks.all()) {
      addRow(list, choiceOf(bookmark), () -> bookmarks.remove(bookmark));
    }
    listedPoints()
        .forEach(
            index -> {
              Scene point = script().pointsOfInterest().get(index);
              addRow(
                  list,
                  choiceOfPoint(index),
                  () -> context.explorer().presentation().editor().delete(point));
            });
    return list.hasChildren() ? list : skin.body("None yet for this pattern.");
  }

  private void addRow(ChoiceList list, Choice choice, Runnable remove) {
    list.addChoice(choice);
    list.add(Button.icon(skin, Icon.TRASH, "Delete " + choice.label(), remove)).row();
  }

  private void keepInFile() {
    context.explorer().presentation().editor().keepInFile(bookmarks.all());
    context.showNotice(
        Notice.Level.INFO,
        "The bookmarks are now points of interest, and will be saved with the pattern. J goes through them.");
  }

  private IntStream listedPoints() {
    return IntStream.range(0, Math.min(MOST_POINTS_LISTED, script().pointsOfInterest().size()));
  }

  private Choice choiceOfPoint(int index) {
    ScriptText caption = script().pointsOfInterest().get(index).caption();
    return new Choice(
        caption.isEmpty() ? "Point of interest " + (index + 1) : caption.inOneLine(),
        Icon.PLACE,
        "In the file",
        () -> true,
        () -> false,
        () -> context.explorer().presentation().scenes().visit(index));
  }

  private Script script() {
    return context.state().document().script();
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
