// The middle of a card that faces the camera, and its width.
attribute vec4 place;
attribute float opacity;
varying vec2 vOffset;
varying float vOpacity;

void main() {
  vOffset = 2.0 * position.xy;
  vOpacity = opacity;
  vec4 middle = modelViewMatrix * vec4(place.xyz, 1.0);
  // Brought forward, so that a halo is not cut by the wall behind its lamp.
  middle.xyz -= normalize(middle.xyz) * 0.3 * place.w;
  gl_Position = projectionMatrix * (middle + vec4(position.xy * place.w, 0.0, 0.0));
}
