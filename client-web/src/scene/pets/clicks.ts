// Works out what a click in a pet's habitat means.

import type { Ray, Sphere } from "three";
import type { Species } from "../../protocol.gen";
import { game } from "../../state/game";
import { petTouches, standInOf, type Touchable } from "../../state/pets";

export type Touchables = [Touchable, Sphere][];

/** Touches the thing whose middle the ray misses least, of those that it passes through. */
export function touchAlong(
  ray: Ray,
  species: Species,
  things: Touchables,
): (() => void) | undefined {
  const miss = ({ center, radius }: Sphere) => ray.distanceToPoint(center) / radius;
  const [nearest] = things
    .filter(([, bounds]) => miss(bounds) < 1)
    .sort(([, a], [, b]) => miss(a) - miss(b));
  const isOwnPet = game.value?.[species] && !standInOf(species);
  return nearest && isOwnPet ? () => petTouches.tell({ species, what: nearest[0] }) : undefined;
}
