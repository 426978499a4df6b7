// Paints courses of round tiles on any sloping face, and fades them out before they would shimmer.

varying vec3 vRoofPoint;

float tileShade() {
  vec3 facing = normalize(cross(dFdx(vRoofPoint), dFdy(vRoofPoint)));
  vec2 alongEaves = normalize(vec2(facing.z, -facing.x));
  // Rounded, since the smallest error in the direction shifts the pattern far from the origin.
  float bearing = round(atan(alongEaves.y, alongEaves.x) * 9.5493) / 9.5493;
  vec2 grid = vec2(dot(vRoofPoint.xz, vec2(cos(bearing), sin(bearing))) / 0.36, vRoofPoint.y / 0.26);

  float roll = abs(sin(3.14159 * grid.x));
  float course = grid.y + 0.25 * roll;
  float chance = fract(sin(dot(floor(vec2(grid.x, course)), vec2(12.9898, 78.233))) * 43758.5453);
  float relief = (0.72 + 0.4 * roll) * (1.12 - 0.3 * fract(course));

  vec2 blur = fwidth(grid);
  float size = max(blur.x, blur.y);
  float kiln = mix(0.84 + 0.32 * chance, 1.0, smoothstep(0.3, 0.9, size));
  return kiln * mix(relief, 0.95, smoothstep(0.2, 0.5, size));
}
