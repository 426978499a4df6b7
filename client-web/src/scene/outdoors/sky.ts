// The sky, its clouds, the haze and the light that they give.

import {
  BackSide,
  DirectionalLight,
  FogExp2,
  HemisphereLight,
  MathUtils,
  Mesh,
  type Object3D,
  type Scene,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { meshesOf, placedGeometry } from "../core/model-parts";
import type { Frame } from "../stage/habitat";
import billows from "./cloud-noise.glsl";
import { Daylight } from "./daylight";
import { type Hour, LOFT_HOURS } from "./hours";
import skyShader from "./sky.frag.glsl";
import vertexShader from "./sky.vert.glsl";
import { FAIR, Weather } from "./weather";

const DOME_RADIUS = 600;
const SUN_INTENSITY = 3.3;
const SKY_INTENSITY = 2.2;
/** Full cloud takes this share of the sun away, and gives the sky this share more. */
const SUN_LOST_TO_CLOUD = 0.8;
const SKY_GAINED_FROM_CLOUD = 0.5;
const FOG_DENSITY = 0.016;
const CLOUD_RADIANS_PER_METRE = 0.001;

interface Outlook {
  hours: Hour[];
  /** Shadows fall within this many metres of the focus. */
  shadowReach: number;
  hazeDensity: number;
}

const OVER_THE_TOWN: Outlook = { hours: LOFT_HOURS, shadowReach: 6.5, hazeDensity: 0.0048 };

export class Sky {
  readonly daylight: Daylight;
  readonly weather = new Weather();
  /** The middle of the ground on which shadows fall. */
  readonly focus: Vector3;
  readonly towardsMoon = new Vector3(-0.3, 0.2, -1).normalize();
  private readonly levels = { night: { value: 0 }, cover: { value: 0 }, mist: { value: 0 } };
  private readonly haze = new FogExp2(0);
  private readonly sun = new DirectionalLight();
  private readonly ambient = new HemisphereLight();
  private readonly clouds: Mesh;

  constructor(
    scene: Scene,
    cloudModel: Object3D,
    private readonly outlook = OVER_THE_TOWN,
  ) {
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

    scene.fog = this.haze;
    this.haze.color = tints.haze;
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
  update({ seconds, quality, calm }: Frame, dayProgress: number, forecast = FAIR, gloom = 0): void {
    const { daylight, weather, levels } = this;
    weather.update(forecast, seconds, calm);
    daylight.update(dayProgress, weather.overcast, seconds);
    levels.night.value = daylight.night;
    levels.cover.value = weather.cover;
    levels.mist.value = 0.8 * weather.fog;
    this.haze.density = MathUtils.lerp(this.outlook.hazeDensity, FOG_DENSITY, weather.fog);
    this.clouds.rotation.y = -weather.drift.x * CLOUD_RADIANS_PER_METRE;

    const sunshine = (1 - SUN_LOST_TO_CLOUD * weather.overcast) * (1 - 0.3 * gloom);
    this.sun.intensity = SUN_INTENSITY * sunshine;
    this.ambient.intensity = SKY_INTENSITY * (1 + SKY_GAINED_FROM_CLOUD * weather.overcast);
    this.sun.position.copy(daylight.towardsSun).multiplyScalar(22).add(this.focus);
    this.sizeShadows(quality.shadowMapSize);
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
    const values = Object.entries({
      ...tints,
      towardsSun,
      towardsMoon: this.towardsMoon,
      drift: this.weather.drift,
    });
    const uniforms = Object.fromEntries(values.map(([name, value]) => [name, { value }]));
    return new ShaderMaterial({
      uniforms: { ...uniforms, ...this.levels },
      vertexShader,
      fragmentShader: billows + skyShader,
      ...(forClouds ? { defines: { CLOUD: true }, vertexColors: true } : { side: BackSide }),
    });
  }
}
