/**
 * The window as the operating system sees it, through GLFW: the display, the window's place, full
 * screen and file dialogs. Start reading at {@link org.lifescope.ui.system.Display}.
 */
@NullMarked
package org.lifescope.ui.system;

import org.jspecify.annotations.NullMarked;
