/**
 * Questions about the pattern that are answered in the background, while the user goes on. Each
 * public class stands alone. Start reading at {@link org.lifescope.explorer.study.Identification}.
 */
@NullMarked
package org.lifescope.explorer.study;

import org.jspecify.annotations.NullMarked;
