// The decorations that the keeper has put up, and the chew toy.

import { MathUtils, type Object3D } from "three";
import type { PetItem } from "../../../protocol.gen";
import type { ShownPet } from "../../../state/pets";
import { easingFactor } from "../../core/easing";
import { named } from "../../core/model-parts";
import type { Frame } from "../../stage/habitat";

const DECORATIONS: PetItem[] = ["rope", "bells", "mirror", "ferns", "bath"];
const TOY_LAG_SECONDS = 0.7;

export class Furnishings {
  private readonly decorations: Map<PetItem, Object3D>;
  private readonly toy: Object3D;
  private toyEnergy = 0;

  constructor(model: Object3D) {
    this.decorations = new Map(DECORATIONS.map((item) => [item, named(model, item)]));
    this.toy = named(model, "toy");
    this.toy.rotation.reorder("YXZ");
  }

  update(frame: Frame, time: number, pet: ShownPet | undefined, chewed: boolean): void {
    for (const [item, part] of this.decorations) {
      part.visible = pet?.in_use.includes(item) ?? false;
    }

    const share = easingFactor(frame.seconds, TOY_LAG_SECONDS);
    this.toyEnergy = MathUtils.lerp(this.toyEnergy, Number(chewed), share);
    const sway = 0.1 * this.toyEnergy + (frame.calm ? 0 : 0.012);
    this.toy.rotation.x = -sway * Math.sin(time * 3.5) * 0.6;
    this.toy.rotation.z = sway * Math.sin(time * 4.1);
  }
}
