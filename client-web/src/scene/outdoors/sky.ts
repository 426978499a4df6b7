// The sky, its clouds, the haze and the light that they give.

import {
  BackSide,
  DirectionalLight,
  FogExp2,
  HemisphereLight,
  Mesh,
  type Object3D,
  type Scene,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Frame } from "../stage/habitat";
import { Daylight } from "./daylight";
import { type Hour, LOFT_HOURS } from "./hours";
import { meshesOf, placedGeometry } from "./scenery";
import fragmentShader from "./sky.frag.glsl";
import vertexShader from "./sky.vert.glsl";

const DOME_RADIUS = 600;
const SUN_INTENSITY = 2.3;
const CLOUD_RADIANS_PER_SECOND = 0.002;

interface Outlook {
  hours: Hour[];
  /** Shadows fall within this many metres of the focus. */
  shadowReach: number;
  hazeDensity: number;
}

const OVER_THE_TOWN: Outlook = { hours: LOFT_HOURS, shadowReach: 6.5, hazeDensity: 0.0046 };

export class Sky {
  readonly daylight: Daylight;
  /** The middle of the ground on which shadows fall. */
  readonly focus: Vector3;
  readonly towardsMoon = new Vector3(-0.3, 0.2, -1).normalize();
  private readonly night = { value: 0 };
  private readonly sun = new DirectionalLight();
  private readonly ambient = new HemisphereLight(0, 0, 2.25);
  private readonly clouds: Mesh;

  constructor(scene: Scene, cloudModel: Object3D, outlook = OVER_THE_TOWN) {
    this.daylight = new Daylight(outlook.hours);
    this.focus = this.sun.target.position;
    const { tints } = this.daylight;
    const dome = new Mesh(new SphereGeometry(DOME_RADIUS, 24, 12), this.material(false));
    const heaps = mergeGeometries(meshesOf(cloudModel).map(placedGeometry));
    heaps.computeVertexNormals();
    this.clouds = new Mesh(heaps, this.material(true));
    // Drawn after the land, which hides much of them.
    this.clouds.renderOrder = 1;
    dome.renderOrder = 2;

    scene.fog = new FogExp2(0, outlook.hazeDensity);
    scene.fog.color = tints.horizon;
    this.sun.color = tints.sun;
    this.ambient.color = tints.skylight;
    this.ambient.groundColor = tints.bounce;

    const { shadow } = this.sun;
    shadow.camera.left = shadow.camera.bottom = -outlook.shadowReach;
    shadow.camera.right = shadow.camera.top = outlook.shadowReach;
    shadow.camera.far = 40;
    shadow.bias = -0.00006 * outlook.shadowReach;
    shadow.normalBias = 0.003 * outlook.shadowReach;
    scene.add(dome, this.clouds, this.sun, this.sun.target, this.ambient);
  }

  /** `gloom`, from 0 to 1, dims the sun for a moment of drama. */
  update({ seconds, quality, calm }: Frame, dayProgress: number, gloom: number): void {
    this.daylight.update(dayProgress, seconds);
    this.sun.position.copy(this.daylight.towardsSun).multiplyScalar(22).add(this.focus);
    this.night.value = this.daylight.night;
    this.sun.intensity = SUN_INTENSITY * (1 - 0.45 * gloom);
    this.sizeShadows(quality.shadowMapSize);
    if (!calm) {
      this.clouds.rotation.y += seconds * CLOUD_RADIANS_PER_SECOND;
    }
  }

  private sizeShadows(size: number): void {
    const { shadow } = this.sun;
    this.sun.castShadow = size > 0;
    if (shadow.mapSize.x !== size) {
      shadow.mapSize.setScalar(size);
      shadow.map?.dispose();
      shadow.map = null;
    }
  }

  private material(forClouds: boolean): ShaderMaterial {
    const { tints, towardsSun } = this.daylight;
    const values = Object.entries({ ...tints, towardsSun, towardsMoon: this.towardsMoon });
    const uniforms = Object.fromEntries(values.map(([name, value]) => [name, { value }]));
    return new ShaderMaterial({
      uniforms: { ...uniforms, night: this.night },
      vertexShader,
      fragmentShader,
      ...(forClouds ? { defines: { CLOUD: true }, vertexColors: true } : { side: BackSide }),
    });
  }
}
