package org.lifescope.engine.circuit;

import java.util.ArrayList;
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
    OptionalInt known = findDecider(function, varying(function, cases));
    if (known.isPresent()) {
      return known.getAsInt();
    }
    int question = questions.get(asked);
    Neighbourhoods yes = cases.and(builder.valueOf(question));
    Neighbourhoods no = cases.xor(yes);
    if (yes.equals(cases) || no.equals(cases)) {
      return build(function, cases, asked + 1);
    }
    // One gate will do if this question, the next and some third wire decide the function.
    int second = questions.get(Math.min(asked + 1, questions.size() - 1));
    Neighbourhoods yesYes = yes.and(builder.valueOf(second));
    Neighbourhoods noYes = no.and(builder.valueOf(second));
    List<Neighbourhoods> open = varying(function, yesYes, yes.xor(yesYes), noYes, no.xor(noYes));
    OptionalInt third =
        open.size() == 1
            ? OptionalInt.of(build(function, open.get(0), asked + 2))
            : findDecider(function, open);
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
    List<Neighbourhoods> open = varying(function, ones, cases.xor(ones));
    return switch (open.size()) {
      case 0 -> given;
      case 1 -> build(function, open.get(0), asked);
      default -> findDecider(function, open).orElseGet(() -> build(function, cases, asked));
    };
  }

  /** Returns the sets of cases within which a function is not constant. */
  private static List<Neighbourhoods> varying(Neighbourhoods function, Neighbourhoods... parts) {
    List<Neighbourhoods> varying = new ArrayList<>();
    for (Neighbourhoods part : parts) {
      if (!function.isConstantIn(part)) {
        varying.add(part);
      }
    }
    return varying;
  }

  /** Looks for a wire that equals a function, or its inverse, within each of some sets of cases. */
  private OptionalInt findDecider(Neighbourhoods function, List<Neighbourhoods> parts) {
    if (parts.isEmpty()) {
      // Any wire will do, and this one costs nothing.
      return OptionalInt.of(Circuit.CENTRE);
    }
    for (int wire = 0; wire < builder.wireCount(); wire++) {
      Neighbourhoods difference = builder.valueOf(wire).xor(function);
      int part = 0;
      while (part < parts.size() && difference.isConstantIn(parts.get(part))) {
        part++;
      }
      if (part == parts.size()) {
        return OptionalInt.of(wire);
      }
    }
    return OptionalInt.empty();
  }
}
