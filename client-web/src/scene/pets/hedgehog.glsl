// The hedgehog and its wardrobe. On the body and all that grows from it, SURFACE is (along, down).

uniform vec3 bandColour;
uniform vec3 tipColour;
uniform vec3 furColour;
uniform vec3 maskColour;
uniform vec3 skinColour;
uniform vec3 noseColour;

const vec3 STRAW = vec3(0.85, 0.62, 0.24);
const vec3 RIBBON = vec3(0.03, 0.26, 0.3);
const vec3 WOOL = vec3(0.66, 0.045, 0.04);
const vec3 CREAM = vec3(0.9, 0.84, 0.72);
const vec3 BRASS = vec3(0.8, 0.5, 0.1);
const vec3 CANVAS = vec3(0.05, 0.19, 0.4);

// Positive among the spines. The same hairline as in models/hedgehog_coat.py.
float intoMantle() {
  float brow = mix(6.6, 5.55, ease(0.0, 0.5, SURFACE.y));
  float skirt = max((0.64 - SURFACE.y) * 1.8, (0.8 - SURFACE.x) * 0.5);
  return min((brow - SURFACE.x) * 0.3, skirt);
}

// Pale, with a dusky muzzle that reaches up around the eyes.
vec3 paintFur() {
  float aroundEye = ease(1.0, 0.3, length((SURFACE - vec2(7.4, 0.29)) / vec2(0.85, 0.17)));
  float muzzle = ease(7.4, 9.4, SURFACE.x) * ease(0.85, 0.55, SURFACE.y);
  vec3 colour = mix(furColour, maskColour, max(0.75 * aroundEye, muzzle));
  float blush = ease(1.0, 0.0, length((SURFACE - vec2(7.0, 0.5)) / vec2(0.6, 0.11)));
  colour = mix(colour, skinColour * vec3(1.2, 0.85, 0.85), 0.45 * blush);
  return mix(colour, maskColour, 0.45 * ease(-0.14, 0.03, intoMantle()));
}

vec3 paintBody() {
  vec2 hairs = SURFACE * vec2(4.0, 75.0);
  float grain = (noise(hairs) - 0.5) * legible(hairs * 0.6) * ease(10.0, 7.0, SURFACE.x);
  vec3 colour = paintFur() * (1.0 + 0.24 * grain);
  float smile = abs(SURFACE.y - 0.72 + 0.12 * ease(8.6, 7.7, SURFACE.x));
  colour = mix(colour, noseColour, 0.8 * (1.0 - past(0.014, smile)) * ease(7.7, 7.9, SURFACE.x));
  // Painted spines show wherever an accessory has parted the real ones.
  float fleck = ease(0.58, 0.75, noise(SURFACE * vec2(5.0, 95.0)));
  vec3 mantle = mix(bandColour * 0.8, tipColour, 0.5 * fleck);
  return mix(colour, mantle, ease(0.0, 0.08, intoMantle() + 0.05 * grain));
}

// DETAIL is the way to the tip, and the spine's luck.
vec3 paintSpine() {
  float height = DETAIL.x + 0.2 * (DETAIL.y - 0.5);
  vec3 root = mix(bandColour * 0.7, mix(bandColour, tipColour, 0.4), ease(0.0, 0.25, height));
  vec3 colour = mix(root, bandColour, ease(0.26, 0.36, height));
  return mix(colour, tipColour, ease(0.54, 0.68, height)) * (0.85 + 0.3 * DETAIL.y);
}

Coat paintNose(vec3 normal, vec3 view) {
  float nostril = ease(0.24, 0.14, distance(vec2(abs(SURFACE.x), SURFACE.y), vec2(0.42, -0.2)));
  float wet = 0.55 * sunHighlight(normal, view, 50.0) + 0.06 * ease(0.4, 1.0, normal.y);
  return Coat(noseColour * (1.0 - 0.8 * nostril), vec3(wet));
}

vec3 paintEar() {
  float inside = ease(0.9, 0.6, length(SURFACE)) * step(-0.21, DETAIL.x);
  return mix(mix(furColour, maskColour, 0.5), skinColour * (0.6 + 0.5 * length(SURFACE)), inside);
}

vec3 paintHat() {
  float radius = length(SURFACE);
  vec2 plait = vec2((radius - DETAIL.x) * 11.0, atan(SURFACE.y, SURFACE.x) * 18.0 / PI);
  float weave = sin(plait.x * PI2) + 0.7 * sin((plait.y + 0.5 * floor(plait.x)) * PI2);
  vec3 straw = STRAW * (1.0 + 0.13 * weave * legible(plait.xx));
  return mix(straw, RIBBON, between(0.03, 0.22, DETAIL.x) * step(radius, 0.6));
}

// Ribbed wool. Each loose end (at -2) has two pale stripes.
vec3 paintScarf() {
  bool loose = SURFACE.x < -1.5;
  float rib = loose ? DETAIL.y * 2.0 : SURFACE.y * 2.5 + 0.25 * sin(SURFACE.x * 14.0);
  float stripes = between(0.62, 0.7, SURFACE.y) + between(0.8, 0.88, SURFACE.y);
  vec3 colour = mix(WOOL, CREAM, loose ? stripes : 0.0);
  return colour * (0.9 + 0.2 * sin(rib * PI2) * legible(vec2(rib)));
}

// The strap is plain. The bag (at -1) has a stitched flap with a buckle.
vec3 paintSatchel() {
  if (SURFACE.x > -0.5) return CANVAS;
  float flap = DETAIL.y + 0.3 - 0.4 * pow(abs(DETAIL.x), 3.0);
  vec3 colour = CANVAS * mix(0.4 + 0.5 * ease(0.0, -0.25, flap), 1.3, past(0.0, flap));
  float stitch = between(0.12, 0.17, flap) * step(0.4, fract(DETAIL.x * 6.0));
  colour = mix(colour, CREAM, stitch);
  return mix(BRASS, colour, past(0.17, length((DETAIL - vec2(0, -0.25)) * vec2(1, 0.8))));
}

// Petals are at 2; the heart lies within 1.
vec3 paintFlower() {
  vec3 petal = mix(vec3(0.9, 0.16, 0.36), vec3(0.95, 0.72, 0.78), ease(0.2, 0.9, SURFACE.y));
  return SURFACE.x > 1.0 ? petal : vec3(0.95, 0.6, 0.03);
}

Coat paint(int part, vec3 normal, vec3 view) {
  if (part >= PART_SPINES) return Coat(paintSpine(), vec3(0));
  if (part == PART_EYE)
    return paintSleepyEye(vec3(0.05, 0.02, 0.008), mix(furColour, maskColour, 0.7), 0.6);
  if (part == PART_NOSE) return paintNose(normal, view);
  if (part == PART_GLASSES) return Coat(RIBBON * 0.5, vec3(0.3 * sunHighlight(normal, view, 20.0)));
  vec3 colour = skinColour;
  if (part == PART_BODY) colour = paintBody();
  if (part == PART_FUR) colour = mix(paintFur(), furColour, DETAIL.x) * (0.95 + 0.15 * DETAIL.y);
  if (part == PART_EAR) colour = paintEar();
  if (part == PART_WHISKER) colour = bandColour;
  if (part == PART_LEG) colour = mix(furColour, skinColour, ease(0.25, 0.55, SURFACE.x));
  if (part == PART_HAT) colour = paintHat();
  if (part == PART_SCARF) colour = paintScarf();
  if (part == PART_FLOWER) colour = paintFlower();
  if (part == PART_SATCHEL) colour = paintSatchel();
  return Coat(colour, vec3(0));
}
