// The town and its land, with the materials that paint their finishes.

import {
  BufferAttribute,
  type BufferGeometry,
  type Group,
  type IUniform,
  type Material,
  type Mesh,
  MeshLambertMaterial,
  type Object3D,
} from "three";
import { joined, meshesOf, placedGeometry } from "../core/model-parts";
import { defines } from "../core/shader-defines";
import type { Daylight } from "./daylight";
import townShader from "./town.glsl";
import { WeatherShading } from "./weather-shading";

/**
 * The finishes that share a material, in the order of drawing. Software WebGL runs every branch of
 * a shader, so one material for all would nearly double its work.
 */
const MATERIALS = {
  ROOFS: ["tiles"],
  WALLS: ["matte", "window"],
  COUNTRY: ["foliage", "water", "land"],
};
const FINISHES = Object.values(MATERIALS).flat();

const VERTEX_HEAD = `
attribute float finish;
varying vec4 vPlace;
`;

function townMaterial(name: string, uniforms: Record<string, IUniform>): Material {
  const material = new MeshLambertMaterial({ name, vertexColors: true, flatShading: true });
  material.defines = { [name]: true };
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = (VERTEX_HEAD + shader.vertexShader).replace(
      "#include <begin_vertex>",
      "$&\nvPlace = vec4(position, finish);",
    );
    shader.fragmentShader = shader.fragmentShader
      .replace("void main() {", `${defines("FINISH", FINISHES)}${townShader}\n$&`)
      .replace(
        "#include <emissivemap_fragment>",
        "paint(diffuseColor.rgb, totalEmissiveRadiance, normal);",
      )
      .replace("#include <fog_fragment>", "gl_FragColor.rgb = hazed(gl_FragColor.rgb);");
  };
  return material;
}

function finishedGeometry(mesh: Mesh): BufferGeometry {
  const geometry = placedGeometry(mesh);
  const finishes = new Float32Array(geometry.getAttribute("position").count);
  finishes.fill(FINISHES.indexOf(mesh.userData.finish));
  return geometry.setAttribute("finish", new BufferAttribute(finishes, 1));
}

export class Town {
  readonly object: Group;
  readonly weatherShading = new WeatherShading();
  private readonly lamps = { value: 0 };
  private readonly materials = new Map<string, Material>();

  /** `sectorOf` is as for `joined`. */
  constructor(
    model: Object3D,
    private readonly daylight: Daylight,
    sectorOf?: () => number,
  ) {
    const { zenith, horizon } = daylight.tints;
    const uniforms = { lamps: this.lamps, zenith: { value: zenith }, horizon: { value: horizon } };
    for (const [name, finishes] of Object.entries(MATERIALS)) {
      const material = this.weatherShading.expose(townMaterial(name, uniforms));
      for (const finish of finishes) {
        this.materials.set(finish, material);
      }
    }
    this.object = this.dress(model, sectorOf);
  }

  /** Joins a model's buildings, in the town's materials. */
  dress(model: Object3D, sectorOf?: () => number): Group {
    for (const mesh of meshesOf(model)) {
      mesh.userData.finish = mesh.material.name;
      mesh.material = this.materials.get(mesh.material.name) as Material;
    }
    return joined(model, sectorOf, finishedGeometry);
  }

  update(): void {
    this.lamps.value = this.daylight.lamps;
  }
}
