// Colours a raster of shades, at any fractional zoom, and draws the grid over it.

uniform sampler2D u_texture;
uniform vec2 u_texels;      // the raster's columns and rows
uniform vec2 u_corner;      // where its top-left corner is, in pixels
uniform float u_texelPixels;

uniform vec4 u_empty;       // the colours of shades 0, one half and 1
uniform vec4 u_haze;
uniform vec4 u_cell;

uniform vec4 u_minorLine;
uniform vec4 u_majorLine;   // every tenth
uniform vec2 u_gridPhase;   // the first column and row, modulo ten


varying vec2 v_pixel;

void main() {
  vec2 texel = (v_pixel - u_corner) / u_texelPixels;

  // Squeezing the bilinear ramp between two texels into one pixel averages over that pixel's area.
  vec2 seam = floor(texel + 0.5);
  vec2 fromSeam = (texel - seam) * u_texelPixels;
  float shade = texture2D(u_texture, (seam + clamp(fromSeam, -0.5, 0.5)) / u_texels).r;
  vec4 colour = mix(mix(u_empty, u_haze, min(2.0 * shade, 1.0)), u_cell, max(2.0 * shade - 1.0, 0.0));

  // A line takes the whole pixels that straddle a seam, so it hides the blend and stays crisp.
  vec2 onLine = step(abs(fromSeam - 0.002), vec2(0.5));
  vec2 tenth = step(mod(seam + u_gridPhase + 0.5, 10.0), vec2(1.0));
  vec4 line = mix(u_minorLine, u_majorLine, max(onLine.x * tenth.x, onLine.y * tenth.y));
  gl_FragColor = vec4(mix(colour.rgb, line.rgb, line.a * max(onLine.x, onLine.y)), colour.a);
}
