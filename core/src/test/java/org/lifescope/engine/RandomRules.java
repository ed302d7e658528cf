package org.lifescope.engine;

import java.util.Base64;
import java.util.Random;
import java.util.stream.Collectors;

/** Seeded rule strings of every family. */
final class RandomRules {
  static final int FAMILIES = 8;

  private static final String[] HENSEL_LETTERS = {
    "", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce"
  };

  private RandomRules() {}

  static String of(int family, Random random) {
    return switch (family % FAMILIES) {
      case 0 -> "B" + some("12345678", random) + "/S" + some("012345678", random);
      case 1 -> "B" + hensel(2, random) + "/S" + hensel(1, random);
      case 2 -> "B" + some("1234", random) + "/S" + some("01234", random) + "V";
      case 3 -> "B" + some("123456", random) + "/S" + some("0123456", random) + "H";
      case 4 -> "MAP" + map(random);
      case 5 -> "W" + 2 * random.nextInt(128);
      case 6 -> "B0" + some("12345678", random) + "/S" + some("01234567", random);
      default -> "B0" + some("12345678", random) + "/S" + some("01234567", random) + "8";
    };
  }

  static String some(String characters, Random random) {
    return characters
        .chars()
        .filter(c -> random.nextInt(5) < 2)
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }

  private static String hensel(int leastCount, Random random) {
    StringBuilder text = new StringBuilder();
    for (int count = leastCount; count < HENSEL_LETTERS.length; count++) {
      String letters = some(HENSEL_LETTERS[count], random);
      text.append(letters.isEmpty() ? "" : count + letters);
    }
    return text.toString();
  }

  private static String map(Random random) {
    byte[] table = new byte[64];
    random.nextBytes(table);
    return Base64.getEncoder().withoutPadding().encodeToString(table);
  }
}
