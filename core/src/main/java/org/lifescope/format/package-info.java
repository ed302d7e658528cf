/**
 * Reads and writes pattern files. Start reading at {@link org.lifescope.format.PatternFiles}.
 *
 * <p>A file is read in five stages:
 *
 * <ol>
 *   <li>{@code io.Unpacker} takes off any gzip, and {@code ZipReader} chooses the entry of a zip.
 *   <li>{@code io.TextDecoder} turns the bytes into text.
 *   <li>{@code io.LineReader} splits the text into lines, and cleans them of quoting and markup.
 *   <li>{@code detection.Detector} asks each format whether the first lines are its own.
 *   <li>{@code TextReader} goes back to the start, and runs the reader of that format.
 * </ol>
 *
 * <p>To add a format, make a package like {@code mcell} with a subclass of {@code
 * common.FileFormat}, its {@code common.PatternReader} and any writer. Add one line to the list in
 * {@code detection.Formats}, and name the format by a constant of {@link
 * org.lifescope.format.Format}, which has any extensions that it is saved under. List it in
 * docs/formats.md, and in desktop/src/packaging/deb/build to associate its files. If it is written,
 * say in {@code GollyCompatibility} whether Golly reads it. A format is lines of text: a binary one
 * must branch off in {@code PatternFiles}, as zip does.
 */
@NullMarked
package org.lifescope.format;

import org.jspecify.annotations.NullMarked;
