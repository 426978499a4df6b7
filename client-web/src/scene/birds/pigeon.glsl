// A pigeon's plumage, in three layers: the ground colour and pattern that its genes give, then the
// genes that break that colour up, then the white of its breed's markings.

uniform vec3 headColour, bodyColour, shieldColour, markColour, flightColour, tailColour, bandColour;
uniform vec3 underColour, fleckColour, irisColour, cereColour, beakColour;
uniform float bars, chequer, lacing, sheen, flecks, almond, grizzle;
uniform float whiteZones[ZONE_COUNT];
uniform float metal, crescent, patches, freckles, seed;

const vec3 WHITE = vec3(0.9, 0.895, 0.88);
const vec3 CORAL = vec3(0.72, 0.13, 0.13);
const float COVERT_ROWS = 6.0;

struct Area {
  vec3 colour;
  float relief;
  float white; // how much of it the breed's markings take
  float fast;  // how well its colour holds against grizzle
  vec2 grain;  // coordinates in which a speck is about 1 across
  float luck;
};

// The markings on the body, from its place seen from the side and its place on the loft.
float whiteOnBody(vec2 side, float along, float down) {
  float front = past(0.46, down);
  float white = mix(whiteZones[ZONE_BACK], whiteZones[ZONE_BELLY], front);
  white = mix(white, whiteZones[ZONE_BREAST], past(4.5, along) * front);
  float neck = mix(whiteZones[ZONE_NAPE], whiteZones[ZONE_THROAT], front);
  white = mix(white, neck, past(5.75, along));
  white = mix(white, whiteZones[ZONE_BIB],
              1.0 - past(1.0, length((side - vec2(1.1, 2.12)) / vec2(0.4, 0.52))));
  float head = mix(whiteZones[ZONE_HINDHEAD], whiteZones[ZONE_FACE], front);
  white = mix(white, head, past(2.36, side.y + 0.3 * side.x));
  white = mix(white, whiteZones[ZONE_CAP], past(2.43, side.y + 0.05 * side.x));
  white = mix(whiteZones[ZONE_TAIL], white, past(1.5, along));
  float moon = past(0.5, distance(side, vec2(1.06, 2.05))) *
               (1.0 - past(0.36, distance(side, vec2(1.14, 1.78))));
  return max(white, crescent * moon);
}

vec3 iridescent(vec3 colour, float along, Feather feather, float facing) {
  float collar = ease(5.5, 6.4, along) * ease(8.5, 7.6, along);
  float green = ease(6.1, 7.4, along + 1.3 * (facing - 0.65) + 0.3 * (feather.luck - 0.5));
  vec3 lustre = mix(vec3(0.17, 0.065, 0.19), vec3(0.035, 0.2, 0.14), green);
  return mix(colour, lustre * (0.55 + 0.75 * facing * facing) + colour * 0.25, collar * sheen);
}

Area bodyArea(float facing) {
  float along = SURFACE.x;
  float down = SURFACE.y;
  vec2 cells = vec2(100.0 - along * 5.5, down * 15.0);
  Feather feather = tiled(cells);
  float clear = legible(cells);
  vec3 colour = mix(bodyColour, headColour, ease(4.6, 7.0, along));
  colour = mix(colour, shieldColour, ease(0.3, 0.1, down) * ease(5.6, 4.6, along));
  colour = mix(tailColour, colour, ease(0.8, 2.0, along));
  colour = iridescent(colour, along, feather, facing);
  float depth = (0.05 + 0.14 * sheen * ease(5.0, 6.5, along)) * ease(8.8, 7.6, along);
  float ragged = (noise(vec2(along * 2.0, down * 44.0)) - 0.5) * clear;
  float white = whiteOnBody(DETAIL + vec2(0.0, 0.022 * ragged), along + 0.16 * ragged, down);
  vec2 grain = along > 8.5 ? DETAIL * vec2(30.0, 52.0) : cells * vec2(0.7, 2.4);
  return Area(colour, relief(feather, depth * clear), white, 0.12, grain, feather.luck);
}

// The marks on one covert: a dark spot on each vane, which T-pattern swells to all but the edge.
float chequerMark(Feather feather, float clear) {
  float edge = mix(0.24, 0.12, chequer) + 0.12 * (feather.luck - 0.5);
  float wedge = feather.toTip - (1.0 - chequer) * 1.9 * max(0.0, 0.66 - abs(feather.across));
  return step(0.01, chequer) * mix(0.2 + 0.7 * chequer, ease(-0.09, 0.09, wedge - edge), clear);
}

