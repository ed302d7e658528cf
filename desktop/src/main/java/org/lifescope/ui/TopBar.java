package org.lifescope.ui;

import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lifescope.explorer.Explorer;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Choice;
import org.lifescope.ui.kit.Icon;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Menu;
import org.lifescope.ui.kit.MenuPopup;

/** The menus and the tools. In a narrow window the menus fold into one and fewer tools show. */
final class TopBar extends Table {
  private final Look look;
  private final Commands commands;
  private final Explorer explorer;
  private @Nullable MenuPopup popup;

  TopBar(Shell shell, Commands commands, Width width) {
    this.look = shell.look();
    this.explorer = shell.explorer();
    this.commands = commands;
    setBackground(look.flat(look.palette.bar));
    pad(look.px(5), look.px(6), look.px(5), look.px(6));
    Table menus = new Table();
    if (width == Width.WIDE) {
      Section.ALL.forEach(
          section -> menus.add(opener(section.title(), () -> menu(section), Button::quiet)));
    } else {
      menus.add(opener("Menu", this::everything, Button::icon));
    }
    add(menus).expandX().left();
    tools(Command.PAN_TOOL, Command.DRAW_TOOL, Command.SELECT_TOOL);
    divide(width);
    tools(Command.UNDO, Command.REDO);
    divide(width);
    if (width == Width.NARROW) {
      tools(Command.FIT, Command.IDENTIFY, Command.LIBRARY);
    } else {
      tools(Command.ZOOM_OUT, Command.ZOOM_IN, Command.FIT);
      divide(width);
      tools(Command.IDENTIFY, Command.GRAPH, Command.ACTIVITY, Command.COMMENTS);
      add().expandX();
      add(Button.outlined(look, commands.choice(Command.LIBRARY).withLabel("Library"))
              .withTooltip())
          .padRight(look.px(4));
      tools(Command.HELP);
    }
  }

  private void tools(Command... tools) {
    for (Command tool : tools) {
      add(Button.icon(look, commands.choice(tool))).padLeft(look.px(1)).padRight(look.px(1));
    }
  }

  private void divide(Width width) {
    float gap = look.px(width == Width.NARROW ? 4 : 8);
    add(look.hairline()).height(look.px(18)).pad(0, gap, 0, gap);
  }

  /** Returns a button that opens a menu when clicked, or when pointed at while another is open. */
  private Button opener(String title, Supplier<Menu> menu, BiFunction<Look, Choice, Button> style) {
    Button button =
        style.apply(
            look,
            Choice.of(title, () -> toggle(title, menu))
                .withIcon(Icon.MENU)
                .onWhen(() -> isOpen(title)));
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
    return popup != null && popup.hangsFrom(findActor(title));
  }

  private void toggle(String title, Supplier<Menu> menu) {
    boolean wasOpen = isOpen(title);
    if (popup != null) {
      popup.remove();
    }
    popup = wasOpen ? null : new MenuPopup(look, findActor(title), menu.get());
  }

  private Menu recentFiles() {
    List<Choice> files =
        explorer.settings().recentFiles().stream()
            .map(
                file ->
                    Choice.of(
                        String.valueOf(file.getFileName()), () -> explorer.opening().open(file)))
            .toList();
    return new Menu(
        "Recent files",
        List.of(files, List.of(Choice.of("Clear the list", explorer.settings()::clearRecentFiles))),
        List.of());
  }

  private Menu everything() {
    return new Menu("Menu", List.of(), Section.ALL.stream().map(this::menu).toList());
  }

  private Menu menu(Section section) {
    List<Menu> submenus = new ArrayList<>(section.subsections().stream().map(this::menu).toList());
    if (section == Section.FILE && !explorer.settings().recentFiles().isEmpty()) {
      submenus.add(recentFiles());
    }
    return new Menu(
        section.title(),
        section.groups().stream()
            .map(group -> group.stream().map(commands::choice).toList())
            .toList(),
        submenus);
  }
}
