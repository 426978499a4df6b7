// The town and its land, in one material that paints each of its finishes.

import {
  BufferAttribute,
  type BufferGeometry,
  type Group,
  type Mesh,
  MeshLambertMaterial,
  type Object3D,
} from "three";
import { defines } from "../birds/plumage";
import type { Daylight } from "./daylight";
import { Exposure } from "./exposure";
import { joined, meshesOf, placedGeometry } from "./scenery";
import townShader from "./town.glsl";

const FINISHES = ["matte", "tiles", "window", "foliage", "water", "rock"];

const VERTEX_HEAD = `
attribute float finish;
varying vec4 vPlace;
`;

function finishedGeometry(mesh: Mesh): BufferGeometry {
  const geometry = placedGeometry(mesh);
  const finishes = new Float32Array(geometry.getAttribute("position").count);
  finishes.fill(FINISHES.indexOf(mesh.userData.finish));
  return geometry.setAttribute("finish", new BufferAttribute(finishes, 1));
}

export class Town {
  readonly object: Group;
  readonly exposure = new Exposure();
  private readonly lamps = { value: 0 };

  /** `sectorOf` is as for `joined`. */
  constructor(
    model: Object3D,
    private readonly daylight: Daylight,
    sectorOf?: () => number,
  ) {
    const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true });
    material.onBeforeCompile = (shader) => {
      shader.uniforms.lamps = this.lamps;
      shader.uniforms.zenith = { value: daylight.tints.zenith };
      shader.uniforms.horizon = { value: daylight.tints.horizon };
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
    this.exposure.expose(material);
    for (const mesh of meshesOf(model)) {
      mesh.userData.finish = mesh.material.name;
      mesh.material = material;
    }
    this.object = joined(model, sectorOf, finishedGeometry);
  }

  update(): void {
    this.lamps.value = this.daylight.lamps;
  }
}
