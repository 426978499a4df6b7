// The heat lamp, the mister and the thermostat, which both pets have.

import {
  Color,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  PointLight,
  SphereGeometry,
  Vector3,
} from "three";
import type { Species } from "../../protocol.gen";
import { catalog } from "../../state/game";
import { shownPet } from "../../state/pets";
import { easingFactor } from "../core/easing";
import { named } from "../core/model-parts";
import { halos, mist } from "../effects/particle-kinds";
import type { Particles } from "../effects/particles";
import type { Frame } from "../stage/habitat";

/** In metres, but for the heat, which is in candela. */
export interface Rating {
  bulbRadius: number;
  /** From the bulb to where its light comes from. */
  lightOffset: Vector3;
  heat: number;
  mistReach: number;
  mistFall: number;
}

const SWITCH_LAG_SECONDS = 0.5;
const COLD_BULB = new Color(0xd8cdb8);
const HOT_BULB = new Color(0xffb060);
const HEAT_COLOUR = 0xff6a28;
/** The needle turns this far from upright at either end of the comfortable range. */
const COMFORT_RADIANS = 0.66;
const NEEDLE_STOP_RADIANS = 2;

export class Appliances {
  readonly object = new Group();
  private readonly bulb = new MeshBasicMaterial();
  private readonly light: PointLight;
  private readonly halo: Particles;
  private readonly mist: Particles;
  private readonly thermostat: Object3D;
  private readonly needle: Object3D;
  private readonly running = { lamp: 0, mister: 0 };

  /** The model has the markers "heat_lamp" and "nozzle", and the parts "thermostat" and "needle". */
  constructor(
    private readonly species: Species,
    model: Object3D,
    private readonly rating: Rating,
  ) {
    const bulb = new Mesh(new SphereGeometry(rating.bulbRadius, 12, 8), this.bulb);
    bulb.position.copy(named(model, "heat_lamp").position);
    this.light = new PointLight(HEAT_COLOUR, 0, 50 * rating.bulbRadius, 1.2);
    this.light.position.addVectors(bulb.position, rating.lightOffset);
    const glare = new Vector3().lerpVectors(bulb.position, this.light.position, 0.5);
    this.halo = halos([glare], 16 * rating.bulbRadius, HEAT_COLOUR);
    this.mist = mist(named(model, "nozzle").position, rating.mistReach, rating.mistFall);
    this.thermostat = named(model, "thermostat");
    this.needle = named(model, "needle");
    this.object.add(bulb, this.light, this.halo.object, this.mist.object);
  }

  update(frame: Frame, time: number): void {
    const { running } = this;
    const share = easingFactor(frame.seconds, SWITCH_LAG_SECONDS);
    for (const appliance of ["lamp", "mister"] as const) {
      const goal = Number(shownPet(this.species)?.appliance === appliance);
      running[appliance] = MathUtils.lerp(running[appliance], goal, share);
    }
    this.light.intensity = this.rating.heat * running.lamp;
    this.bulb.color.lerpColors(COLD_BULB, HOT_BULB, running.lamp);
    this.halo.show(0, running.lamp);
    this.mist.show(frame.calm ? 0 : time, running.mister);
    this.showThermostat();
  }

  private showThermostat(): void {
    const pet = shownPet(this.species);
    const facts = catalog.value?.pets[this.species];
    this.thermostat.visible = this.needle.visible = pet?.owned.includes("thermostat") ?? false;
    if (pet && facts) {
      const { comfortable_from_c: cool, comfortable_to_c: warm } = facts;
      const turn = MathUtils.mapLinear(pet.temperature_c, cool, warm, 1, -1) * COMFORT_RADIANS;
      this.needle.rotation.z = MathUtils.clamp(turn, -NEEDLE_STOP_RADIANS, NEEDLE_STOP_RADIANS);
    }
  }
}
