// The places where birds stand, and who has which.

import { MathUtils, type Object3D, Vector3 } from "three";
import type { Id } from "../../../../protocol.gen";
import { buildOf } from "../../../birds/build";
import type { Appearance } from "../../../birds/figure";
import { markers } from "../../../core/model-parts";

export interface Spot {
  readonly position: Vector3;
  /** A bird may stroll so far each way from it. */
  readonly roam: Vector3;
  /** Spots with the same number, other than 0, are joined by a clear walk. */
  readonly walkway: number;
  /** There is no bare floor around it. */
  readonly cramped?: boolean;
  /** A wall is so close that a bird cannot turn side on, and a fan or a tall bird does not fit. */
  readonly walled?: boolean;
  /** Lower ranks are the better seen, and fill first. */
  readonly rank?: number;
}

/** Reads one of the model's markers. */
export function spotAt({ position, userData }: Object3D): Spot {
  const roam = new Vector3(userData.roam_x ?? 0, 0, userData.roam_z ?? 0);
  const { walkway = 0, walled, rank } = userData;
  return { position, roam, walkway, walled: Boolean(walled), rank };
}

/** A bird chooses among so many of the best free spots, so a small flock stays in plain view. */
const CHOICE = 5;
/** Degrees. A bird that stands this upright would have its head in the shelf above. */
const TOO_UPRIGHT = 18;

function outgrowsBox(bird: Appearance): boolean {
  const { wears = [], carriage } = buildOf(bird);
  return wears.includes("fan") || -(carriage?.body?.pitch ?? 0) >= TOO_UPRIGHT;
}

export class Perches {
  /** Each with the number of the nest box that takes its place, if one does. */
  private readonly fixed: { spot: Spot; nestBox: number }[];
  private nestBoxes = 0;
  private added: Spot[] = [];
  private spots: Spot[] = [];
  private readonly taken = new Map<Id, Spot>();

  constructor(model: Object3D) {
    this.fixed = markers(model, "spot_").map((marker) => ({
      spot: spotAt(marker),
      nestBox: marker.userData.nest_box || Number.POSITIVE_INFINITY,
    }));
  }

  /** Nest boxes take spots away, and decorations add some. A bird that loses its own moves. */
  furnish(nestBoxes: number, added: Spot[]): void {
    if (nestBoxes === this.nestBoxes && added === this.added) {
      return;
    }
    this.nestBoxes = nestBoxes;
    this.added = added;
    const left = this.fixed.filter(({ nestBox }) => nestBox > nestBoxes);
    this.spots = [...added, ...left.map(({ spot }) => spot)];
    this.spots.sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
    for (const [bird, spot] of this.taken) {
      if (!this.spots.includes(spot)) {
        this.leave(bird);
      }
    }
  }

  of(bird: Appearance): Spot {
    return this.taken.get(bird.id) ?? this.move(bird);
  }

  /** Gives the bird a spot that nobody has, and that has room for it. */
  move(bird: Appearance): Spot {
    const needsRoom = outgrowsBox(bird);
    const occupied = new Set(this.taken.values());
    const free = this.spots.filter((spot) => !occupied.has(spot) && !(needsRoom && spot.walled));
    const choices = free.length > 0 ? free.slice(0, CHOICE) : this.spots;
    const spot = choices[MathUtils.randInt(0, choices.length - 1)] as Spot;
    this.taken.set(bird.id, spot);
    return spot;
  }

  leave(bird: Id): void {
    this.taken.delete(bird);
  }
}
