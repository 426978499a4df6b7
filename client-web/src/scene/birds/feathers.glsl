// What every species' shader paints with: rows of feathers, single vanes, eyes and scaly legs.

varying vec4 vPlace;
varying vec2 vPartAndSide;
uniform float blink;

#define SURFACE vPlace.xy
#define DETAIL vPlace.zw

struct Coat {
  vec3 colour;
  vec3 glint;
};

struct Feather {
  float toTip;  // distance to its own rounded edge, in rows
  float across; // -1 to 1
  float row;
  float luck;  // 0 to 1, the same all over one feather
  float shade; // 1 just behind the feather that overlaps it
};

// Like smoothstep, which GLSL leaves undefined for falling edges.
float ease(float start, float end, float value) {
  return smoothstep(0.0, 1.0, (value - start) / (end - start));
}

float hash(vec2 cell) {
  vec3 mixed = fract(cell.xyx * 0.1031);
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z);
}

float noise(vec2 at) {
  vec2 cell = floor(at);
  vec2 share = smoothstep(0.0, 1.0, at - cell);
  float low = mix(hash(cell), hash(cell + vec2(1, 0)), share.x);
  float high = mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), share.x);
  return mix(low, high, share.y);
}

// 1 where the value is past the edge, blurred over one pixel.
float past(float edge, float value) {
  return saturate((value - edge) / max(fwidth(value), 1e-4) + 0.5);
}

float between(float low, float high, float value) {
  return past(low, value) - past(high, value);
}

// 1 while a pattern's cells are big enough to see, and 0 once they would only shimmer.
float legible(vec2 cells) {
  vec2 perPixel = fwidth(cells);
  return 1.0 - ease(0.25, 0.7, max(perPixel.x, perPixel.y));
}

Feather featherOfRow(vec2 at, float row) {
  float column = at.y + 0.5 * row;
  float across = 2.0 * fract(column) - 1.0;
  float tip = row + 0.3 + 0.7 * sqrt(1.0 - 0.96 * across * across);
  return Feather(tip - at.x, across, row, hash(vec2(row, floor(column)) + 40.0), 0.0);
}

// Staggered rows of round-tipped feathers, one to a cell, that point towards greater x.
Feather tiled(vec2 at) {
  Feather upper = featherOfRow(at, floor(at.x));
  Feather lower = featherOfRow(at, floor(at.x) + 1.0);
  if (upper.toTip > 0.0) {
    upper.shade = ease(0.5, 0.0, -featherOfRow(at, floor(at.x) - 1.0).toTip);
    return upper;
  }
  lower.shade = ease(0.5, 0.0, -upper.toTip);
  return lower;
}

float relief(Feather feather, float depth) {
  return 1.0 + depth * (0.25 * feather.luck + 0.3 * ease(0.5, 0.0, feather.toTip) - feather.shade);
}

// The light and shade on a modelled feather: a shaft, and a shadow from its neighbour.
float vaneRelief() {
  float shaft = 1.0 - ease(0.03, 0.12, abs(DETAIL.y));
  float depth = legible(vec2(DETAIL.y * 0.5));
  return 1.0 +
         depth * (-0.08 + 0.3 * ease(0.55, 1.0, abs(DETAIL.y)) - 0.13 * shaft + 0.09 * DETAIL.y);
}

Coat paintOpenEye(vec3 iris, float pupilSize) {
  float radius = length(SURFACE);
  vec3 colour = mix(iris * vec3(1.15, 1.6, 1.4), iris, ease(pupilSize, 0.8, radius));
  colour *= 1.0 - 0.35 * ease(0.1, 0.9, SURFACE.y);
  colour = mix(vec3(0.004), colour, between(pupilSize, 0.9, radius));
  float catchlight = 1.0 - past(0.17, distance(SURFACE, vec2(0.2, 0.3)));
  catchlight += 0.25 * (1.0 - past(0.09, distance(SURFACE, vec2(-0.22, -0.24))));
  return Coat(colour, vec3(0.9 * catchlight));
}

Coat paintEye(vec3 iris, vec3 lid, float pupilSize) {
  Coat eye = paintOpenEye(iris, pupilSize);
  float shut = past(1.05 - 1.1 * blink, abs(SURFACE.y));
  return Coat(mix(eye.colour, lid, shut), eye.glint * (1.0 - shut));
}

// A pet is seen from close by, and dozes: its upper lid droops, and shuts in a curved dark line.
Coat paintSleepyEye(vec3 iris, vec3 lid, float pupilSize) {
  Coat eye = paintOpenEye(iris, pupilSize);
  float wistful = 1.5 * blink * (1.0 - blink) * SURFACE.x;
  float height = SURFACE.y - 0.45 * blink * SURFACE.x * SURFACE.x - wistful;
  float upper = mix(1.3, -0.35, blink);
  float open = between(mix(-1.2, -0.35, blink * blink * blink), upper, height);
  vec3 skin = mix(lid, vec3(0.01), between(upper - 0.02, upper + 0.2, height));
  return Coat(mix(skin, eye.colour, open), eye.glint * open);
}

// The sun's highlight on a polished surface; the higher the polish, the smaller.
float sunHighlight(vec3 normal, vec3 view, float polish) {
#if NUM_DIR_LIGHTS > 0
  return pow(saturate(dot(normal, normalize(directionalLights[0].direction + view))), polish);
#else
  return 0.0;
#endif
}

vec3 paintScales(vec3 skin) {
  float scale = SURFACE.x * 7.0;
  return skin * (1.0 - 0.22 * ease(0.6, 1.0, fract(scale)) * legible(vec2(scale)));
}

// Horn, darker along the line where the mandibles meet.
Coat paintBeak(vec3 horn, vec3 normal) {
  float gape = 1.0 - ease(0.02, 0.07, abs(SURFACE.y - 0.56));
  float shine = ease(0.75, 1.0, normal.y);
  return Coat(horn * (1.0 - 0.6 * gape), vec3(0.04 * shine));
}
