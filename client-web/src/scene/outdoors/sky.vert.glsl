varying vec3 vSight;
varying vec3 vFacing;

void main() {
  vec4 world = modelMatrix * vec4(position, 1.0);
  vSight = world.xyz - cameraPosition;
  vFacing = mat3(modelMatrix) * normal;
  gl_Position = projectionMatrix * viewMatrix * world;
}
