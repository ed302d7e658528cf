package org.lifescope.format.macrocell;

import static org.lifescope.format.io.Strings.BLANKS;
import static org.lifescope.format.io.Strings.DIGITS;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import org.lifescope.format.common.FileRule;
import org.lifescope.format.common.HashLine;
import org.lifescope.format.common.Metadata;
import org.lifescope.format.common.PatternReader;
import org.lifescope.format.common.PlacingLines;
import org.lifescope.format.io.ContentException;
import org.lifescope.format.io.LineReader;
import org.lifescope.format.io.Strings;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/**
 * Reads a quadtree that has one node on each line, children first and the root last. Nodes are
 * numbered from 1 in the order of their lines, and 0 stands for an empty one. A line is either
 *
 * <ul>
 *   <li>an 8x8 square drawn in . and *, with a $ after each row, which the format calls a leaf; or
 *   <li>five numbers: the level, and then the quadrants nw, ne, sw and se. At level 1, which only
 *       files for several states have, the quadrants are the states of four cells.
 * </ul>
 */
final class MacrocellReader extends PatternReader {
  private static final int FIRST_CAPACITY = 1 << 10;

  private final int[] fields = new int[5];

  /** Whether the file is a Golly timeline, which has a root for each frame. */
  private boolean timeline;

  // By node number. A node of level 3 or less is at the top left of a bitmap for each bit of the
  // states. Others are in nodes.
  private int[] levels = new int[FIRST_CAPACITY];
  private long[][] bitmaps = {new long[FIRST_CAPACITY]};
  private Node[] nodes = new Node[FIRST_CAPACITY];
  private boolean[] used = new boolean[FIRST_CAPACITY];
  private int last;

  MacrocellReader(LineReader lines, Metadata metadata) {
    super(lines, metadata);
  }

  static boolean isNode(String line) {
    return Strings.consistsOf(line, DIGITS + BLANKS) && Strings.split(line, BLANKS).size() == 5;
  }

  @Override
  public Pattern read() throws IOException {
    boolean ended;
    do {
      ended = !readLine() || (last > 0 && lines.closesBlock());
    } while (!ended && lines.next());
    Pattern pattern = root();
    metadata.addRemainingProse();
    return pattern;
  }

  /** Returns false for a line that shows the nodes to be over. */
  private boolean readLine() throws IOException {
    if (lines.isBlank()) {
      return true;
    }
    int first = lines.chars()[lines.start()];
    if (lines.isContinuation()) {
      throw new ContentException("the line is too long for a node");
    } else if (first >= '0' && first <= '9') {
      readNode();
    } else if (first == '.' || first == '*' || first == '$') {
      readBitmap();
    } else if (first == '#') {
      readHashLine(HashLine.read(lines));
    } else if (last > 0 || !Strings.startsWith(lines.text(), "[M2]")) {
      readProse();
      return false;
    }
    return true;
  }

  /** Prose may follow the root, but if nodes follow the prose, it was a damaged node. */
  private void readProse() throws IOException {
    long number = lines.number();
    ContentException damage =
        new ContentException(Strings.quote(lines.text()) + " is not a node", number);
    if (last == 0) {
      throw damage;
    }
    do {
      if (metadata.takeAttachedRule()) {
        return;
      }
      if (metadata.opensPattern(lines.text())) {
        metadata.addTrailingText(lines.text());
        return;
      }
      if (isNode(lines.text()) || Strings.containsAny(lines.text(), "$\0")) {
        throw damage;
      }
      metadata.addProse();
    } while (lines.next());
  }

  @Override
  public void readHashLine(HashLine line) {
    if (line.is("R") && !PlacingLines.givesCorner(line)) {
      metadata.setRule(FileRule.parse(line.value()));
    } else if (line.is("G")) {
      metadata.setGeneration(line.value());
    } else if (line.is("FRAMES") || line.is("FRAME")) {
      timeline = true;
    } else {
      metadata.addHashComment(line);
    }
  }

  private void readBitmap() {
    char[] chars = lines.chars();
    long bitmap = 0;
    int x = 0;
    int y = 0;
    for (int at = lines.start(), end = lines.end(); at < end; at++) {
      char symbol = chars[at];
      if (symbol == '.') {
        x++;
      } else if (symbol == '$') {
        x = 0;
        y++;
      } else if (symbol != '*') {
        throw Strings.unexpected(symbol, "in a leaf");
      } else if (x < Bitmap8x8.SIDE && y < Bitmap8x8.SIDE) {
        bitmap |= 1L << (Bitmap8x8.SIDE * y + x++);
      } else {
        throw new ContentException("a leaf has a live cell outside its 8x8 square");
      }
    }
    int number = add(Bitmap8x8.LEVEL);
    bitmaps[0][number] = bitmap;
  }

