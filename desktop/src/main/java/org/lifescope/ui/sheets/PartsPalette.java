package org.lifescope.ui.sheets;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Stack;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lifescope.analysis.Needle;
import org.lifescope.explorer.Explorer;
import org.lifescope.explorer.Tool;
import org.lifescope.library.Entry;
import org.lifescope.library.Library;
import org.lifescope.library.PartsFolder;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.DynamicPane;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.InputField;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Skin;

/** Offers the common parts and the user's own, to stamp, to find, or to replace copies with. */
public final class PartsPalette {
  private static final float THUMBNAIL_POINTS = 72;
  private static final float TILE_POINTS = 116;

  private final WindowContext context;
  private final Skin skin;
  private final Sheet sheet;
  private final Consumer<Entry> action;
  private final List<Entry> common = PartsFolder.common();
  private final List<Entry> own;

  private PartsPalette(WindowContext context, String title, Consumer<Entry> action) {
    this.context = context;
    this.action = action;
    skin = context.skin();
    sheet = context.sheet(title, 4 * TILE_POINTS + 70);
    own = context.explorer().parts().folder().own();
  }

  public static void toStamp(WindowContext context) {
    Explorer explorer = context.explorer();
    new PartsPalette(
            context,
            "Stamp a part",
            part -> {
              explorer.pointer().setTool(Tool.SELECT);
              explorer.parts().stamp(part);
            })
        .show();
  }

  public static void toFind(WindowContext context) {
    Explorer explorer = context.explorer();
    new PartsPalette(
            context,
            "Find copies of",
            part -> explorer.finder().start(part.name(), explorer.parts().needle(part)))
        .show();
  }

  public static void toReplace(WindowContext context, Needle needle) {
    new PartsPalette(
            context,
            "Replace every copy with",
            part -> context.explorer().parts().replaceCopies(needle, part))
        .show();
  }

  private void show() {
    InputField search = skin.field("Type a name, and press Enter", "");
    sheet
        .tall(own.size() > 1 ? 520 : 380)
        .pin(search)
        .add(new DynamicPane<>(search::strippedText, this::tiles))
        .note("To add your own, select it and choose Selection > Keep as a part.")
        .onEnter(() -> matches(search.strippedText()).stream().findFirst().ifPresent(this::choose))
        .show();
  }

  /** A search also reaches the rest of the bundled patterns, such as the blinker. */
  private List<Entry> matches(String query) {
    String words = query.toLowerCase(Locale.ROOT);
    Stream<Entry> listed =
        Stream.concat(common.stream(), own.stream())
            .filter(part -> part.name().toLowerCase(Locale.ROOT).contains(words));
    List<Entry> found = listed.toList();
    return found.isEmpty() ? Library.classic(query).stream().toList() : found;
  }

  private Actor tiles(String query) {
    List<Entry> parts = matches(query);
    return parts.isEmpty()
        ? skin.caption("No part matches.")
        : skin.flow(4, parts.stream().map(this::tile).toList());
  }

  private Actor tile(Entry part) {
    Button tile = Button.blank(skin, Choice.of(part.name(), () -> choose(part)));
    tile.pad(skin.px(6), 0, skin.px(4), 0);
    tile.add(new ThumbnailWidget(context, part)).size(skin.px(THUMBNAIL_POINTS)).row();
    String label = part.name().replace("weight spaceship", "weight");
    tile.add(skin.body(label).elided()).maxWidth(skin.px(TILE_POINTS - 4)).padTop(skin.px(4));
    Stack stack = new Stack(new Container<>(tile).width(skin.px(TILE_POINTS)));
    if (own.contains(part)) {
      Table corner = new Table().top().right();
      corner
          .add(Button.icon(skin, Icon.CLOSE, "Remove " + part.name(), () -> remove(part)))
          .size(skin.px(22));
      stack.add(corner);
    }
    return stack;
  }

  private void choose(Entry part) {
    sheet.remove();
    action.accept(part);
  }

  private void remove(Entry part) {
    sheet.remove();
    context
        .sheet("Remove the part?", 420)
        .paragraph("“" + part.name() + "” will be deleted from your parts.")
        .ask("Remove", () -> context.explorer().parts().remove(part));
  }
}
