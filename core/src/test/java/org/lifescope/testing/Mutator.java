package org.lifescope.testing;

import java.util.List;
import java.util.Random;

/** Damages texts at random, by cutting, repeating, mixing and splicing in splinters. */
public record Mutator(Random random, List<String> seeds, List<String> splinters) {
  /** Returns one of the seeds, with one to four changes. */
  public String next() {
    String text = pick(seeds);
    for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
      text = mutate(text, pick(seeds));
    }
    return text;
  }

  private String mutate(String text, String other) {
    int from = random.nextInt(text.length() + 1);
    int to = Math.min(text.length(), from + 1 + random.nextInt(12));
    String head = text.substring(0, from);
    return switch (random.nextInt(7)) {
      case 0 -> head;
      case 1 -> head + text.substring(to);
      case 2 -> text.substring(0, to) + text.substring(from);
      case 3 -> head + (char) random.nextInt(256) + text.substring(Math.min(from + 1, to));
      case 4 -> head + other.substring(random.nextInt(other.length() + 1));
      default -> head + pick(splinters) + text.substring(from);
    };
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
