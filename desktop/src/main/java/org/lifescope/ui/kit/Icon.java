package org.lifescope.ui.kit;

/** A glyph of the Lucide icon font, whose codepoints.json lists the others. */
public enum Icon {
  ACTIVITY(0xe038),
  BACK(0xe06e),
  CHART(0xe2a5),
  CHECK(0xe06c),
  CLOSE(0xe1b2),
  COPY(0xe09e),
  CUT(0xe14e),
  DICE(0xe2c5),
  DOWNLOAD(0xe0b2),
  ERROR(0xe077),
  FILE(0xe0c0),
  FIT(0xe112),
  FLIP_LEFT_RIGHT(0xe360),
  FLIP_TOP_BOTTOM(0xe35e),
  FOLDER(0xe247),
  FOLLOW(0xe1db),
  FORWARD(0xe06f),
  HAND(0xe1d7),
  HELP(0xe082),
  IDENTIFY(0xe537),
  INFO(0xe0f9),
  JUMP(0xe0bd),
  JUMP_BACK(0xe147),
  LIBRARY(0xe54e),
  MENU(0xe115),
  MINUS(0xe11c),
  NO_PICTURE(0xe1c0),
  PAUSE(0xe12e),
  PENCIL(0xe1f9),
  PLAY(0xe13c),
  PLUS(0xe13d),
  REDO(0xe2a0),
  RESET(0xe15f),
  ROTATE_ANTICLOCKWISE(0xe148),
  ROTATE_CLOCKWISE(0xe149),
  SELECT(0xe1cb),
  SHRINK(0xe220),
  STEP(0xe3ea),
  STEP_BACK(0xe3e9),
  TRASH(0xe18e),
  UNDO(0xe2a1),
  WARNING(0xe193),
  ZOOM_IN(0xe1b6),
  ZOOM_OUT(0xe1b7);

  final char glyph;

  Icon(int codepoint) {
    this.glyph = (char) codepoint;
  }
}
