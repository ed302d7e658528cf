/**
 * The window. This package opens it and joins it to the explorer, and its sub-packages each use
 * only those after them: {@code bars} and {@code input}, {@code commands}, {@code sheets}, {@code
 * context}, {@code kit} and {@code system}. Start reading at {@link
 * org.lifescope.ui.WindowFrontend}.
 */
@NullMarked
package org.lifescope.ui;

import org.jspecify.annotations.NullMarked;
