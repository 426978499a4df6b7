// The town's finishes: roof tiles, lit windows, foliage, water and snow, and the haze over them all.

uniform float lamps;
uniform vec3 zenith, horizon;
varying vec4 vPlace; // the place in the model, and the finish

const vec3 FLAME = vec3(1.0, 0.66, 0.16);
const float SNOW_LINE = 33.0;

// Courses of round tiles on any sloping face, which fade out before they would shimmer.
float tileShade() {
  vec3 facing = normalize(cross(dFdx(vPlace.xyz), dFdy(vPlace.xyz)));
  vec2 alongEaves = vec2(facing.z + 1e-6, -facing.x);
  // Rounded, since the smallest error in the direction shifts the pattern far from the origin.
  float bearing = round(atan(alongEaves.y, alongEaves.x) * 9.5493) / 9.5493;
  vec2 grid = vec2(dot(vPlace.xz, vec2(cos(bearing), sin(bearing))) / 0.36, vPlace.y / 0.26);

  float roll = abs(sin(3.14159 * grid.x));
  float course = grid.y + 0.25 * roll;
  float chance = fract(sin(dot(floor(vec2(grid.x, course)), vec2(12.9898, 78.233))) * 43758.5453);
  float relief = (0.72 + 0.4 * roll) * (1.12 - 0.3 * fract(course));

  vec2 blur = fwidth(grid);
  float size = max(blur.x, blur.y);
  float kiln = mix(0.84 + 0.32 * chance, 1.0, smoothstep(0.3, 0.9, size));
  return kiln * mix(relief, 0.95, smoothstep(0.2, 0.5, size));
}

// Between -1 and 1 and back, once in each unit. Cheaper than a sine.
vec3 zigzag(vec3 at) {
  return 4.0 * abs(fract(at) - 0.5) - 1.0;
}

// Dabs of lighter and darker leaves, on the trees that are near enough to show them.
float dapple() {
  vec3 waves = zigzag(vPlace.xyz * vec3(0.95, 1.4, 0.95) + 0.28 * zigzag(vPlace.yzx * 0.68));
  float dabs = clamp(2.5 * (waves.x + waves.y + waves.z), -1.0, 1.0);
  return 1.0 + 0.13 * dabs * (1.0 - smoothstep(60.0, 130.0, vFogDepth));
}

// From 0 to 1: how much sky the lake mirrors. More does far off, and in streaks where it is calm.
float mirrored() {
  vec2 at = vPlace.xz;
  float streaks = sin(at.y * 0.55 + 2.0 * sin(at.x * 0.09)) * sin(at.x * 0.13 + at.y * 0.21);
  return 0.2 + 0.35 * smoothstep(70.0, 220.0, vFogDepth) + 0.14 * smoothstep(0.45, 0.7, streaks);
}

// Snow lies lower on the gentler faces.
float snow(vec3 normal) {
  float level = dot(normal, viewMatrix[1].xyz);
  return saturate(vPlace.y + 16.0 * (level - 0.7) + 1.5 * zigzag(vPlace.xxx * 0.08).x - SNOW_LINE);
}

void paint(inout vec3 colour, inout vec3 glow, inout vec3 normal) {
  int finish = int(vPlace.w + 0.5);
#if defined(ROOFS)
  colour *= tileShade();
#elif defined(WALLS)
  if (finish == FINISH_WINDOW) glow = FLAME * lamps * lamps * lamps;
#else
  if (finish == FINISH_LAND) colour = mix(colour, vec3(0.95), snow(normal));
  if (finish == FINISH_FOLIAGE) {
    colour *= dapple();
    normal = mat3(viewMatrix) * vec3(0.0, 0.94, 0.34);
  }
  if (finish == FINISH_WATER) {
    float share = mirrored();
    colour *= 1.0 - share;
    glow = mix(zenith, horizon, share) * share;
  }
#endif
}

// Haze lies in the valleys, so each ridge stands out from the foot of the next.
vec3 hazed(vec3 colour) {
  float depth = fogDensity * vFogDepth * mix(0.9, 0.55, smoothstep(-10.0, 36.0, vPlace.y));
  return mix(colour, fogColor, 1.0 - exp(-depth * depth));
}
