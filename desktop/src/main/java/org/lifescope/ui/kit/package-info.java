/**
 * The widgets, built on LibGDX's scene2d. They know nothing of the explorer. Most keep no state of
 * their own, and ask a supplier at every frame what to show. Start reading at {@link
 * org.lifescope.ui.kit.Skin}.
 */
@NullMarked
package org.lifescope.ui.kit;

import org.jspecify.annotations.NullMarked;
