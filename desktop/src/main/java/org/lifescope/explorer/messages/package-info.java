/**
 * What an explorer tells and asks its window: notices, questions and progress. Start reading at
 * {@link org.lifescope.explorer.messages.Frontend}.
 */
@NullMarked
package org.lifescope.explorer.messages;

import org.jspecify.annotations.NullMarked;
