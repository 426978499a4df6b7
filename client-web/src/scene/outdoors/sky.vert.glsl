varying vec3 vSight;
varying vec3 vFacing;
varying float vSkylight;

void main() {
  vec4 world = modelMatrix * vec4(position, 1.0);
  vSight = world.xyz - cameraPosition;
  vFacing = mat3(modelMatrix) * normal;
  #ifdef CLOUD
    vSkylight = color.r;
  #endif
  gl_Position = projectionMatrix * viewMatrix * world;
}
