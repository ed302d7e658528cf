package org.lifescope.settings;

import java.math.BigInteger;

/**
 * A named place and scale.
 *
 * @param generation when it was made, so that it can move on with a spaceship
 */
public record Bookmark(
    String name, BigInteger x, BigInteger y, double scaleLog2, BigInteger generation) {}
