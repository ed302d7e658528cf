package org.lifescope.format.common;

import java.util.function.BiFunction;
import org.lifescope.format.Format;
import org.lifescope.format.io.LineReader;

/**
 * Where a pattern starts in a text, and how to read it.
 *
 * @param line the index of its first line, counting each piece of a very long line as one
 * @param column the number of characters of prose before it in that line
 */
public record PatternStart(
    Format format, int line, int column, BiFunction<LineReader, Metadata, PatternReader> reader) {}
