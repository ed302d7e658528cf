/**
 * Reads a text that holds an apgcode, such as xq4_153, as a pattern file. Start reading at {@link
 * org.lifescope.format.apgcode.ApgcodeFormat}.
 */
@NullMarked
package org.lifescope.format.apgcode;

import org.jspecify.annotations.NullMarked;
