// The sky's gradient. With CLOUD, a cloud that melts into it at the rim and towards the horizon.

uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 cloud;
uniform vec3 cloudShade;
uniform vec3 towardsSun;
varying vec3 vSight;
varying vec3 vFacing;

void main() {
  vec3 sight = normalize(vSight);
  vec3 colour = mix(horizon, zenith, 1.0 - exp(-8.0 * max(sight.y - 0.03, 0.0)));

  #ifdef CLOUD
    vec3 facing = normalize(vFacing);
    float light = smoothstep(-0.7, 0.6, facing.y + 0.3 * dot(facing, towardsSun));
    float body = 0.55 + 0.45 * smoothstep(0.0, 0.6, -dot(facing, sight));
    colour = mix(colour, mix(cloudShade, cloud, light), body * smoothstep(0.02, 0.16, sight.y));
  #endif

  gl_FragColor = vec4(colour, 1.0);
  #include <colorspace_fragment>
}