vec2 covertCells() {
  float depth = SURFACE.y;
  return vec2(mix(depth, sqrt(max(depth, 0.0)), 0.45) * COVERT_ROWS, SURFACE.x * 7.2);
}

Area covertArea(bool under) {
  float span = SURFACE.x;
  float depth = SURFACE.y;
  vec2 cells = covertCells();
  Feather feather = tiled(cells);
  float clear = legible(cells);
  float hand = ease(0.95, 1.5, span - 0.07 * feather.across * clear + 0.5 * (depth - 0.7));
  float bar = between(0.75, 0.89, depth + 0.012 * feather.across * feather.across * clear);
  bar *= float(!under);
  float mark = max(bars * bar * ease(1.08, 0.95, span),
                   chequerMark(feather, clear) * ease(-0.05, 0.3, depth));
  vec3 colour = mix(shieldColour, markColour, mark);
  vec3 laced = mix(WHITE, markColour, mix(0.4, ease(0.05, -0.05, feather.toTip - lacing), clear));
  colour = mix(mix(colour, laced, step(0.01, lacing)), mix(flightColour, shieldColour, 0.35), hand);
  colour = under ? underColour : colour;
  float white = mix(whiteZones[ZONE_SHIELD], whiteZones[ZONE_FLIGHTS], past(0.6, hand));
  if (feather.row >= COVERT_ROWS && clear > 0.5) discard;
  float shading = relief(feather, (0.12 + 0.2 * depth) * clear);
  return Area(colour, shading, white, 0.25 + 0.4 * bars * bar, cells * vec2(1.0, 2.6),
              feather.luck);
}

Area vaneArea(vec3 colour, int zone, float fast) {
  float luck = hash(vec2(floor(SURFACE.x * 37.0 + 0.37), 7.0));
  vec2 grain = vec2(SURFACE.y * 4.0, DETAIL.y * 1.3 + SURFACE.x * 37.0);
  return Area(colour, vaneRelief(), whiteZones[zone], fast, grain + 50.0, luck);
}

Area secondaryArea() {
  float along = SURFACE.y + 0.03 * DETAIL.y * DETAIL.y;
  float bar = between(0.62 + 0.12 * SURFACE.x * SURFACE.x, 0.83, along) * float(gl_FrontFacing);
  float marked = max(bars * bar, chequer * (1.0 - past(0.86, along)) * past(0.56, along));
  vec3 colour = mix(shieldColour, flightColour, ease(0.8, 1.05, along) * SURFACE.x);
  colour = mix(colour, markColour, marked);
  colour = mix(colour, mix(WHITE, markColour, past(0.86, along)), step(0.01, lacing));
  if (!gl_FrontFacing) colour = mix(underColour, flightColour, ease(0.5, 1.1, along));
  return vaneArea(colour, ZONE_SHIELD, 0.25 + 0.4 * bars * bar);
}

Area primaryArea() {
  float tip = ease(0.15, 0.85, SURFACE.y);
  vec3 colour = mix(mix(flightColour, shieldColour, 0.45), flightColour, tip);
  if (!gl_FrontFacing) colour = mix(underColour, flightColour, 0.25 + 0.6 * tip);
  return vaneArea(colour, ZONE_FLIGHTS, 0.3 + 1.9 * tip);
}

Area tailArea() {
  float band = between(0.78, 0.955, SURFACE.y);
  return vaneArea(mix(tailColour, bandColour, band), ZONE_TAIL,
                  0.3 + 1.7 * ease(0.6, 0.85, SURFACE.y));
}

// A crest or hood, combed into strands.
Area ruffArea(int zone) {
  vec2 grain = vec2(SURFACE.y * 3.0, SURFACE.x * 4.0);
  float strands = (noise(grain) - 0.5) * legible(grain) * ease(0.0, 0.5, SURFACE.y);
  float shading =
      1.0 + 0.3 * strands + 0.2 * ease(0.5, 1.0, SURFACE.y) - 0.5 * ease(1.0, 2.0, SURFACE.y);
  return Area(headColour, shading, whiteZones[zone], 0.12, grain * 1.5, hash(floor(grain * 0.5)));
}

// An ornament's feathers are dark at the root, so that they stand out from those of the same colour.
vec3 paleTipped(vec3 colour) {
  return mix(0.6 * colour, mix(1.3 * colour, WHITE, 0.07), ease(0.1, 0.9, SURFACE.y));
}

