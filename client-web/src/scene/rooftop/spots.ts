// The places where birds stand, and who has which.

import { MathUtils, type Object3D, Vector3 } from "three";
import type { Id } from "../../protocol.gen";
import { markers } from "../outdoors/scenery";

export interface Spot {
  readonly position: Vector3;
  /** A bird may stroll so far each way from it. */
  readonly roam: Vector3;
  /** Spots with the same number, other than 0, are joined by a clear walk. */
  readonly walkway: number;
  /** There is no bare floor around it. */
  readonly cramped?: boolean;
}

/** Reads one of the model's markers. */
export function spotAt({ position, userData }: Object3D): Spot {
  const roam = new Vector3(userData.roam_x ?? 0, 0, userData.roam_z ?? 0);
  return { position, roam, walkway: userData.walkway ?? 0 };
}

/** A bird chooses among so many of the best free spots, so a small flock stays in plain view. */
const CHOICE = 5;
/** So many spots by the trough and the boxes come first, or a small flock would leave them bare. */
const BEFORE_FAVOURITES = 6;

export class Perches {
  /** Each with the number of the nest box that takes its place, if one does. */
  private readonly fixed: { spot: Spot; nestBox: number }[];
  private nestBoxes = 0;
  private favourites: Spot[] = [];
  private spots: Spot[] = [];
  private readonly taken = new Map<Id, Spot>();

  constructor(model: Object3D) {
    this.fixed = markers(model, "spot_").map((marker) => ({
      spot: spotAt(marker),
      nestBox: marker.userData.nest_box || Number.POSITIVE_INFINITY,
    }));
  }

  /** Nest boxes take spots away, and decorations add favourites. A bird that loses its own moves. */
  furnish(nestBoxes: number, favourites: Spot[]): void {
    if (nestBoxes === this.nestBoxes && favourites === this.favourites) {
      return;
    }
    this.nestBoxes = nestBoxes;
    this.favourites = favourites;
    const left = this.fixed.filter(({ nestBox }) => nestBox > nestBoxes);
    this.spots = left.map(({ spot }) => spot);
    this.spots.splice(BEFORE_FAVOURITES, 0, ...favourites);
    for (const [bird, spot] of this.taken) {
      if (!this.spots.includes(spot)) {
        this.leave(bird);
      }
    }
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
