/**
 * The files of Mirek's Cellebration, which are only read. Start reading at {@link
 * org.lifescope.format.mcell.McellFormat}.
 */
@NullMarked
package org.lifescope.format.mcell;

import org.jspecify.annotations.NullMarked;
