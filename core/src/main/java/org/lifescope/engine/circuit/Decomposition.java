package org.lifescope.engine.circuit;

import java.util.List;
import java.util.OptionalInt;

/**
 * Builds a function as a decision diagram: it asks a list of questions in order, and joins the
 * functions for the two answers with a gate.
 *
 * <p>Below a question, only the cases that give that answer matter. A gate can also invert its
 * inputs for nothing. So any wire that <i>decides</i> the function in those cases will do, and most
 * parts of the diagram are found to exist already.
 */
final class Decomposition {
  private final CircuitBuilder builder;
  private final List<Integer> questions;

  /** The questions are wires, and must tell apart any two cases in which the function differs. */
  Decomposition(CircuitBuilder builder, List<Integer> questions) {
    this.builder = builder;
    this.questions = questions;
  }

  Circuit build(Neighbourhoods function) {
    int wire = build(function, Neighbourhoods.ALL, 0);
    boolean isOutput = wire >= Circuit.INPUTS && builder.valueOf(wire).equals(function);
    return builder.toCircuit(
        isOutput ? wire : builder.addGate(function, Neighbourhoods.ALL, wire, wire, wire));
  }

  /** Returns a wire that decides a function in some cases. */
  private int build(Neighbourhoods function, Neighbourhoods cases, int asked) {
    OptionalInt known = findDecider(function, cases);
    if (known.isPresent()) {
      return known.getAsInt();
    }
    int question = questions.get(asked);
    Neighbourhoods yes = cases.and(builder.valueOf(question));
    Neighbourhoods no = cases.xor(yes);
    if (yes.equals(cases) || no.equals(cases)) {
      return build(function, cases, asked + 1);
    }
    // One gate is enough if this question, the next and some third wire decide the function.
    int second = questions.get(Math.min(asked + 1, questions.size() - 1));
    Neighbourhoods yesYes = yes.and(builder.valueOf(second));
    Neighbourhoods noYes = no.and(builder.valueOf(second));
    OptionalInt third = findDecider(function, yesYes, yes.xor(yesYes), noYes, no.xor(noYes));
    if (third.isPresent()) {
      return builder.addGate(function, cases, question, second, third.getAsInt());
    }
    boolean startsWithYes = function.isConstantIn(no);
    int first = build(function, startsWithYes ? yes : no, asked + 1);
    int other = complete(first, function, startsWithYes ? no : yes, asked + 1);
    return builder.addGate(function, cases, question, first, other);
  }

  /** Returns a wire that, together with a given one, decides a function in some cases. */
  private int complete(int given, Neighbourhoods function, Neighbourhoods cases, int asked) {
    Neighbourhoods ones = cases.and(builder.valueOf(given));
    Neighbourhoods zeros = cases.xor(ones);
    if (function.isConstantIn(ones) && function.isConstantIn(zeros)) {
      return given;
    } else if (function.isConstantIn(ones)) {
      return build(function, zeros, asked);
    } else if (function.isConstantIn(zeros)) {
      return build(function, ones, asked);
    }
    return findDecider(function, ones, zeros).orElseGet(() -> build(function, cases, asked));
  }

  /** Looks for a wire that decides a function within each of several sets of cases. */
  private OptionalInt findDecider(Neighbourhoods function, Neighbourhoods... parts) {
    Neighbourhoods[] varying = new Neighbourhoods[parts.length];
    int count = 0;
    for (Neighbourhoods part : parts) {
      if (!function.isConstantIn(part)) {
        varying[count++] = part;
      }
    }
    if (count == 0) {
      return OptionalInt.of(Circuit.CENTRE);
    }
    Neighbourhoods inverse = function.not();
    for (int wire = 0; wire < builder.wireCount(); wire++) {
      Neighbourhoods value = builder.valueOf(wire);
      int part = 0;
      while (part < count
          && (value.agreesWith(function, varying[part])
              || value.agreesWith(inverse, varying[part]))) {
        part++;
      }
      if (part == count) {
        return OptionalInt.of(wire);
      }
    }
    return OptionalInt.empty();
  }
}
