// Draws a glyph from its field of distances, or one stroke of an arrow, with a smooth edge.

uniform sampler2D u_texture;
uniform float u_atlasTexels;
uniform float u_spread;      // how far a field reaches on each side of the edge, in texels
uniform float u_length;      // of a stroke, and negative for a glyph
uniform float u_growth;      // how far the edge is moved out: in texels, or for a stroke in pixels

varying vec4 v_colour;
varying vec2 v_place;        // texels of the atlas, or pixels along and across a stroke

void main() {
  float field = texture2D(u_texture, v_place / u_atlasTexels).r * 255.0 / 128.0 - 1.0;
  float pixel = length(dFdx(v_place));
  float stroke = length(vec2(v_place.x - clamp(v_place.x, 0.0, max(u_length, 0.0)), v_place.y));
  float depth = u_length < 0.0 ? field * u_spread : -stroke;
  gl_FragColor = vec4(v_colour.rgb, v_colour.a * clamp((depth + u_growth) / pixel + 0.5, 0.0, 1.0));
}
