// How well the aviary is kept: the food in the bowls, the water, and the litter on the floor.

import {
  CircleGeometry,
  Color,
  Group,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
  Vector3,
} from "three";
import { catalog } from "../../../state/game";
import type { ShownPet } from "../../../state/pets";
import { GOLDEN_ANGLE, TURN } from "../../core/easing";
import { InstancePile } from "../../core/instances";
import { named } from "../../core/model-parts";
import { seededRandom } from "../../core/random";
import type { MacawCoat } from "../../pets/macaw";
import { FOODS } from "./routine";

const PIECES_IN_FULL_BOWL = 26;
const FRESH_WATER = new Color(0x5cc8f0);
const STALE_WATER = new Color(0x8c8a48);
/** Above this score, the floor is spotless and the water clear. */
const SPOTLESS = 90;
const FEATHER_COLOURS: Record<MacawCoat, number[]> = {
  blue_and_gold: [0x1a96dc, 0xffc41e],
  scarlet: [0xe8261c, 0x1a6cd0, 0xe8261c, 0xffc41e],
};

/** From the bottom of a bowl to a mound above its rim. */
function heap(bowl: Vector3): Vector3[] {
  return Array.from({ length: PIECES_IN_FULL_BOWL }, (_, index) => {
    const height = index / PIECES_IN_FULL_BOWL;
    const radius =
      0.066 * Math.sin(Math.PI * (0.12 + 0.88 * height)) * Math.sqrt(seededRandom(index, 1));
    const offset = new Vector3().setFromCylindricalCoords(radius, index * GOLDEN_ANGLE, 0);
    return offset.setY(0.016 + 0.055 * height).add(bowl);
  });
}

/** On the floor, ever further from below the given points. */
function litter(sources: Vector3[], count: number): Vector3[] {
  return Array.from({ length: count }, (_, index) => {
    const source = sources[index % sources.length] as Vector3;
    const radius = 0.15 + 0.85 * Math.sqrt(index / count);
    const place = new Vector3().setFromCylindricalCoords(
      radius,
      TURN * seededRandom(index, count),
      0,
    );
    return place.add(source).setY(0.0001 * index);
  });
}

/** From 0 while a need is met, to 1 when its score has fallen to nothing. */
function neglect(score = SPOTLESS): number {
  return Math.max(1 - score / SPOTLESS, 0);
}

export class Supplies {
  readonly object = new Group();
  private readonly heaps = new Map<string, InstancePile>();
  private readonly husks: InstancePile;
  private readonly feathers: InstancePile;
  private readonly water = new MeshLambertMaterial();
  private moulted: MacawCoat | undefined;

  constructor(model: Object3D) {
    const at = (name: string) => named(model, name).position;
    for (const food of FOODS) {
      this.heaps.set(food, new InstancePile(named(model, food), heap(at(`bowl_${food}`))));
    }
    const sources = [at("spot_home"), at("spot_fruit"), new Vector3(0.3, 0, -0.6)];
    this.husks = new InstancePile(named(model, "husks"), litter(sources, 70));
    this.feathers = new InstancePile(named(model, "feather"), litter(sources, 20));

    const surface = new Mesh(new CircleGeometry(0.085, 14).rotateX(-TURN / 4), this.water);
    surface.position.copy(at("bowl_water")).y += 0.031;
    const strewings = [...this.heaps.values(), this.husks, this.feathers];
    this.object.add(surface, ...strewings.map((strewing) => strewing.object));
  }

  update(pet: ShownPet | undefined, coat: MacawCoat): void {
    const portionsMax = catalog.value?.pets.macaw.bowl_portions_max ?? 1;
    for (const [food, strewing] of this.heaps) {
      strewing.show((pet?.bowl[food] ?? 0) / portionsMax);
    }
    this.water.color.lerpColors(FRESH_WATER, STALE_WATER, neglect(pet?.needs.water));
    this.husks.show(neglect(pet?.needs.hygiene));
    this.feathers.show(neglect(pet?.needs.hygiene));
    if (coat !== this.moulted) {
      this.moulted = coat;
      this.tintFeathers(FEATHER_COLOURS[coat]);
    }
  }

  private tintFeathers(colours: number[]): void {
    const { object } = this.feathers;
    for (let index = 0; index < object.instanceMatrix.count; index++) {
      object.setColorAt(index, new Color(colours[index % colours.length]));
    }
    if (object.instanceColor) {
      object.instanceColor.needsUpdate = true;
    }
  }
}
