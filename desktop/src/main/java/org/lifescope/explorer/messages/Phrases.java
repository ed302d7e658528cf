package org.lifescope.explorer.messages;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import org.lifescope.pattern.Box;
import org.lifescope.rule.Rule;
import org.lifescope.text.Numbers;

/** Parts of sentences that the window and the command line share. */
public final class Phrases {
  private Phrases() {}

  /** Returns "1 cell" or "1,200 cells". */
  public static String cells(BigInteger count) {
    return Numbers.brief(count) + (count.equals(BigInteger.ONE) ? " cell" : " cells");
  }

  public static String size(Box box) {
    return Numbers.brief(box.width()) + " × " + Numbers.brief(box.height());
  }

  /** Returns "3 right, 2 up". */
  public static String offset(BigInteger dx, BigInteger dy) {
    return Numbers.brief(dx.abs())
        + (dx.signum() < 0 ? " left, " : " right, ")
        + Numbers.brief(dy.abs())
        + (dy.signum() < 0 ? " up" : " down");
  }

  /** Returns "1 copy" or "1,200 copies". */
  public static String copies(BigInteger count) {
    return Numbers.brief(count) + (count.equals(BigInteger.ONE) ? " copy" : " copies");
  }

  /** Returns a camera's scale as cells to pixels: "1:8", "2.5:1" or "2^40:1". */
  public static String scale(double scaleLog2) {
    if (scaleLog2 <= -16) {
      return "2^" + Math.round(-scaleLog2) + ":1";
    }
    double factor = Math.pow(2, Math.abs(scaleLog2));
    String text = String.format(Locale.ROOT, factor < 9.95 ? "%.1f" : "%,.0f", factor);
    // A scale that is only nearly whole keeps its ".0", since its cells are blended.
    String side = Math.abs(factor - Math.rint(factor)) < 1e-6 ? text.replace(".0", "") : text;
    return scaleLog2 >= 0 ? "1:" + side : side + ":1";
  }

  /** Returns "about 40 s left", "about 3 min left" or "more than a day left". */
  public static String timeLeft(double seconds) {
    if (seconds >= 24 * 3600) {
      return "more than a day left";
    } else if (seconds >= 90 * 60) {
      return "about " + Math.round(seconds / 3600) + " h left";
    } else if (seconds >= 90) {
      return "about " + Math.round(seconds / 60) + " min left";
    }
    long rounded = seconds < 15 ? (long) Math.ceil(seconds) : 5 * Math.round(seconds / 5);
    return "about " + rounded + " s left";
  }

  /** Returns "edit at generation 4" or "edits at generations 4 to 90". */
  public static String edits(List<BigInteger> generations) {
    String first = Numbers.brief(generations.get(0));
    String last = Numbers.brief(generations.get(generations.size() - 1));
    return generations.size() == 1
        ? "edit at generation " + first
        : "edits at generations " + first + " to " + last;
  }

  /** Returns a state's number, and its name if it has one. */
  public static String state(Rule rule, int state) {
    return (state + " " + rule.nameOf(state)).strip();
  }

  /** Returns "1 frame" or "1,200 frames". */
  public static String frames(int count) {
    return Numbers.exact(BigInteger.valueOf(count)) + (count == 1 ? " frame" : " frames");
  }

  /** Returns "20 of 300 frames, about 40 s left", without the estimate if that is NaN. */
  public static String framesDone(int done, int frames, double secondsLeft) {
    return Numbers.exact(BigInteger.valueOf(done))
        + " of "
        + frames(frames)
        + (secondsLeft > 0 ? ", " + timeLeft(secondsLeft) : "");
  }

  /** Makes a sentence of a notice that was worded for the command line. */
  public static String sentence(String notice) {
    return Character.toUpperCase(notice.charAt(0)) + notice.substring(1) + ".";
  }
}
