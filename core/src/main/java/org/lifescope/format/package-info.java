/**
 * Pattern files. {@link org.lifescope.format.PatternFiles} is the way in.
 *
 * <p>Reading is a pipeline: {@code Unpacker} undoes gzip and text encodings, {@code Lines} splits
 * and tidies, {@code Detector} finds the format and where it starts, and one reader for each format
 * fills a {@code Draft}.
 */
@NullMarked
package org.lifescope.format;

import org.jspecify.annotations.NullMarked;
