// Lays the sky's doings over the scenery's materials, at no draw call: see weather-shading.glsl.

import { Color, type Material, Vector4 } from "three";
import { hawkShadow } from "../effects/drawings";
import billows from "./cloud-noise.glsl";
import weatherShading from "./weather-shading.glsl";

const LIGHT = `
  reflectedLight.directDiffuse *= sunlight();
  vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
  outgoingLight = rainedOn(outgoingLight) * hawkShade() + totalEmissiveRadiance;`;

const PLACE = `
  vec4 placed = vec4(transformed, 1.0);
  #ifdef USE_INSTANCING
    placed = instanceMatrix * placed;
  #endif
  vExposed = (modelMatrix * placed).xyz;`;

export class WeatherShading {
  readonly uniforms = {
    blotches: { value: new Vector4(0, 0, 0, 0) },
    hawk: { value: new Vector4(0, 0, 1, 0) },
    hawkShape: { value: hawkShadow() },
    wetness: { value: 0 },
    rainTime: { value: 0 },
    skyColour: { value: new Color() },
  };

  /** Takes a Lambert material, and keeps whatever it already does to its shader. */
  expose<M extends Material>(material: M): M {
    const ownChanges = material.onBeforeCompile;
    material.customProgramCacheKey = () => `exposed ${ownChanges}`;
    material.onBeforeCompile = (shader, renderer) => {
      ownChanges(shader, renderer);
      Object.assign(shader.uniforms, this.uniforms);
      shader.vertexShader = `varying vec3 vExposed;\n${shader.vertexShader}`.replace(
        "#include <project_vertex>",
        `$&${PLACE}`,
      );
      shader.fragmentShader = `${billows}\n${weatherShading}\n${shader.fragmentShader}`.replace(
        /vec3 outgoingLight = .*;/,
        LIGHT,
      );
    };
    return material;
  }
}
