attribute vec4 a_position;
attribute vec4 a_color;
attribute vec2 a_texCoord0;

uniform mat4 u_projTrans;

varying vec4 v_colour;
varying vec2 v_place;

void main() {
  v_colour = a_color;
  v_place = a_texCoord0;
  gl_Position = u_projTrans * a_position;
}
