/**
 * The commands that the user can give. A new one needs a line in {@link
 * org.lifescope.ui.commands.Command}, a place in a {@code CommandMenu}, and a case in {@code
 * CommandActions}. Start reading at those, in that order.
 */
@NullMarked
package org.lifescope.ui.commands;

import org.jspecify.annotations.NullMarked;
