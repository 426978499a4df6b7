// The hall, the town beyond it, and the light and air of the pet's hour and climate.

import {
  Color,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  PointLight,
  Scene,
  SphereGeometry,
  Vector3,
} from "three";
import type { Pet } from "../../protocol.gen";
import { closing } from "../easing";
import type { Motes } from "../effects/motes";
import { halos, mist } from "../effects/swarms";
import { Finishes } from "../outdoors/finishes";
import { PET_HOURS, petDayProgress } from "../outdoors/hours";
import { joined, meshesOf, named } from "../outdoors/scenery";
import { Sky } from "../outdoors/sky";
import type { Frame } from "../stage/habitat";

const OUTLOOK = { hours: PET_HOURS, shadowReach: 3.6, hazeDensity: 0.011 };
/** The aviary looks out on another quarter of the town than the loft does. */
const TOWN_YAW = -0.55;
const SWITCH_LAG_SECONDS = 0.5;
const COLD_BULB = new Color(0xd8cdb8);
const HOT_BULB = new Color(0xffb060);
/** One light before the perches stands for all the night's lamps. */
const LAMPLIGHT_AT = new Vector3(-0.5, 2.1, 1.2);
const LAMPLIGHT_INTENSITY = 5.5;
const HEAT_INTENSITY = 1.5;

export class Setting {
  readonly scene = new Scene();
  private readonly finishes = new Finishes();
  private readonly sky: Sky;
  private readonly lamplight = new PointLight(0xffc27a, 0, 7, 1.5);
  private readonly heat = new PointLight(0xff6a28, 0, 2.5, 1.2);
  private readonly bulb = new MeshBasicMaterial();
  private readonly stainedGlass = new MeshBasicMaterial({ vertexColors: true });
  private readonly heatHalo: Motes;
  private readonly lampHalos: Motes;
  private readonly mists: Motes[];
  private readonly running = { lamp: 0, mister: 0 };

  constructor(models: { aviary: Object3D; town: Object3D; clouds: Object3D }) {
    const { aviary } = models;
    const town = joined(models.town);
    town.rotation.y = TOWN_YAW;
    town.position.y = -4.5;
    this.finishes.dressFar(town);
    this.finishes.dressNear(aviary);
    for (const panes of meshesOf(named(aviary, "fanlights"))) {
      panes.material = this.stainedGlass;
    }
    this.sky = new Sky(this.scene, models.clouds, OUTLOOK);

    const bulb = new Mesh(new SphereGeometry(0.05, 12, 8), this.bulb);
    bulb.position.copy(named(aviary, "heat_lamp").position);
    this.heat.position.set(0, -0.1, 0.25).add(bulb.position);
    this.heatHalo = halos([new Vector3(0, -0.1, 0.12).add(bulb.position)], 0.8, 0xff6a28);
    this.lamplight.position.copy(LAMPLIGHT_AT);
    const lamps = aviary.children.filter((child) => child.name.startsWith("lamp_"));
    this.lampHalos = halos(
      lamps.map((lamp) => lamp.position),
      0.45,
    );
    const nozzle = new Vector3(0, -0.06, 0).add(named(aviary, "nozzle").position);
    this.mists = [mist(nozzle, 0.3, 0.6), mist(nozzle, 0.55, 1), mist(nozzle, 0.8, 1.5)];
    this.scene.add(aviary, town, bulb, this.heat, this.lamplight);
    this.scene.add(
      this.heatHalo.object,
      this.lampHalos.object,
      ...this.mists.map((spray) => spray.object),
    );
  }

  update(frame: Frame, time: number, pet: Pet | undefined): void {
    this.sky.update(frame, petDayProgress(pet?.minute), 0);
    const { lamps, night } = this.sky.daylight;
    this.finishes.lightLamps(lamps);
    this.lamplight.intensity = LAMPLIGHT_INTENSITY * lamps;
    this.stainedGlass.color.setScalar(1 - 0.75 * night);
    this.lampHalos.show(0, lamps);

    const { running } = this;
    const share = closing(frame.seconds, SWITCH_LAG_SECONDS);
    for (const appliance of ["lamp", "mister"] as const) {
      const goal = Number(pet?.appliance === appliance);
      running[appliance] = MathUtils.lerp(running[appliance], goal, share);
    }
    this.heat.intensity = HEAT_INTENSITY * running.lamp;
    this.bulb.color.lerpColors(COLD_BULB, HOT_BULB, running.lamp);
    this.heatHalo.show(0, running.lamp);
    for (const spray of this.mists) {
      spray.show(frame.calm ? 0 : time, running.mister);
    }
  }
}
