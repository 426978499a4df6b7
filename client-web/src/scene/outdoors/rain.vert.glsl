// A streak of rain. The drops fill a box before the camera, and one that leaves it comes in opposite.

// Where in the box the drop starts, each from 0 to 1.
attribute vec3 start;
uniform vec3 fallen;
uniform vec3 velocity;
varying vec2 vOffset;
varying float vOpacity;
uniform float strength;

const vec3 BOX = vec3(13.0, 10.0, 11.0);
const float STREAK_SECONDS = 0.042;

void main() {
  vec3 ahead = -vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z);
  vec3 corner = cameraPosition + ahead * 0.55 * BOX.z - 0.5 * BOX;
  vec3 drop = corner + mod(start * BOX + fallen - corner, BOX);
  vec4 seen = viewMatrix * vec4(drop - velocity * STREAK_SECONDS * position.y, 1.0);
  // As wide on the screen at any distance, so that far drops do not flicker.
  seen.x -= position.x * 0.0034 * seen.z;
  vOffset = 1.3 * position.xy;
  vOpacity = 0.62 * strength * smoothstep(1.0, 3.0, -seen.z);
  gl_Position = projectionMatrix * seen;
}
