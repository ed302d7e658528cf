// Draws a raster of shades or of colours, at any fractional zoom, and draws the grid over it.

uniform sampler2D u_texture;
uniform vec2 u_texels;       // the raster's columns and rows
uniform vec2 u_corner;       // where its top-left corner is, in pixels
uniform float u_texelPixels;

uniform vec4 u_empty;        // the colours of shades 0, one half and 1
uniform vec4 u_haze;
uniform vec4 u_cell;

uniform float u_opacity;     // of a raster of colours, and 0 for one of shades
uniform float u_arrows;      // how strongly the heads of arrows show

uniform sampler2D u_changes; // the cells that have just changed, texel for texel
uniform vec4 u_activity;     // their colour, which is clear when they are not shown

uniform vec4 u_minorLine;
uniform vec4 u_majorLine;    // every tenth
uniform vec2 u_gridPhase;    // the first column and row, modulo ten

varying vec2 v_pixel;

const float JUST_DIED = 0.28;

// A cell's alpha is this plus its direction, anticlockwise from the east, if it is an arrow.
const float FIRST_ARROW_ALPHA = 251.0;

// Returns how much of this pixel the head of an arrow covers.
float arrowCover(vec2 texel) {
  float alpha = texture2D(u_texture, (floor(texel) + 0.5) / u_texels).a;
  float direction = floor(alpha * 255.0 + 0.5) - FIRST_ARROW_ALPHA;
  vec2 offset = (fract(texel) - 0.5) * vec2(1.0, -1.0);
  vec2 turned = mix(offset, offset.yx, mod(direction, 2.0));
  float ahead = direction < 1.5 ? turned.x : -turned.x;
  float depth = min(ahead + 0.2, (0.28 - ahead) * 0.5 - abs(turned.y) * 0.87);
  return step(abs(direction - 1.5), 2.0) * clamp(depth * u_texelPixels + 0.5, 0.0, 1.0);
}

void main() {
  vec2 texel = (v_pixel - u_corner) / u_texelPixels;

  // Squeezing the bilinear ramp between two texels into one pixel averages over that pixel's area.
  vec2 seam = floor(texel + 0.5);
  vec2 fromSeam = (texel - seam) * u_texelPixels;
  vec2 at = (seam + clamp(fromSeam, -0.5, 0.5)) / u_texels;
  vec4 sampled = texture2D(u_texture, at);
  float shade = 2.0 * sampled.r;
  vec4 colour = mix(mix(u_empty, u_haze, min(shade, 1.0)), u_cell, max(shade - 1.0, 0.0));

  if (u_opacity > 0.0) {
    shade = 2.0 * sampled.a;
    colour = u_empty * (1.0 - sampled.a * u_opacity) + sampled * u_opacity;
    if (u_arrows > 0.0) {
      colour = mix(colour, u_empty, u_arrows * arrowCover(texel));
    }
  }

  if (u_activity.a > 0.0) {
    float changed = min(2.0 * texture2D(u_changes, at).r, 1.0);
    colour = mix(colour, u_activity, changed * mix(JUST_DIED, 1.0, min(2.0 * shade, 1.0)));
  }

  // A line takes the whole pixels that straddle a seam, so it hides the blend and stays crisp.
  vec2 onLine = step(abs(fromSeam - 0.002), vec2(0.5));
  vec2 tenth = step(mod(seam + u_gridPhase + 0.5, 10.0), vec2(1.0));
  vec4 line = mix(u_minorLine, u_majorLine, max(onLine.x * tenth.x, onLine.y * tenth.y));
  gl_FragColor = vec4(mix(colour.rgb, line.rgb, line.a * max(onLine.x, onLine.y)), colour.a);
}
