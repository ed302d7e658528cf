package org.lifescope.ui;

import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.lifescope.ui.kit.Look;
import org.lifescope.ui.kit.Sheet;
import org.lifescope.ui.kit.Text;

/** The sheets that explain the program. */
final class HelpSheets {
  private static final float COLUMN_POINTS = 290;

  private HelpSheets() {}

  /** Returns the sheet of every key, in as many columns as the window holds. */
  static Sheet keys(Look look, Width width) {
    List<Table> blocks = new ArrayList<>();
    boolean mac = Machine.isMac();
    Table mouse = block(look, "Mouse and trackpad");
    line(look, mouse, "Zoom at the pointer", List.of("Wheel", mac ? "Cmd+Scroll" : "Ctrl+Scroll"));
    line(look, mouse, "Pan", List.of("Two fingers"));
    line(look, mouse, "Use the tool", List.of("Left button"));
    line(look, mouse, "Pan with any tool", List.of("Middle", "Right"));
    line(look, mouse, "Open a file", List.of("Drop it here"));
    blocks.add(mouse);
    for (Section section : Section.flattened()) {
      List<Command> keyed = section.commands().filter(command -> !command.keys.isEmpty()).toList();
      if (!keyed.isEmpty()) {
        Table block = block(look, section.title());
        keyed.forEach(
            command -> line(look, block, command.label.replace("…", ""), command.keyLabels(mac)));
        blocks.add(block);
      }
    }
    int count = width.columns();
    return new Sheet(look, Command.HELP.label, Math.max(420, count * COLUMN_POINTS + 80))
        .note(
            Command.PREVIOUS_GENERATION.keyLabels(mac).get(0)
                + " clears the selection, and with none goes back a generation. View > Scrolling sets what the wheel and two fingers do.")
        .add(columns(look, blocks, count));
  }

  static Sheet about(Look look) {
    String version =
        Objects.requireNonNullElse(HelpSheets.class.getPackage().getImplementationVersion(), "");
    return new Sheet(look, "Lifescope " + version, 440)
        .paragraph("An explorer for Conway's Game of Life on a plane with no edge.")
        .paragraph(
            "A live cell survives with two or three live neighbours, and a dead cell with exactly three comes alive. All else follows from that.")
        .note(
            "Runs on Bill Gosper's Hashlife algorithm. Built with Caffeine, LibGDX, LWJGL and FreeType. Set in Inter and JetBrains Mono, with Lucide icons.");
  }

  /** Puts each block at the foot of the column that is then the shortest. */
  private static Table columns(Look look, List<Table> blocks, int count) {
    Table all = new Table();
    List<Table> columns = Stream.generate(Table::new).limit(count).toList();
    columns.forEach(column -> all.add(column).growX().uniformX().top().spaceRight(look.px(28)));
    for (Table block : blocks) {
      Collections.min(columns, Comparator.comparing(Table::getPrefHeight))
          .add(block)
          .growX()
          .padBottom(look.px(14))
          .row();
    }
    return all;
  }

  private static Table block(Look look, String title) {
    Table block = new Table();
    block.add(look.strong(title).coloured(look.palette.accent)).left().padBottom(look.px(4)).row();
    return block;
  }

  private static void line(Look look, Table block, String label, List<String> keys) {
    Table line = new Table();
    line.add(look.body(label).elided()).growX().prefWidth(0);
    for (String key : keys) {
      Container<Text> cap =
          new Container<>(look.caption(key)).background(look.rounded(look.palette.hover));
      line.add(cap.pad(0, look.px(6), 0, look.px(6)))
          .height(look.px(20))
          .minWidth(look.px(20))
          .padLeft(look.px(4));
    }
    block.add(line).growX().height(look.px(23)).row();
  }
}
