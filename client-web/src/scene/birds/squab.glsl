// A squab, painted over the bird that it will be: yellow down on pink skin, then pin feathers that
// open from their tips, then a dull first plumage.

uniform float growth; // from 0, just hatched, to 1

const vec3 DOWN = vec3(0.98, 0.7, 0.17);
const vec3 PALE_DOWN = vec3(1.0, 0.88, 0.48);
const vec3 SKIN = vec3(0.8, 0.4, 0.33);
const vec3 SHEATH = vec3(0.3, 0.31, 0.4);

// The down, with the skin showing through it round the face and under the belly.
vec3 undercoat(float bare) {
  return mix(0.9 * DOWN, SKIN, 0.12 + 0.75 * bare);
}

// The feathers come through on the back first, and on the face last.
vec3 youngBody(vec3 plumage) {
  float along = SURFACE.x;
  float face = max(ease(11.8, 12.7, along),
                   ease(0.8, 0.35, length((SURFACE - vec2(10.45, 0.47)) / vec2(1.5, 0.24))));
  vec2 grain = vec2(along * 3.0, SURFACE.y * 60.0);
  float streaks = (noise(grain) - 0.5) * legible(grain);
  float due = mix(0.3, 0.52, ease(4.5, 10.0, along)) + 0.12 * streaks;
  vec3 downy = undercoat(max(face, 0.5 * ease(0.6, 1.0, SURFACE.y) * ease(6.0, 4.0, along)));
  return mix(downy * (1.0 + 0.15 * streaks), plumage, ease(due - 0.09, due + 0.06, growth));
}

vec3 youngCoverts(vec3 plumage) {
  Feather feather = tiled(covertCells());
  float opened = ease(0.16, 0.5, growth + 0.1 * (SURFACE.y - 0.5));
  float vane = past(feather.toTip + 0.5 * abs(feather.across), 1.7 * opened - 0.05);
  vec3 skin = mix(undercoat(0.35), mix(SKIN, plumage, 0.6), ease(0.05, 0.3, growth));
  return mix(skin, plumage, mix(opened, vane, legible(covertCells())));
}

// A flight or tail feather is a bare quill, but for the part that has unfurled.
vec3 youngQuill(vec3 plumage) {
  float unfurled = ease(0.0, 0.2, SURFACE.y - mix(1.0, -0.2, ease(0.15, 0.7, growth)));
  if (abs(DETAIL.y) > mix(0.3, 1.1, unfurled)) discard;
  return mix(mix(SKIN, SHEATH, ease(0.0, 0.2, growth)), plumage, unfurled);
}

Coat paintHair(int part) {
  float along = DETAIL.x;
  if (part == PART_PIN) {
    vec3 tip = mix(shieldColour, WHITE, max(whiteZones[ZONE_SHIELD], 0.12));
    return Coat(mix(mix(SHEATH, shieldColour, 0.4) * 0.5, tip, ease(0.1, 0.6, along)), vec3(0));
  }
  vec3 colour = mix(DOWN * (0.8 + 0.2 * DETAIL.y), PALE_DOWN, along * (0.4 + 0.6 * DETAIL.y));
  return Coat(colour, (0.04 + 0.14 * along) * DOWN);
}

Coat paint(int part, vec3 normal, vec3 view) {
  if (part == PART_DOWN || part == PART_PIN) return paintHair(part);
  Coat coat = paintAdult(part, normal, view);
  if (growth >= 1.0) return coat;

  vec3 plumage = mix(coat.colour, vec3(1.06, 1.0, 0.92) * luminance(coat.colour), 0.25);
  vec3 flesh = mix(SKIN, vec3(0.5, 0.38, 0.38), growth);
  if (part == PART_EYE) return paintSleepyEye(irisColour, flesh, 0.6);
  if (part == PART_EYE_CERE || part == PART_WATTLE) return Coat(flesh, vec3(0));
  if (part == PART_LEG) return Coat(paintScales(mix(SKIN, CORAL, 0.5 * growth)), vec3(0));
  if (part == PART_BEAK) {
    float ring = ease(1.6, 2.3, SURFACE.x) * ease(3.4, 3.0, SURFACE.x);
    return paintBeak(mix(flesh, beakColour, mix(0.55 * ring, 0.7, growth)), normal);
  }
  if (part == PART_BODY) plumage = youngBody(plumage);
  if (part == PART_THIGH) plumage = mix(undercoat(0.5), plumage, ease(0.2, 0.45, growth));
  if (part == PART_COVERTS || part == PART_UNDERWING) plumage = youngCoverts(plumage);
  if (part >= PART_SECONDARY && part <= PART_TAIL) plumage = youngQuill(plumage);
  return Coat(plumage, vec3(0));
}
