// The sky's gradient, with a sheet of cloud, the moon and stars. With CLOUD, a cloud that melts into it at the rim
// and towards the horizon.

uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 glow;
uniform vec3 haze;
uniform vec3 cloud;
uniform vec3 cloudShade;
uniform vec3 towardsSun;
uniform vec3 towardsMoon;
uniform float night;
uniform float cover;
uniform float mist;
uniform vec3 drift;
varying vec3 vSight;
varying vec3 vFacing;
varying float vSkylight;

const vec3 STARLIGHT = vec3(1.0, 0.93, 0.72);
const float MOON_RADIUS = 0.035;

// One star, somewhere about the middle, in some of the cells of a grid.
float stars(vec3 sight) {
  vec2 grid = vec2(atan(sight.x, -sight.z), sight.y) * 45.0;
  vec3 chance = fract(sin(dot(floor(grid), vec2(12.9898, 78.233))) * vec3(437.58, 713.21, 951.35));
  float away = length(fract(grid) - 0.2 - 0.6 * chance.xy);
  float size = 0.05 + 0.3 * max(chance.z - 0.7, 0.0);
  return step(0.55, chance.z) * (1.0 - smoothstep(0.0, size, away)) * smoothstep(0.03, 0.12, sight.y);
}

// A crescent in a halo.
float moon(vec3 sight) {
  vec3 offset = (sight - towardsMoon) / MOON_RADIUS;
  float disc = 1.0 - smoothstep(0.94, 1.0, length(offset));
  float lit = smoothstep(0.84, 0.92, length(offset - vec3(0.45, 0.25, 0.0)));
  return disc * lit + 0.12 * exp(-0.6 * length(offset));
}

// The horizon burns on the side of the sun.
vec3 clearSky(vec3 sight) {
  float height = max(sight.y - 0.03, 0.0);
  float sunward = smoothstep(-0.25, 0.6, sight.x * towardsSun.x);
  return mix(mix(horizon, glow, sunward), zenith, 1.0 - exp(-(7.5 - 4.0 * sunward) * height));
}

// A few wisps on a clear day, and the whole sky in rain. Its thick parts are the darker.
vec3 underSheet(vec3 colour, vec3 sight) {
  vec2 point = sight.xz / (max(sight.y, 0.0) + 0.16) * vec2(1.9, 2.6) - 0.012 * drift.xz;
  float thickness = 0.8 * billows(point) + 0.2 * billows(3.1 * point.yx) - 0.56 + 0.42 * cover;
  vec3 sheet = mix(cloud, cloudShade, smoothstep(0.04, 0.5, thickness));
  float opacity = smoothstep(0.0, 0.3 - 0.2 * cover, thickness) * smoothstep(0.02, 0.14, sight.y);
  return mix(colour, sheet, opacity * (0.55 + 0.45 * cover));
}

void main() {
  vec3 sight = normalize(vSight);
  vec3 colour = underSheet(clearSky(sight), sight);

  #ifdef CLOUD
    vec3 facing = normalize(vFacing);
    float rim = 1.0 - smoothstep(0.0, 0.55, -dot(facing, sight));
    float sunned = 0.24 * facing.y + 0.13 * dot(facing, towardsSun) + 0.1 * rim;
    vec3 vapour = mix(cloudShade * 0.92, cloud, smoothstep(0.4, 1.1, vSkylight + sunned));
    // The top keeps a crisp edge, and the base dissolves.
    float body = 1.0 - rim * mix(0.85, 0.15, smoothstep(-0.5, 0.4, facing.y));
    body *= 1.0 - smoothstep(0.6, 1.0, cover);
    colour = mix(colour, vapour, body * smoothstep(0.03, 0.15, sight.y));
  #else
    if (night > 0.01) {
      colour = mix(colour, STARLIGHT, night * min(stars(sight) + moon(sight), 1.0));
    }
  #endif

  float lowness = 1.0 - smoothstep(-0.02, 0.05, sight.y);
  colour = mix(colour, haze, max(lowness, mist * (1.0 - 0.5 * smoothstep(0.1, 0.6, sight.y))));
  gl_FragColor = vec4(colour, 1.0);
  #include <colorspace_fragment>
}
