/**
 * The dialogs that commands open. Each fills a {@link org.lifescope.ui.kit.Sheet} and passes the
 * answer to the explorer. Start reading at {@link org.lifescope.ui.sheets.SoupSheet}, the simplest.
 */
@NullMarked
package org.lifescope.ui.sheets;

import org.jspecify.annotations.NullMarked;