Area areaOf(int part, float facing) {
  if (part == PART_BODY) return bodyArea(facing);
  // A distant bird's coverts are a single sheet, whose back is the underwing.
  if (part == PART_COVERTS || part == PART_UNDERWING)
    return covertArea(part == PART_UNDERWING || !gl_FrontFacing);
  if (part == PART_SECONDARY) return secondaryArea();
  if (part == PART_PRIMARY) return primaryArea();
  if (part == PART_TAIL || part == PART_FAN) return tailArea();
  if (part == PART_PEAK || part == PART_SHELL) return ruffArea(ZONE_CREST);
  if (part == PART_HOOD || part == PART_COLLAR) return ruffArea(ZONE_NAPE);
  if (part == PART_FRILL) return vaneArea(paleTipped(headColour), ZONE_THROAT, 0.1);
  if (part == PART_ROSE || part == PART_ROSETTES)
    return vaneArea(paleTipped(headColour), ZONE_CAP, 0.1);
  if (part == PART_CURLS) {
    float marked = max(chequer, bars * step(COVERT_ROWS - 1.0, SURFACE.x));
    return vaneArea(paleTipped(mix(shieldColour, markColour, marked)), ZONE_SHIELD, 0.2);
  }
  if (part == PART_SLIPPER) return vaneArea(bodyColour, ZONE_FEET, 0.2);
  vec2 grain = SURFACE * vec2(4.0, 9.0);
  float white = whiteZones[part == PART_THIGH ? ZONE_BELLY : ZONE_FEET];
  return Area(bodyColour, 0.85 + 0.2 * noise(grain), white, 0.1, grain, 0.5);
}

// Almond splashes whole feathers, grizzle frosts the barbs, and flecks streak the stiffer quills.
vec3 broken(Area area) {
  vec2 grain = area.grain + seed + 31.0 * step(0.0, vPartAndSide.y);
  float barbs = mix(0.5, noise(grain * vec2(1.3, 2.2)), legible(area.grain));
  float streaks = noise(grain * 0.8);
  float luck = fract(area.luck + seed);
  float splash = ease(0.55, 0.8, 0.45 * luck + 0.4 * streaks + 0.15 * area.fast);
  vec3 colour =
      mix(area.colour * (1.0 + almond * 0.5 * (luck - 0.5)), WHITE, 0.8 * almond * splash);
  float frost = ease(-0.4, 0.5, grizzle - 0.6 * area.fast - 0.6 * barbs - 0.25 * streaks);
  colour = mix(colour, WHITE, frost * frost * step(0.01, grizzle));
  float speck = 0.6 * streaks + 0.25 * barbs + 0.15 * (1.0 - luck) + 0.2 * min(area.fast, 0.45);
  return mix(colour, fleckColour,
             0.92 * step(0.01, flecks) * ease(0.0, 0.06, speck - 0.9 + 0.25 * flecks));
}

Coat paintAdult(int part, vec3 normal, vec3 view) {
  if (part == PART_EYE) return paintEye(irisColour, cereColour, 0.56);
  if (part == PART_BEAK) return paintBeak(beakColour, normal);
  if (part == PART_EYE_CERE) return Coat(cereColour, vec3(0));
  if (part == PART_WATTLE)
    return Coat(WHITE * (vec3(1.0, 0.94, 0.92) - 0.3 * noise(SURFACE * vec2(12.0, 7.0))), vec3(0));
  if (part == PART_LEG) return Coat(paintScales(CORAL), vec3(0));
  if (part == PART_CLAW) return Coat(mix(beakColour, CORAL, 0.2), vec3(0));

  Area area = areaOf(part, saturate(dot(normal, view)));
  float splash = past(0.52, noise(area.grain * vec2(0.2, 0.09) + seed) + 0.06 * noise(area.grain));
  vec3 colour = mix(broken(area), WHITE, max(area.white, patches * splash));
  if (part == PART_BODY) {
    float neck = ease(5.6, 6.8, SURFACE.x) * ease(9.2, 8.2, SURFACE.x);
    colour = mix(colour, mix(vec3(0.42, 0.11, 0.04), markColour, 0.7),
                 freckles * ease(0.66, 0.74, noise(area.grain + seed) * neck));
  }
  float burnish = metal * pow(saturate(dot(normal, normalize(view + vec3(0, 0.7, 0)))), 16.0);
  colour *= area.relief * (1.0 + burnish * vec3(1.1, 2.2, 3.5));
  return Coat(colour, vec3(0));
}
