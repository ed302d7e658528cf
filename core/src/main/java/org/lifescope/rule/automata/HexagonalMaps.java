package org.lifescope.rule.automata;

import java.util.Base64;

/**
 * Golly orders the cells of a hexagonal MAP rule in one way for two states, and another for more.
 */
public final class HexagonalMaps {
  private HexagonalMaps() {}

  /** Exchanges north and south, which turns either order into the other. Any other text is kept. */
  public static String withOtherHexagonalOrder(String rule) {
    if (!rule.matches("(?i)MAP[A-Z0-9+/]{22}(==)?")) {
      return rule;
    }
    byte[] table = Base64.getDecoder().decode(rule.substring("MAP".length()));
    byte[] other = new byte[table.length];
    for (int index = 0; index < 8 * table.length; index++) {
      int moved = (index & 3) << 5 | (index & 0b11100) | index >> 5;
      other[moved / 8] |= (byte) ((table[index / 8] << (index % 8) & 0x80) >> (moved % 8));
    }
    return "MAP" + Base64.getEncoder().withoutPadding().encodeToString(other);
  }
}
