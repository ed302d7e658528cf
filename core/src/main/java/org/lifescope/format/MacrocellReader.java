package org.lifescope.format;

import java.io.IOException;
import java.util.Arrays;
import org.lifescope.pattern.LimitException;
import org.lifescope.pattern.Pattern;
import org.lifescope.pattern.tree.Branch;
import org.lifescope.pattern.tree.Leaf;
import org.lifescope.pattern.tree.Node;
import org.lifescope.pattern.tree.TreePattern;

/** Reads Golly's macrocell format: a quadtree, one node a line, children first. */
final class MacrocellReader implements FormatReader {
  private static final int FIRST_CAPACITY = 1 << 10;

  private final Lines lines;
  private final Draft draft;
  private final int[] fields = new int[5];
  private boolean timeline;

  // By node number, from 1. A node smaller than a leaf is kept in the corner of an octet.
  private int[] levels = new int[FIRST_CAPACITY];
  private long[] octets = new long[FIRST_CAPACITY];
  private Node[] nodes = new Node[FIRST_CAPACITY];
  private boolean[] used = new boolean[FIRST_CAPACITY];
  private int last;

  MacrocellReader(Lines lines, Draft draft) {
    this.lines = lines;
    this.draft = draft;
  }

  @Override
  public Pattern read() throws IOException {
    boolean ended;
    do {
      ended = !readLine() || (last > 0 && lines.closesBlock());
    } while (!ended && lines.next());
    Pattern pattern = root();
    draft.addRemainingProse();
    return pattern;
  }

  /** Returns false for a line that shows the nodes to be over. */
  private boolean readLine() throws IOException {
    if (lines.isBlank()) {
      return true;
    }
    int first = lines.bytes()[lines.start()];
    if (lines.isContinuation()) {
      throw new BadContent("the line is too long for a node");
    } else if (first >= '0' && first <= '9') {
      readNode();
    } else if (first == '.' || first == '*' || first == '$') {
      readOctet();
    } else if (first == '#') {
      readHashLine(HashLine.read(lines));
    } else if (last > 0 || !Text.startsWith(lines.text(), "[M2]")) {
      readProse();
      return false;
    }
    return true;
  }

  /** Prose may follow the root, but if nodes follow the prose, it was a damaged node. */
  private void readProse() throws IOException {
    long number = lines.number();
    BadContent damage = new BadContent(Text.quote(lines.text()) + " is not a node", number);
    if (last == 0) {
      throw damage;
    }
    do {
      if (Detector.opensPattern(lines.text())) {
        draft.addAfterword(lines.text());
        return;
      }
      if (Detector.isMacrocellNode(lines.text()) || Text.containsAny(lines.text(), "$\0")) {
        throw damage;
      }
      draft.addProse();
    } while (lines.next());
  }

  @Override
  public void readHashLine(HashLine line) {
    if (line.is("R") && !PlacingLines.givesCorner(line)) {
      draft.setRule(FileRule.parse(line.value()));
    } else if (line.is("G")) {
      draft.setGeneration(line.value());
    } else if (line.is("FRAMES") || line.is("FRAME")) {
      timeline = true;
    } else {
      draft.addRemark(line);
    }
  }

  private void readOctet() {
    byte[] bytes = lines.bytes();
    long octet = 0;
    int x = 0;
    int y = 0;
    for (int at = lines.start(), end = lines.end(); at < end; at++) {
      int symbol = bytes[at];
      if (symbol == '.') {
        x++;
      } else if (symbol == '$') {
        x = 0;
        y++;
      } else if (symbol != '*') {
        throw new BadContent("unexpected " + Text.symbol(symbol) + " in a leaf");
      } else if (x < Octet.SIDE && y < Octet.SIDE) {
        octet |= 1L << (Octet.SIDE * y + x++);
      } else {
        throw new BadContent("a leaf has a live cell outside its 8x8 square");
      }
    }
    int number = add(Octet.LEVEL);
    octets[number] = octet;
  }