  private void readNode() {
    readFields();
    int level = fields[0];
    if (level > Node.MAX_LEVEL) {
      throw new LimitException("the node's level is beyond the limit of " + Node.MAX_LEVEL);
    }
    if (level == 0) {
      throw new ContentException("a node cannot have level 0");
    }
    for (int i = 1; i < fields.length; i++) {
      if (level == 1) {
        useState(fields[i]);
      } else {
        useChild(fields[i], level - 1);
      }
    }
    int number = add(level);
    if (level > Leaf.LEVEL) {
      nodes[number] = Branch.of(child(1), child(2), child(3), child(4));
    } else if (level == Leaf.LEVEL) {
      nodes[number] = leafOf(fields[1], fields[2], fields[3], fields[4]);
    } else {
      int half = 1 << (level - 1);
      for (int plane = 0; plane < bitmaps.length; plane++) {
        long north = cells(plane, 1) | cells(plane, 2) << half;
        long south = cells(plane, 3) | cells(plane, 4) << half;
        bitmaps[plane][number] = north | south << (Bitmap8x8.SIDE * half);
      }
    }
  }

  private void readFields() {
    char[] chars = lines.chars();
    int at = lines.start();
    int end = lines.end();
    for (int i = 0; i < fields.length; i++) {
      if (at == end) {
        throw new ContentException("the node is cut short: it has " + i + " of its 5 numbers");
      }
      int first = at;
      long value = 0;
      for (; at < end && chars[at] >= '0' && chars[at] <= '9'; at++) {
        value = Math.min(10 * value + chars[at] - '0', Integer.MAX_VALUE);
      }
      if (at == first) {
        throw Strings.unexpected(chars[at], "in a node");
      }
      fields[i] = (int) value;
      while (at < end && (chars[at] == ' ' || chars[at] == '\t')) {
        at++;
      }
    }
    if (at < end) {
      throw Strings.unexpected(chars[at], "after a node's 5 numbers");
    }
  }

  private void useChild(int number, int level) {
    if (number > last) {
      throw new ContentException(
          "node " + (last + 1) + " refers to node " + number + ", which does not come before it");
    }
    if (number != 0 && levels[number] != level) {
      throw new ContentException(
          "a node of level " + (level + 1) + " has a child of level " + levels[number]);
    }
    used[number] = true;
  }

  private Node child(int field) {
    return fields[field] == 0 ? Node.empty(fields[0] - 1) : nodes[fields[field]];
  }

  private void useState(int state) {
    int planes = Leaf.planesFor(metadata.noteState(state));
    while (bitmaps.length < planes) {
      bitmaps = Arrays.copyOf(bitmaps, bitmaps.length + 1);
      bitmaps[bitmaps.length - 1] = new long[levels.length];
    }
  }

  private long cells(int plane, int field) {
    return fields[0] == 1 ? fields[field] >> plane & 1 : bitmaps[plane][fields[field]];
  }

  private Leaf leafOf(int nw, int ne, int sw, int se) {
    long[] words = new long[bitmaps.length * Leaf.WORDS];
    for (int plane = 0; plane < bitmaps.length; plane++) {
      long[] of = bitmaps[plane];
      Bitmap8x8.join(of[nw], of[ne], of[sw], of[se], words, plane * Leaf.WORDS);
    }
    return Leaf.ofWords(words);
  }

  /** Gives the next number to a new node. */
  private int add(int level) {
    if (++last == levels.length) {
      levels = Arrays.copyOf(levels, 2 * last);
      for (int plane = 0; plane < bitmaps.length; plane++) {
        bitmaps[plane] = Arrays.copyOf(bitmaps[plane], 2 * last);
      }
      nodes = Arrays.copyOf(nodes, 2 * last);
      used = Arrays.copyOf(used, 2 * last);
    }
    levels[last] = level;
    return last;
  }

  private Pattern root() {
    if (timeline) {
      metadata.noteLoss("the file holds a timeline, of which one frame was loaded");
    }
    for (int number = 1; number < last && !timeline; number++) {
      if (!used[number]) {
        throw new ContentException(
            "the file is cut short or damaged: node " + number + " is not part of the last node");
      }
    }
    if (last == 0) {
      return Pattern.empty();
    }
    return levels[last] > Leaf.LEVEL ? TreePattern.of((Branch) nodes[last]) : smallRoot();
  }

  /** Centres a root of level 4 or less on the origin. */
  private Pattern smallRoot() {
    if (levels[last] == Bitmap8x8.LEVEL && last == 1) {
      metadata.note("the file holds one leaf and no root, so it may have been cut short");
    }
    Node leaf = levels[last] == Leaf.LEVEL ? nodes[last] : leafOf(last, 0, 0, 0);
    Node none = Node.empty(Leaf.LEVEL);
    BigInteger shift = BigInteger.valueOf(-(1 << (levels[last] - 1)));
    return TreePattern.of(Branch.of(none, none, none, leaf)).translate(shift, shift);
  }
}
