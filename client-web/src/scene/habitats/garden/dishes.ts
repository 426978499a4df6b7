// Shows what is in the food dish, and how much water is left.

import { Group, type InstancedMesh, MathUtils, type Object3D, Vector3 } from "three";
import type { Food } from "../../../protocol.gen";
import { catalog } from "../../../state/game";
import type { ShownPet } from "../../../state/pets";
import { GOLDEN_ANGLE } from "../../core/easing";
import { instancesOf, setPlaces } from "../../core/instances";
import { named } from "../../core/model-parts";

const FOODS: Food[] = ["apple", "mealworms", "beetles", "raspberries"];
const MORSELS_A_PORTION = 3;
const MOST_OF_A_FOOD = 12;
const MORSELS_A_LAYER = 11;
const LAYER_METRES = 0.011;
const HEAP_RADIUS = 0.048;
/** The dish is this deep, and at its floor this share as wide as at its brim. */
const WATER_METRES = 0.014;
const FLOOR_SHARE = 0.6;

/** The heap grows outwards from the middle, and then in ever narrower layers. */
function placeInHeap(index: number): Vector3 {
  const layer = Math.floor(index / MORSELS_A_LAYER);
  const out = Math.sqrt(((index % MORSELS_A_LAYER) + 0.3) / MORSELS_A_LAYER);
  const radius = (HEAP_RADIUS * out) / (1 + 0.15 * layer);
  const height = LAYER_METRES * (0.5 + layer);
  return new Vector3().setFromCylindricalCoords(radius, index * GOLDEN_ANGLE, height);
}

export class Dishes {
  readonly object = new Group();
  readonly bowl: Vector3;
  readonly brim: Vector3;
  private readonly water: Object3D;
  private readonly morsels: InstancedMesh[];
  private served: ShownPet["bowl"] | undefined;

  constructor(things: Object3D) {
    this.bowl = named(things, "bowl").position;
    this.water = named(things, "water");
    this.brim = this.water.position.clone();
    this.morsels = FOODS.map((food) => instancesOf(named(things, food), MOST_OF_A_FOOD));
    this.object.add(...this.morsels);
  }

  update(pet: ShownPet | undefined): void {
    if (pet?.bowl !== this.served) {
      this.served = pet?.bowl;
      this.serve(pet?.bowl ?? {});
    }
    const full = (pet?.dish_ml ?? 0) / (catalog.value?.pets.dish_max_ml ?? 1);
    this.water.visible = full > 0;
    this.water.position.y = this.brim.y - WATER_METRES * (1 - full);
    this.water.scale.setScalar(MathUtils.lerp(FLOOR_SHARE, 1, full));
  }

  /** The foods take turns, so that none is buried under the others. */
  private serve(bowl: ShownPet["bowl"]): void {
    const counts = FOODS.map((food) => Math.ceil((bowl[food] ?? 0) * MORSELS_A_PORTION));
    const places = FOODS.map((): Vector3[] => []);
    let heaped = 0;
    for (let round = MOST_OF_A_FOOD; round > 0; round--) {
      counts.forEach((count, food) => {
        if (count >= round) {
          places[food]?.push(placeInHeap(heaped++).add(this.bowl));
        }
      });
    }
    this.morsels.forEach((morsels, food) => {
      setPlaces(morsels, places[food] ?? []);
    });
  }
}
