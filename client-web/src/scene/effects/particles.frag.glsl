uniform vec3 colour;
varying vec2 vOffset;
varying float vOpacity;

void main() {
  float nearness = max(1.0 - length(vOffset), 0.0);
  gl_FragColor = vec4(colour, min(vOpacity * nearness * nearness, 1.0));
  #include <colorspace_fragment>
}
