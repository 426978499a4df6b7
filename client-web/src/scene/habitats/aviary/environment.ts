// The hall, the town beyond it, and the light of the pet's hour.

import { MathUtils, MeshBasicMaterial, type Object3D, PointLight, Scene, Vector3 } from "three";
import { markers, meshesOf, named } from "../../core/model-parts";
import { halos } from "../../effects/particle-kinds";
import type { Particles } from "../../effects/particles";
import { Finishes } from "../../outdoors/finishes";
import { PET_HOURS, petDayProgress } from "../../outdoors/hours";
import { Sky } from "../../outdoors/sky";
import { Town } from "../../outdoors/town";
import type { Frame } from "../../stage/habitat";

const OUTLOOK = { hours: PET_HOURS, shadowReach: 3.6, hazeDensity: 0.011 };
/** The aviary looks out on another quarter of the town than the loft does. */
const TOWN_YAW = -0.55;
/** One light before the perches stands for all the night's lamps. */
const LAMPLIGHT_AT = new Vector3(-0.5, 2.1, 1.2);
const LAMPLIGHT_INTENSITY = 7.5;

export class Environment {
  readonly scene = new Scene();
  private readonly finishes = new Finishes();
  private readonly sky: Sky;
  private readonly town: Town;
  private readonly lamplight = new PointLight(0xffc27a, 0, 7, 1.5);
  private readonly stainedGlass = new MeshBasicMaterial({ vertexColors: true });
  private readonly lampHalos: Particles;

  constructor(models: { aviary: Object3D; town: Object3D; clouds: Object3D }) {
    const { aviary } = models;
    this.finishes.dress(aviary);
    for (const panes of meshesOf(named(aviary, "fanlights"))) {
      panes.material = this.stainedGlass;
    }
    this.sky = new Sky(this.scene, models.clouds, OUTLOOK);
    this.town = new Town(models.town, this.sky.daylight);
    this.town.object.rotation.y = TOWN_YAW;
    this.town.object.position.y = -4.5;

    this.lamplight.position.copy(LAMPLIGHT_AT);
    const lamps = markers(aviary, "lamp_");
    this.lampHalos = halos(
      lamps.map((lamp) => lamp.position),
      0.45,
    );
    this.scene.add(aviary, this.town.object, this.lamplight, this.lampHalos.object);
  }

  update(frame: Frame, minute: number | undefined): void {
    this.sky.update(frame, petDayProgress(minute));
    const { lamps, night } = this.sky.daylight;
    this.town.update();
    this.finishes.lightLamps(lamps);
    this.lamplight.intensity = LAMPLIGHT_INTENSITY * lamps * MathUtils.lerp(0.5, 1, night);
    this.stainedGlass.color.setScalar(1 - 0.75 * night);
    this.lampHalos.show(0, lamps);
  }
}
