package org.lifescope.ui.commands;

import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Skin;

/** The sheets of the Help menu. The list of keys is made from the table of commands. */
final class HelpSheets {
  private static final float COLUMN_POINTS = 290;

  private final WindowContext context;
  private final Skin skin;

  HelpSheets(WindowContext context) {
    this.context = context;
    this.skin = context.skin();
  }

  /** Shows every key, in as many columns as the window holds. */
  void showKeys() {
    boolean mac = UIUtils.isMac;
    Table mouse = block("Mouse and trackpad");
    addLine(mouse, "Zoom at the pointer", List.of("Wheel", mac ? "Cmd+Scroll" : "Ctrl+Scroll"));
    addLine(mouse, "Pan", List.of("Two fingers"));
    addLine(mouse, "Use the tool", List.of("Left button"));
    addLine(mouse, "Select an object", List.of("Double click"));
    addLine(mouse, "Add to the selection", List.of("Shift"));
    addLine(mouse, "Pan with any tool", List.of("Middle", "Right"));
    addLine(mouse, "Earlier and later views", List.of("Side buttons"));
    addLine(mouse, "Open a file", List.of("Drop it here"));
    List<Table> blocks = new ArrayList<>(List.of(mouse));
    for (CommandMenu menu : CommandMenu.values()) {
      List<Command> keyed = menu.commands().filter(command -> !command.keys.isEmpty()).toList();
      if (!keyed.isEmpty()) {
        Table block = block(menu.title);
        keyed.forEach(each -> addLine(block, each.label.replace("…", ""), each.keyLabels(mac)));
        blocks.add(block);
      }
    }
    int count = context.width().columns;
    context
        .sheet(Command.HELP.label, Math.max(420, count * COLUMN_POINTS + 80))
        .note(
            Command.PREVIOUS_GENERATION.keyLabels(mac).get(0)
                + " clears the selection, and with none goes back a generation. View > Scrolling sets what the wheel and two fingers do.")
        .add(columns(blocks, count))
        .show();
  }

  void showAbout() {
    String version = HelpSheets.class.getPackage().getImplementationVersion();
    context
        .sheet("Lifescope " + Objects.requireNonNullElse(version, ""), 440)
        .paragraph("An explorer for Conway's Game of Life on a plane with no edge.")
        .paragraph(
            "A live cell survives with two or three live neighbours, and a dead cell with exactly three comes alive. All else follows from that.")
        .note(
            "Runs on Bill Gosper's Hashlife algorithm. Built with Caffeine, LibGDX, LWJGL and FreeType. Set in Inter and JetBrains Mono, with Lucide icons.")
        .show();
  }

  /** Puts each block at the foot of the column that is then the shortest. */
  private Table columns(List<Table> blocks, int count) {
    Table all = new Table();
    List<Table> columns = Stream.generate(Table::new).limit(count).toList();
    columns.forEach(column -> all.add(column).growX().uniformX().top().spaceRight(skin.px(28)));
    for (Table block : blocks) {
      Table shortest = Collections.min(columns, Comparator.comparing(Table::getPrefHeight));
      shortest.add(block).growX().padBottom(skin.px(14)).row();
    }
    return all;
  }

  private Table block(String title) {
    Table block = new Table();
    block.add(skin.strong(title).coloured(skin.palette.accent)).left().padBottom(skin.px(4)).row();
    return block;
  }

  private void addLine(Table block, String label, List<String> keys) {
    Table line = new Table();
    line.add(skin.body(label).elided()).growX().prefWidth(0);
    for (String key : keys) {
      line.add(skin.keycap(key)).padLeft(skin.px(4));
    }
    block.add(line).growX().height(skin.px(23)).row();
  }
}
