package org.lifescope.ui.bars;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lifescope.ui.bars.MenuPopup.Menu;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.commands.CommandActions;
import org.lifescope.ui.commands.CommandMenu;
import org.lifescope.ui.context.WidthClass;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Skin;

/** The menus and the tools. In a narrow window the menus fold into one and fewer tools show. */
final class TopBar extends WindowPart {
  private @Nullable MenuPopup popup;

  TopBar(CommandActions commands, WidthClass width) {
    super(commands);
    setBackground(skin.flat(skin.palette.bar));
    pad(skin.px(5), skin.px(6), skin.px(5), skin.px(6));
    Table menus = new Table();
    if (width == WidthClass.WIDE) {
      for (CommandMenu menu : CommandMenu.TOP_LEVEL) {
        menus.add(menuButton(menu.title, () -> contentOf(menu), Button::quiet));
      }
    } else {
      menus.add(menuButton("Menu", this::allMenus, Button::icon));
    }
    add(menus).expandX().left();
    float gapPoints = width == WidthClass.NARROW ? 4 : 6;
    addTools(Command.PAN_TOOL, Command.DRAW_TOOL, Command.SELECT_TOOL);
    if (width == WidthClass.WIDE) {
      addTools(Command.LABEL_TOOL, Command.PARTS);
    }
    addDivider(this, gapPoints);
    addTools(Command.UNDO, Command.REDO);
    addDivider(this, gapPoints);
    if (width == WidthClass.NARROW) {
      addTools(Command.FIT, Command.BUSY_PLACE, Command.LIBRARY, Command.PALETTE);
    } else {
      addTools(
          Command.ZOOM_OUT, Command.ZOOM_IN, Command.FIT, Command.BUSY_PLACE, Command.BOOKMARKS);
      addDivider(this, gapPoints);
      addTools(Command.IDENTIFY, Command.GRAPH, Command.ACTIVITY);
      add().expandX();
      Choice library = commands.choice(Command.LIBRARY).withLabel("Library");
      add(Button.outlined(skin, library).withTooltip()).padRight(skin.px(4));
      addTools(Command.PALETTE);
    }
  }

  private void addTools(Command... tools) {
    for (Command tool : tools) {
      add(Button.icon(skin, commands.choice(tool)));
    }
  }

  /** Returns a button that opens a menu when clicked, or when pointed at while another is open. */
  private Actor menuButton(
      String title, Supplier<Menu> menu, BiFunction<Skin, Choice, Actor> style) {
    Choice choice = Choice.of(title, () -> toggle(title, menu)).withIcon(Icon.MENU);
    Actor button = style.apply(skin, choice.onWhen(() -> isOpen(title)));
    button.addListener(
        new InputListener() {
          @Override
          public boolean mouseMoved(InputEvent event, float x, float y) {
            if (popup != null && popup.hasParent() && !isOpen(title)) {
              toggle(title, menu);
            }
            return false;
          }
        });
    return button;
  }

  private boolean isOpen(String title) {
    return popup != null && popup.isOpenBelow(findActor(title));
  }

  private void toggle(String title, Supplier<Menu> menu) {
    boolean wasOpen = isOpen(title);
    if (popup != null) {
      popup.remove();
    }
    popup = wasOpen ? null : new MenuPopup(skin, findActor(title), menu.get());
  }

  private Menu allMenus() {
    return new Menu(
        "Menu", List.of(), CommandMenu.TOP_LEVEL.stream().map(this::contentOf).toList());
  }

  private Menu contentOf(CommandMenu menu) {
    List<Menu> submenus = new ArrayList<>(menu.submenus().stream().map(this::contentOf).toList());
    if (menu == CommandMenu.FILE && !explorer.settings().recentFiles().isEmpty()) {
      submenus.add(recentFiles());
    }
    List<List<Choice>> groups =
        menu.groups.stream().map(group -> group.stream().map(commands::choice).toList()).toList();
    return new Menu(menu.title, groups, submenus);
  }

  private Menu recentFiles() {
    List<Choice> files = new ArrayList<>();
    for (Path file : explorer.settings().recentFiles()) {
      files.add(Choice.of(String.valueOf(file.getFileName()), () -> explorer.opening().open(file)));
    }
    Choice clear = Choice.of("Clear the list", explorer.settings()::clearRecentFiles);
    return new Menu("Recent files", List.of(files, List.of(clear)), List.of());
  }
}
