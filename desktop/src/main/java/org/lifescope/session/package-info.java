/**
 * One open pattern with its history, its selection and the edits that can be made to it. Nothing
 * here starts a thread or needs a display. Start reading at {@link org.lifescope.session.Session}.
 */
@NullMarked
package org.lifescope.session;

import org.jspecify.annotations.NullMarked;
