// The two macaws. Their heads are painted as seen from the side, where DETAIL is (forward, up).

uniform float scarlet;

const vec3 AZURE = vec3(0.005, 0.3, 0.72);
const vec3 COBALT = vec3(0.012, 0.1, 0.52);
const vec3 GOLD = vec3(0.95, 0.5, 0.008);
const vec3 LIME = vec3(0.1, 0.48, 0.06);
const vec3 RED = vec3(0.76, 0.02, 0.014);
const vec3 INK = vec3(0.014, 0.014, 0.017);
const vec3 SKIN = vec3(0.95, 0.9, 0.86);
const vec3 IVORY = vec3(0.86, 0.76, 0.6);
const vec2 EYE = vec2(0.68, 3.46);

// Less than 1 inside the ellipse.
float oval(vec2 centre, vec2 radii) {
  return length((DETAIL - centre) / radii);
}

// Less than 1 on the bare skin, which runs from around the eye down to the jaw.
float face() {
  float aroundEye = oval(vec2(0.84, 3.42), vec2(0.41, 0.245));
  float cheek = oval(vec2(0.87, 3.16), vec2(0.36, 0.36));
  return pow(pow(aroundEye, -6.0) + pow(cheek, -6.0), -1.0 / 6.0);
}

// Rows of tiny feathers curve under the eye and run to the beak.
vec3 paintFace() {
  vec2 fromEye = DETAIL - EYE;
  float row = (1.1 * pow(abs(fromEye.x - 0.02), 2.0) - fromEye.y) / 0.088;
  float width = (0.15 + 0.03 * sin(fromEye.x * 170.0)) * ease(0.42, 0.12, abs(fromEye.x));
  float line = mix(0.2, 1.0 - past(width, abs(fract(row) - 0.5)), legible(vec2(row * 0.7)));
  line *= between(-1.0, 5.0, row) * past(0.15, length(fromEye)) * ease(0.36, 0.3, fromEye.x);
  return mix(SKIN, mix(INK, mix(SKIN, RED, 0.22), scarlet), line);
}

vec3 blueAndGoldBody(float along, float down, float ragged) {
  vec3 above = mix(AZURE, LIME, ease(0.35, 0.9, DETAIL.x) * ease(9.0, 10.0, along));
  float flank = 0.47 - 0.1 * ease(6.0, 8.0, along) + 0.04 * ease(8.5, 9.5, along);
  float below = past(flank, down + 0.04 * ragged) * past(1.7, along + ragged);
  float bib = 1.0 - past(1.0, oval(vec2(0.95, 2.86), vec2(0.47, 0.43)) + 0.12 * ragged);
  return mix(mix(above, GOLD, below), INK, bib);
}

vec3 paintBody() {
  float along = SURFACE.x;
  float down = SURFACE.y;
  vec2 cells = vec2(100.0 - along * 3.2, down * 12.0);
  Feather feather = tiled(cells);
  float ragged = (noise(vec2(along * 2.5, down * 55.0)) - 0.5) * legible(cells);
  vec3 red = mix(AZURE, RED, past(2.2, along + ragged));
  vec3 colour = mix(blueAndGoldBody(along, down, ragged), red, scarlet);
  colour *= relief(feather, 0.2 * legible(cells) * ease(12.0, 7.0, along)) + 0.12 * ragged;
  colour = mix(paintFace(), colour, past(1.0, face() + 0.05 * ragged));
  float mouth = step(abs(vPartAndSide.y), 0.024) * between(2.8, 3.15, DETAIL.y) * step(9.0, along);
  return mix(colour, INK, mouth);
}

// A scarlet's wing is red at the shoulder, then yellow with green tips, then blue.
vec3 paintCoverts(bool under) {
  vec2 cells = vec2(mix(SURFACE.y, sqrt(max(SURFACE.y, 0.0)), 0.45) * 7.0, SURFACE.x * 8.0);
  Feather feather = tiled(cells);
  float clear = legible(cells);
  if (feather.row >= 7.0 && clear > 0.5) discard;
  vec3 yellow = mix(GOLD * vec3(1, 1.2, 1), LIME, ease(0.3, 0.05, feather.toTip) * feather.luck);
  vec3 banded = feather.row < 4.0 ? RED : feather.row < 6.0 ? yellow : mix(AZURE, COBALT, 0.5);
  banded = mix(banded, COBALT, ease(1.15, 1.35, SURFACE.x) * step(2.0, feather.row));
  vec3 blue = mix(AZURE, COBALT, 0.4 * ease(3.0, 8.0, feather.row));
  vec3 colour = under ? mix(GOLD, RED, scarlet) : mix(blue, banded, scarlet);
  return colour * relief(feather, 0.36 * clear);
}

vec3 paintQuill(vec3 above) {
  vec3 below = mix(GOLD * vec3(0.72, 0.78, 1), RED * 0.72 + 0.01, scarlet);
  return (gl_FrontFacing ? above : below * (1.0 - 0.3 * ease(0.5, 1.0, SURFACE.y))) * vaneRelief();
}

vec3 paintTail() {
  vec3 blue = mix(AZURE, COBALT, ease(0.1, 0.9, SURFACE.y));
  float tipped = ease(0.9, 1.02, SURFACE.y + 0.35 * abs(SURFACE.x));
  return paintQuill(mix(blue, mix(RED, mix(AZURE, COBALT, 0.5), tipped), scarlet));
}

// A scarlet's upper mandible is ivory, with a black wedge at the gape.
Coat paintHorn(bool upper, vec3 normal, vec3 view) {
  float wedge = past(0.5 + 0.16 * SURFACE.x, SURFACE.y);
  float pale = upper ? scarlet * (1.0 - wedge) * ease(5.0, 4.2, SURFACE.x) : 0.0;
  vec3 horn = mix(INK * 1.8, IVORY, pale) * (0.92 + 0.16 * noise(SURFACE * vec2(1, 20)));
  return Coat(horn, vec3(0.13 * sunHighlight(normal, view, 28.0)));
}

Coat paint(int part, vec3 normal, vec3 view) {
  if (part == PART_EYE) return paintSleepyEye(vec3(0.8, 0.6, 0.26), SKIN * 0.9, 0.64);
  if (part == PART_BEAK || part == PART_JAW) return paintHorn(part == PART_BEAK, normal, view);
  vec3 colour = INK;
  if (part == PART_BODY) colour = paintBody();
  if (part == PART_EYE_CERE) colour = SKIN * 0.9;
  if (part == PART_THIGH)
    colour = mix(GOLD, RED, scarlet) * relief(tiled(SURFACE * vec2(7, 5)), 0.2);
  if (part == PART_LEG) colour = paintScales(vec3(0.11, 0.105, 0.11));
  if (part == PART_COVERTS || part == PART_UNDERWING) colour = paintCoverts(part == PART_UNDERWING);
  if (part == PART_SECONDARY) colour = paintQuill(mix(AZURE, COBALT, 0.65));
  if (part == PART_PRIMARY) colour = paintQuill(COBALT);
  if (part == PART_TAIL) colour = paintTail();
  if (part == PART_MORSEL) colour = vec3(0.55, 0.3, 0.11) * (0.7 + 0.5 * noise(SURFACE * 5.0));
  return Coat(colour, vec3(0));
}
