// The materials behind the finishes that the Blender kit names.

import {
  Box3,
  Color,
  DoubleSide,
  type IUniform,
  type Material,
  MathUtils,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  Vector3,
} from "three";
import { meshesOf, placedGeometry } from "../core/model-parts";
import { WeatherShading } from "./weather-shading";

const BULB = new Color(0xe8dcc0);
const PANE = new Color(0x4c6074);
const FLAME = new Color(0xffe08c);
/** The paint that a loft comes with. */
export const TEAL = new Color(0x68b1a9);
/** Points of a lamp finish within this many metres of one another are one lamp. */
const LAMP_METRES = 0.14;
const PAPER_BY_DAY = 1.15;
const PAPER_ALIGHT = 2;
const SWAY = "transformed.x += 0.04 * min(position.y, 0.08) * sin(1.6 * time + 3.0 * position.x);";

/** For grass and leaves: lit as the ground is, whichever way they face, and stirred by the air. */
function softLeaves(time: IUniform<number>): Material {
  const material = new MeshLambertMaterial({ vertexColors: true, side: DoubleSide });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.time = time;
    shader.vertexShader = `uniform float time;\n${shader.vertexShader}`
      .replace("#include <beginnormal_vertex>", "vec3 objectNormal = vec3(0.0, 0.94, 0.34);")
      .replace("#include <begin_vertex>", `$&\n${SWAY}`);
    shader.fragmentShader = shader.fragmentShader.replace(
      "#include <normal_fragment_begin>",
      "$&\nnormal = normalize(vNormal);",
    );
  };
  return material;
}

export class Finishes {
  readonly weatherShading = new WeatherShading();
  private readonly airTime = { value: 0 };
  private readonly grass = this.weatherShading.expose(softLeaves(this.airTime));
  private readonly lamp = new MeshBasicMaterial({ toneMapped: false });
  private readonly window = new MeshBasicMaterial();
  private readonly paper = new MeshBasicMaterial({ vertexColors: true });
  private readonly paint = this.weatherShading.expose(
    new MeshLambertMaterial({ vertexColors: true, color: TEAL }),
  );
  private readonly materials: Record<string, Material> = {
    matte: this.weatherShading.expose(new MeshLambertMaterial({ vertexColors: true })),
    thin: this.weatherShading.expose(
      new MeshLambertMaterial({ vertexColors: true, side: DoubleSide }),
    ),
    soft: this.weatherShading.expose(softLeaves(this.airTime)),
    grass: this.grass,
    lamp: this.lamp,
    window: this.window,
    paper: this.paper,
    paint: this.paint,
  };

  /** Makes a model smooth, with shadows. Normals are cheaper to work out than to send. */
  dress(model: Object3D): void {
    for (const mesh of meshesOf(model)) {
      mesh.geometry.computeVertexNormals();
      mesh.material = this.find(mesh.material);
      mesh.castShadow = ![this.grass, this.lamp, this.paper].includes(mesh.material);
      mesh.receiveShadow = true;
    }
  }

  /** Where the lamps of a dressed model are. */
  lampsOf(model: Object3D): Vector3[] {
    const lamps: Box3[] = [];
    for (const mesh of meshesOf(model).filter(({ material }) => material === this.lamp)) {
      const points = placedGeometry(mesh).getAttribute("position");
      for (let index = 0; index < points.count; index++) {
        const point = new Vector3().fromBufferAttribute(points, index);
        const lamp = lamps.find((bounds) => bounds.distanceToPoint(point) < LAMP_METRES);
        if (lamp) {
          lamp.expandByPoint(point);
        } else {
          lamps.push(new Box3().expandByPoint(point));
        }
      }
    }
    return lamps.map((bounds) => bounds.getCenter(new Vector3()));
  }

  /** From 0 by day to 1 at dusk. */
  lightLamps(brightness: number): void {
    this.lamp.color.lerpColors(BULB, FLAME, brightness);
    this.window.color.lerpColors(PANE, FLAME, brightness ** 3);
    this.paper.color.setScalar(MathUtils.lerp(PAPER_BY_DAY, PAPER_ALIGHT, brightness));
  }

  /** The loft's woodwork. */
  repaint(colour = TEAL): void {
    this.paint.color.copy(colour);
  }

  /** Without its blades, a lawn is still green, and much cheaper. */
  showGrass(shown: boolean): void {
    this.grass.visible = shown;
  }

  stirLeaves(time: number): void {
    this.airTime.value = time;
  }

  private find({ name }: Material): Material {
    const material = this.materials[name];
    if (!material) {
      throw new Error(`A model asks for the finish "${name}", which has no material`);
    }
    return material;
  }
}
