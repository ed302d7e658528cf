attribute vec4 a_position;
attribute vec2 a_texCoord0;

uniform mat4 u_projTrans;

// The position in pixels from the top-left corner of the view.
varying vec2 v_pixel;

void main() {
  v_pixel = a_texCoord0;
  gl_Position = u_projTrans * a_position;
}
