// A goshawk: slate above, finely barred below, with a white brow over a dark mask.

const vec3 SLATE = vec3(0.105, 0.1, 0.115);
const vec3 SOOT = vec3(0.025, 0.022, 0.026);
const vec3 CREAM = vec3(0.84, 0.82, 0.78);
const vec3 BARRING = vec3(0.13, 0.1, 0.085);
const vec3 YELLOW = vec3(0.85, 0.56, 0.05);

// Dark bars, one to each unit of `at`, that fade to their mean colour in the distance.
float barred(float at, float share) {
  float bar = 1.0 - past(share, 2.0 * abs(fract(at) - 0.5));
  return mix(share, bar, legible(vec2(at)));
}

vec3 paintBreast(float along, float down) {
  float ripple = 0.12 * sin(down * 70.0) + 0.5 * noise(vec2(along * 3.0, down * 12.0));
  return mix(CREAM, BARRING,
             barred(along * 3.6 + ripple, 0.32) * ease(1.2, 2.2, along) * ease(9.0, 7.6, along));
}

vec3 paintBody() {
  float along = SURFACE.x;
  float down = SURFACE.y;
  vec2 cells = vec2(100.0 - along * 3.0, down * 11.0);
  vec3 back = SLATE * relief(tiled(cells), 0.4 * legible(cells) * ease(9.0, 7.0, along));
  float ragged = noise(vec2(along * 3.0, down * 40.0)) - 0.5;
  float head = ease(7.8, 9.0, along);
  back = mix(back, SOOT * 1.6, head);
  vec3 colour = mix(back, paintBreast(along, down), past(0.46 + 0.12 * head, down + 0.04 * ragged));
  float brow = 0.05 * ease(7.9, 9.2, along) * ease(12.2, 10.8, along);
  return mix(CREAM, colour, past(brow, abs(down - 0.3 + 0.02 * ragged) + 0.005));
}

vec3 paintCoverts(bool under) {
  vec2 cells = vec2(mix(SURFACE.y, sqrt(max(SURFACE.y, 0.0)), 0.45) * 6.0, SURFACE.x * 8.7);
  Feather feather = tiled(cells);
  float clear = legible(cells);
  vec3 above = SLATE * (1.0 + 0.9 * ease(0.2, 0.05, feather.toTip) * clear);
  vec3 below =
      mix(CREAM, BARRING, barred(cells.x * 1.6 + 0.4 * feather.across * feather.across, 0.2) * 0.8);
  if (feather.row >= 6.0 && clear > 0.5) discard;
  return (under ? below : above) * relief(feather, 0.25 * clear);
}

vec3 paintQuill(float bands, float darkTip) {
  float band = max(barred(SURFACE.y * bands + 0.12 * abs(DETAIL.y), 0.38),
                   darkTip * ease(0.8, 0.95, SURFACE.y));
  vec3 ground = gl_FrontFacing ? SLATE * 1.5 : CREAM * 0.8;
  return mix(ground, gl_FrontFacing ? SOOT * 1.5 : BARRING * 0.7, band) * vaneRelief();
}

Coat paint(int part, vec3 normal, vec3 view) {
  if (part == PART_EYE) return paintEye(vec3(0.95, 0.36, 0.02), SLATE, 0.44);
  if (part == PART_BEAK)
    return paintBeak(mix(YELLOW, SOOT * 2.0, ease(1.1, 1.5, SURFACE.x)), normal);
  vec3 colour = SOOT;
  if (part == PART_BODY) colour = paintBody();
  if (part == PART_THIGH) colour = paintBreast(3.0 + SURFACE.x * 1.6, SURFACE.y);
  if (part == PART_LEG) colour = paintScales(YELLOW);
  if (part == PART_COVERTS || part == PART_UNDERWING) colour = paintCoverts(part == PART_UNDERWING);
  if (part == PART_SECONDARY) colour = paintQuill(4.5, 0.5);
  if (part == PART_PRIMARY) colour = paintQuill(7.0, 1.0);
  if (part == PART_TAIL) colour = mix(paintQuill(5.2, 0.0), CREAM, past(0.96, SURFACE.y));
  return Coat(colour, vec3(0));
}
