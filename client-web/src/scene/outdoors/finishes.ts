// The materials behind the finishes that the Blender kit names.

import {
  Color,
  DoubleSide,
  type Material,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
} from "three";
import { meshesOf } from "./scenery";
import tiles from "./tiles.glsl";

const BULB = new Color(0xe8dcc0);
const PANE = new Color(0x4c6074);
const FLAME = new Color(0xffe08c);

function tiledRoof(): Material {
  const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = `varying vec3 vRoofPoint;\n${shader.vertexShader}`.replace(
      "#include <begin_vertex>",
      "$&\nvRoofPoint = position;",
    );
    shader.fragmentShader = `${tiles}\n${shader.fragmentShader}`.replace(
      "#include <color_fragment>",
      "$&\ndiffuseColor.rgb *= tileShade();",
    );
  };
  return material;
}

export class Finishes {
  private readonly lamp = new MeshBasicMaterial();
  private readonly window = new MeshBasicMaterial();
  private readonly smooth: Record<string, Material> = {
    matte: new MeshLambertMaterial({ vertexColors: true }),
    thin: new MeshLambertMaterial({ vertexColors: true, side: DoubleSide }),
    tiles: tiledRoof(),
    lamp: this.lamp,
    window: this.window,
  };
  private readonly faceted: Record<string, Material> = {
    ...this.smooth,
    matte: new MeshLambertMaterial({ vertexColors: true, flatShading: true }),
  };

  /** For what is seen close up: smooth, with shadows. Normals are cheaper to work out than to send. */
  dressNear(model: Object3D): void {
    for (const mesh of meshesOf(model)) {
      mesh.geometry.computeVertexNormals();
      mesh.material = this.find(this.smooth, mesh.material);
      mesh.castShadow = true;
      mesh.receiveShadow = true;
    }
  }

  dressFar(model: Object3D): void {
    for (const mesh of meshesOf(model)) {
      mesh.material = this.find(this.faceted, mesh.material);
    }
  }

  /** From 0 by day to 1 at dusk. */
  lightLamps(brightness: number): void {
    this.lamp.color.lerpColors(BULB, FLAME, brightness);
    this.window.color.lerpColors(PANE, FLAME, brightness ** 3);
  }

  private find(materials: Record<string, Material>, { name }: Material): Material {
    const material = materials[name];
    if (!material) {
      throw new Error(`A model asks for the finish "${name}", which has no material`);
    }
    return material;
  }
}
