// The material that paints an animal without textures. It is three.js's Lambert material, so the
// scene's lights, shadows and fog apply, with the colour worked out by a species' own shader.

import { type Color, DoubleSide, MeshLambertMaterial } from "three";
import { defines } from "../core/shader-defines";
import featherShader from "./feathers.glsl";

export type Uniforms = Record<string, number | number[] | Color>;

const VERTEX_HEAD = `
attribute vec2 surface;
attribute vec2 detail;
attribute vec2 part;
varying vec4 vPlace;
varying vec2 vPartAndSide;
`;

// A shadow map that covers a roof is too coarse for a bird to shade itself without speckles, so
// each point looks up the shadow a little nearer the sun.
const VERTEX_TAIL = `
vPlace = vec4(surface, detail);
vPartAndSide = vec2(part.x, position.x);
#if defined(USE_SHADOWMAP) && NUM_DIR_LIGHT_SHADOWS > 0
  mat4 toShadow = directionalShadowMatrix[0];
  float depthPerMetre = length(vec3(toShadow[0].z, toShadow[1].z, toShadow[2].z));
  vDirectionalShadowCoord[0].z -= 0.4 * length(modelMatrix[0].xyz) * depthPerMetre;
#endif
#include <fog_vertex>
`;

const PAINT = `
int part = int(vPartAndSide.x + 0.5);
#ifdef PART_DOWN
  // A hair is lit as the skin under it is, whichever of its sides shows.
  if (part == PART_DOWN || part == PART_PIN) normal = normalize(vNormal);
#endif
Coat coat = paint(part, normal, normalize(vViewPosition));
diffuseColor.rgb = coat.colour;
totalEmissiveRadiance += coat.glint;
`;

// Feathers scatter light, so the shaded side borrows some from the lit one, and a wing glows with
// the sky behind it. A faint gloss keeps the shape of a black bird readable.
const SCATTER = `
#if NUM_DIR_LIGHTS > 0
  vec3 toSun = directionalLights[0].direction;
  vec3 toEye = normalize(vViewPosition);
  float scatter = 0.22 * ease(0.6, -0.5, dot(normal, toSun));
  float rim = pow(1.0 - saturate(dot(normal, toEye)), 3.0);
  float gloss = pow(saturate(dot(normal, normalize(toSun + toEye))), 7.0);
  vec3 scattered = coat.colour * (scatter + 0.15 * rim) + 0.03 * rim + 0.022 * gloss;
  reflectedLight.indirectDiffuse += directionalLights[0].color * RECIPROCAL_PI * scattered;
#endif
#if NUM_HEMI_LIGHTS > 0
  #ifdef PART_COVERTS
    bool thin = part >= PART_COVERTS && part <= PART_TAIL;
  #else
    bool thin = false;
  #endif
  float beneath = ease(0.4, -0.6, dot(normal, hemisphereLights[0].direction));
  vec3 skylight = hemisphereLights[0].skyColor * RECIPROCAL_PI * coat.colour;
  reflectedLight.indirectDiffuse += skylight * beneath * (thin ? 0.55 : 0.2);
#endif
`;

export class Plumage extends MeshLambertMaterial {
  /** From 0, eyes open, to 1. */
  readonly blink = { value: 0 };

  /** `speciesShader` defines `Coat paint(int part, vec3 normal, vec3 view)`. */
  constructor(species: string, parts: string[], speciesShader: string, values: Uniforms) {
    super({ side: DoubleSide });
    this.customProgramCacheKey = () => species;
    this.onBeforeCompile = (shader) => {
      shader.uniforms.blink = this.blink;
      for (const [name, value] of Object.entries(values)) {
        shader.uniforms[name] = { value };
      }
      const painter = defines("PART", parts) + featherShader + speciesShader;
      shader.vertexShader =
        VERTEX_HEAD + shader.vertexShader.replace("#include <fog_vertex>", VERTEX_TAIL);
      shader.fragmentShader = shader.fragmentShader
        .replace("void main() {", `${painter}\nvoid main() {`)
        .replace("#include <emissivemap_fragment>", PAINT)
        .replace("#include <aomap_fragment>", SCATTER);
    };
  }
}
