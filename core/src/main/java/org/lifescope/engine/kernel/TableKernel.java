package org.lifescope.engine.kernel;

import org.lifescope.rule.Rule;

/** Any rule at all: looks up the future of four cells from the 6x3 cells around them. */
final class TableKernel extends Kernel {
  private final byte[] evenTable;
  private final byte[] oddTable;

  TableKernel(Rule rule) {
    evenTable = tabulate(rule, false);
    oddTable = rule.alternates() ? tabulate(rule, true) : evenTable;
  }

  private TableKernel(TableKernel original) {
    evenTable = original.evenTable;
    oddTable = original.oddTable;
  }

  @Override
  public Kernel fork() {
    return new TableKernel(this);
  }

  @Override
  void next(long[] above, long[] middle, long[] below, int count, boolean odd) {
    byte[] table = odd ? oddTable : evenTable;
    for (int i = 0; i < count; i++) {
      long next = 0;
      long up = above[i];
      long self = middle[i];
      long down = below[i];
      for (int x = 1; (up | self | down) != 0; x += 4, up >>>= 4, self >>>= 4, down >>>= 4) {
        next |= (long) table[(int) ((up & 63) | (self & 63) << 6 | (down & 63) << 12)] << x;
      }
      above[i] = next;
    }
  }

  private static byte[] tabulate(Rule rule, boolean odd) {
    int[] single = new int[512];
    for (int neighbourhood = 0; neighbourhood < single.length; neighbourhood++) {
      single[neighbourhood] = rule.next(neighbourhood, odd);
    }
    byte[] table = new byte[1 << 18];
    for (int cells = 0; cells < table.length; cells++) {
      int four = 0;
      for (int x = 0; x < 4; x++) {
        int at = cells >> x;
        four |= single[(at & 7) | (at >> 6 & 7) << 3 | (at >> 12 & 7) << 6] << x;
      }
      table[cells] = (byte) four;
    }
    return table;
  }
}
