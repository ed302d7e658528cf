package org.lifescope.ui.bars;

import com.badlogic.gdx.scenes.scene2d.ui.Table;
import org.lifescope.explorer.Explorer;
import org.lifescope.ui.commands.Command;
import org.lifescope.ui.commands.CommandActions;
import org.lifescope.ui.context.WindowContext;
import org.lifescope.ui.kit.Button;
import org.lifescope.ui.kit.Skin;

/** A part of the window that shows the explorer's state and offers commands. */
abstract class WindowPart extends Table {
  final CommandActions commands;
  final WindowContext context;
  final Skin skin;
  final Explorer explorer;

  WindowPart(CommandActions commands) {
    this.commands = commands;
    this.context = commands.context();
    this.skin = context.skin();
    this.explorer = context.explorer();
  }

  /** Adds an icon button for each command. */
  final void addButtons(Table row, Command... shown) {
    for (Command command : shown) {
      row.add(Button.icon(skin, commands.choice(command)));
    }
  }

  /** Adds a short upright line with a gap on each side. */
  final void addDivider(Table row, float gapPoints) {
    row.add(skin.divider()).height(skin.px(18)).pad(0, skin.px(gapPoints), 0, skin.px(gapPoints));
  }
}
