// The things that the keeper has bought and put up, and the chew toy.

import { MathUtils, type Object3D } from "three";
import type { Pet, PetItem } from "../../protocol.gen";
import { catalog } from "../../state/game";
import { closing } from "../easing";
import { named } from "../outdoors/scenery";
import type { Frame } from "../stage/habitat";

const DECORATIONS: PetItem[] = ["rope", "bells", "mirror", "ferns", "bath"];
/** The needle turns this far from upright at either end of the comfortable range. */
const COMFORT_RADIANS = 0.66;
const NEEDLE_STOP_RADIANS = 2;
const TOY_LAG_SECONDS = 0.7;

export class Furnishings {
  private readonly decorations: Map<PetItem, Object3D>;
  private readonly thermostat: Object3D;
  private readonly needle: Object3D;
  private readonly toy: Object3D;
  private toyEnergy = 0;

  constructor(model: Object3D) {
    this.decorations = new Map(DECORATIONS.map((item) => [item, named(model, item)]));
    this.thermostat = named(model, "thermostat");
    this.needle = named(model, "needle");
    this.toy = named(model, "toy");
    this.toy.rotation.reorder("YXZ");
  }

  update(frame: Frame, time: number, pet: Pet | undefined, chewed: boolean): void {
    for (const [item, part] of this.decorations) {
      part.visible = pet?.in_use.includes(item) ?? false;
    }
    this.showThermostat(pet);

    const share = closing(frame.seconds, TOY_LAG_SECONDS);
    this.toyEnergy = MathUtils.lerp(this.toyEnergy, Number(chewed), share);
    const sway = 0.1 * this.toyEnergy + (frame.calm ? 0 : 0.012);
    this.toy.rotation.x = -sway * Math.sin(time * 3.5) * 0.6;
    this.toy.rotation.z = sway * Math.sin(time * 4.1);
  }

  private showThermostat(pet: Pet | undefined): void {
    const facts = catalog.value?.pets.macaw;
    this.thermostat.visible = this.needle.visible = pet?.owned.includes("thermostat") ?? false;
    if (pet && facts) {
      const { comfortable_from_c: cool, comfortable_to_c: warm } = facts;
      const turn = MathUtils.mapLinear(pet.temperature_c, cool, warm, 1, -1) * COMFORT_RADIANS;
      this.needle.rotation.z = MathUtils.clamp(turn, -NEEDLE_STOP_RADIANS, NEEDLE_STOP_RADIANS);
    }
  }
}
