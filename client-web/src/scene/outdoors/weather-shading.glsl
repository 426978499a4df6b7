// What the open air does to scenery: drifting shade, the hawk's shadow, rain on the floor, and haze.

// Of clouds or leaves: how far it has drifted, its blotches to a metre, and its depth.
uniform vec4 blotches;
// Where the hawk's shadow is on the ground, its span, and its depth.
uniform vec4 hawk;
uniform sampler2D hawkShape;
uniform float wetness;
uniform float rainTime;
uniform vec3 skyColour;
varying vec3 vExposed;

float sunlight() {
  vec2 ground = vExposed.xz + 0.6 * vExposed.yy;
  return 1.0 - blotches.w * smoothstep(0.44, 0.62, billows((ground - blotches.xy) * blotches.z));
}

// It climbs whatever stands in its way, so that a low camera sees its shape.
float hawkShade() {
  if (hawk.w <= 0.0) {
    return 1.0;
  }
  vec2 offset = (vec2(vExposed.x, vExposed.z - vExposed.y) - hawk.xy) / hawk.z;
  return 1.0 - hawk.w * textureLod(hawkShape, 0.5 + vec2(offset.x, -offset.y), 0.0).a;
}

// One spreading ring in each cell of a grid.
float ripples(vec2 ground) {
  vec2 grid = ground * 3.2;
  vec3 chance = fract(sin(dot(floor(grid), vec2(12.9898, 78.233))) * vec3(437.58, 713.21, 951.35));
  float age = fract(rainTime * 0.9 + chance.z);
  float away = length(fract(grid) - 0.35 - 0.3 * chance.xy);
  return (1.0 - age) * (1.0 - smoothstep(0.0, 0.04, abs(away - 0.32 * age)));
}

vec3 rainedOn(vec3 colour) {
  if (wetness < 0.01 || abs(vExposed.y) > 0.025) {
    return colour;
  }
  float puddle = smoothstep(0.53, 0.58, billows(vExposed.xz * vec2(1.7, 2.6)));
  float mirrored = 0.05 + 0.36 * puddle + (0.15 + 0.4 * puddle) * ripples(vExposed.xz);
  return mix(colour, mix(0.68 * colour, skyColour, mirrored), wetness);
}
