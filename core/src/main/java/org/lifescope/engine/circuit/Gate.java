package org.lifescope.engine.circuit;

/**
 * Any function of three wires of a {@link Circuit}.
 *
 * @param table the output for the inputs a, b and c, in bit {@code a + 2 * b + 4 * c}
 */
public record Gate(int table, int a, int b, int c) {}
