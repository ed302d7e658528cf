package org.lifescope.script.tour;

import java.math.BigInteger;
import org.lifescope.raster.Camera;
import org.lifescope.script.ScriptText;

/**
 * One instant of a tour.
 *
 * @param generation counted from the script's start
 * @param fitShare how far the camera has left its path to fit the pattern, from 0 to 1
 */
public record Moment(
    Camera path,
    double fitShare,
    BigInteger generation,
    ScriptText caption,
    double captionOpacity) {}
