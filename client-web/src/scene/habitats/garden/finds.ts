// What the hedgehog has found: on its back as it comes home, then in the basket and on the shelf.

import { Group, type Object3D, Vector3 } from "three";
import type { Find } from "../../../protocol.gen";
import type { ShownPet } from "../../../state/pets";
import { TURN } from "../../core/easing";
import { named } from "../../core/model-parts";

const FINDS: Find[] = [
  "leaf",
  "acorn",
  "pinecone",
  "feather",
  "snail_shell",
  "marble",
  "old_key",
  "locket",
];
const MOST_IN_A_PILE = 6;
const CARRYING_SECONDS = 12;
/** Finds lean out from a point this far below the top of the pile, and this far at the most. */
const PILE_RADIUS = 0.06;
const LEAN_RADIANS = 0.62;

/** A posy of finds. They share the geometry of those on the shelf, so nothing needs freeing. */
class Pile {
  readonly object = new Group();
  private held = "";

  constructor(private readonly things: Object3D) {}

  hold(finds: Find[]): void {
    if (finds.join() === this.held) {
      return;
    }
    this.held = finds.join();
    this.object.clear();
    finds.slice(-MOST_IN_A_PILE).forEach((find, index, shown) => {
      const copy = named(this.things, find).clone();
      const bearing = (TURN * index) / shown.length;
      const lean = LEAN_RADIANS * Math.sqrt((shown.length - 1) / MOST_IN_A_PILE);
      copy.visible = true;
      copy.position.setFromSphericalCoords(PILE_RADIUS, lean, bearing).y -= PILE_RADIUS;
      copy.quaternion.setFromUnitVectors(
        new Vector3(0, 1, 0),
        new Vector3().setFromSphericalCoords(1, lean, bearing),
      );
      this.object.add(copy.rotateY(0.8));
    });
  }
}

export class Finds {
  /** To be put on the hedgehog's back. */
  readonly load: Pile;
  readonly basket: Pile;
  private carryingFor = 0;

  constructor(private readonly things: Object3D) {
    this.load = new Pile(things);
    this.basket = new Pile(things);
    this.basket.object.position.copy(named(things, "basket").position);
  }

  update(pet: ShownPet | undefined, seconds: number): void {
    const { haul = [], collection = [], basket_coins: coins = 0 } = pet?.foraging ?? {};
    const doing = pet?.task.doing;
    this.carryingFor = doing === "exploring" ? CARRYING_SECONDS : this.carryingFor - seconds;
    const carried = this.carryingFor > 0 && doing !== "sleeping" ? haul : [];
    this.load.hold(carried);
    // The server keeps only the basket's worth. The last haul, or a leaf, stands for what is in it.
    const unsold: Find[] = haul.length > 0 ? haul : ["leaf"];
    this.basket.hold(coins > 0 && carried.length === 0 ? unsold : []);
    for (const find of FINDS) {
      named(this.things, find).visible = collection.includes(find);
    }
  }
}
