// The places where birds stand, and who has which.

import { MathUtils, type Object3D, Vector3 } from "three";
import type { Id } from "../../protocol.gen";

export interface Spot {
  readonly position: Vector3;
  /** A bird may stroll so far each way from it. */
  readonly roam: Vector3;
  /** Spots with the same number, other than 0, are joined by a clear walk. */
  readonly walkway: number;
}

/** Reads one of the model's markers. */
export function spotAt({ position, userData }: Object3D): Spot {
  const roam = new Vector3(userData.roam_x ?? 0, 0, userData.roam_z ?? 0);
  return { position, roam, walkway: userData.walkway ?? 0 };
}

/** A bird chooses among so many of the best free spots, so a small flock stays in plain view. */
const CHOICE = 5;

export class Perches {
  private readonly spots: Spot[];
  private readonly taken = new Map<Id, Spot>();

  constructor(model: Object3D) {
    const markers = model.children.filter((child) => child.name.startsWith("spot_"));
    this.spots = markers.sort((a, b) => a.name.localeCompare(b.name)).map(spotAt);
  }

  of(bird: Id): Spot {
    return this.taken.get(bird) ?? this.move(bird);
  }

  /** Gives the bird a spot that nobody has. */
  move(bird: Id): Spot {
    const occupied = new Set(this.taken.values());
    const free = this.spots.filter((spot) => !occupied.has(spot));
    const choices = free.length > 0 ? free.slice(0, CHOICE) : this.spots;
    const spot = choices[MathUtils.randInt(0, choices.length - 1)] as Spot;
    this.taken.set(bird, spot);
    return spot;
  }

  leave(bird: Id): void {
    this.taken.delete(bird);
  }
}