  private void readNode() {
    readFields();
    int level = fields[0];
    if (level > Node.MAX_LEVEL) {
      throw new LimitException("the node's level is beyond the limit of " + Node.MAX_LEVEL);
    }
    if (level == 0) {
      throw new BadContent("a node cannot have level 0");
    }
    for (int i = 1; level > 1 && i < fields.length; i++) {
      useChild(fields[i], level - 1);
    }
    int number = add(level);
    if (level > Leaf.LEVEL) {
      nodes[number] = Branch.of(child(1), child(2), child(3), child(4));
    } else if (level == Leaf.LEVEL) {
      nodes[number] = Octet.join(cells(1), cells(2), cells(3), cells(4));
    } else {
      int half = 1 << (level - 1);
      octets[number] =
          cells(1) | cells(2) << half | (cells(3) | cells(4) << half) << (Octet.SIDE * half);
    }
  }

  private void readFields() {
    byte[] bytes = lines.bytes();
    int at = lines.start();
    int end = lines.end();
    for (int i = 0; i < fields.length; i++) {
      if (at == end) {
        throw new BadContent("the node is cut short: it has " + i + " of its 5 numbers");
      }
      int first = at;
      long value = 0;
      for (; at < end && bytes[at] >= '0' && bytes[at] <= '9'; at++) {
        value = Math.min(10 * value + bytes[at] - '0', Integer.MAX_VALUE);
      }
      if (at == first) {
        throw new BadContent("unexpected " + Text.symbol(bytes[at]) + " in a node");
      }
      fields[i] = (int) value;
      while (at < end && (bytes[at] == ' ' || bytes[at] == '\t')) {
        at++;
      }
    }
    if (at < end) {
      throw new BadContent("unexpected " + Text.symbol(bytes[at]) + " after a node's 5 numbers");
    }
  }

  private void useChild(int number, int level) {
    if (number > last) {
      throw new BadContent(
          "node " + (last + 1) + " refers to node " + number + ", which does not come before it");
    }
    if (number != 0 && levels[number] != level) {
      throw new BadContent(
          "a node of level " + (level + 1) + " has a child of level " + levels[number]);
    }
    used[number] = true;
  }

  private Node child(int field) {
    return fields[field] == 0 ? Node.empty(fields[0] - 1) : nodes[fields[field]];
  }

  private long cells(int field) {
    if (fields[0] == 1) {
      return draft.isAlive(fields[field]) ? 1 : 0;
    }
    return octets[fields[field]];
  }

  private int add(int level) {
    if (++last == levels.length) {
      levels = Arrays.copyOf(levels, 2 * last);
      octets = Arrays.copyOf(octets, 2 * last);
      nodes = Arrays.copyOf(nodes, 2 * last);
      used = Arrays.copyOf(used, 2 * last);
    }
    levels[last] = level;
    return last;
  }

  private Pattern root() {
    if (timeline) {
      draft.noteLoss("the file holds a timeline, of which one frame was loaded");
    }
    for (int number = 1; number < last && !timeline; number++) {
      if (!used[number]) {
        throw new BadContent(
            "the file is cut short or damaged: node " + number + " is not part of the last node");
      }
    }
    if (last == 0) {
      return Pattern.empty();
    }
    return levels[last] > Leaf.LEVEL ? TreePattern.of((Branch) nodes[last]) : smallRoot();
  }

  private Pattern smallRoot() {
    if (levels[last] == Octet.LEVEL && last == 1) {
      draft.note("the file holds one leaf and no root, so it may have been cut short");
    }
    Node leaf = levels[last] == Leaf.LEVEL ? nodes[last] : Octet.join(octets[last], 0, 0, 0);
    Node none = Node.empty(Leaf.LEVEL);
    Corner shift = Corner.of(-(1 << (levels[last] - 1)), -(1 << (levels[last] - 1)));
    return TreePattern.of(Branch.of(none, none, none, leaf)).translate(shift.x(), shift.y());
  }
}
