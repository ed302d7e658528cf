/**
 * What the bars, sheets and commands all work with. Start reading at {@link
 * org.lifescope.ui.context.WindowContext}.
 */
@NullMarked
package org.lifescope.ui.context;

import org.jspecify.annotations.NullMarked;
