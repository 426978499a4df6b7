// What a bird does while nothing dramatic is going on: it perches, or flies with the flock.

import { MathUtils } from "three";
import type { Id } from "../../../protocol.gen";
import { catalog } from "../../../state/game";
import { selectedBird } from "../../../state/view";
import type { Actor, Order } from "./pigeon/actor";
import { freeFlight, isPassing } from "./pigeon/flight-paths";
import type { FlightPath } from "./pigeon/flying";
import type { Perches, Spot } from "./pigeon/spots";

/** On average, for each bird. */
const SECONDS_BETWEEN_MOVES = 28;
/** On average, while a roller passes the keeper, which it does for about a second in each lap. */
const SECONDS_BETWEEN_TUMBLES = 0.7;

export class Routine {
  private readonly flock = new Map<Id, { place: number; course: FlightPath }>();

  /** Written anew for each bird, which acts on it at once. */
  private readonly perching = {} as { spot: Spot };

  constructor(private readonly perches: Perches) {}

  /** `liveliness` is the seconds just passed, or 0 to keep the bird from any whim. */
  atHome(actor: Actor, liveliness: number): Order {
    const { appearance } = actor;
    const { id } = appearance;
    this.flock.delete(id);
    const free = !actor.airborne && id !== selectedBird.value;
    const moves = free && Math.random() < liveliness / SECONDS_BETWEEN_MOVES;
    this.perching.spot = moves ? this.perches.move(appearance) : this.perches.of(appearance);
    return this.perching;
  }

  outside(actor: Actor, time: number, liveliness: number): Order {
    const { id } = actor.appearance;
    const breed = catalog.value?.breeds[actor.appearance.breed];
    let flight = this.flock.get(id);
    if (!flight) {
      const place = this.freePlace();
      flight = { place, course: freeFlight(breed, place, time + MathUtils.randFloatSpread(2)) };
      this.flock.set(id, flight);
      this.perches.leave(id);
    }
    const showsOff = breed?.roles.includes("roller") && isPassing(actor.body.position);
    if (showsOff && Math.random() < liveliness / SECONDS_BETWEEN_TUMBLES) {
      actor.tumble();
    }
    return flight;
  }

  forget(id: Id): void {
    this.flock.delete(id);
    this.perches.leave(id);
  }

  private freePlace(): number {
    const taken = new Set([...this.flock.values()].map((flight) => flight.place));
    let place = 0;
    while (taken.has(place)) {
      place++;
    }
    return place;
  }
}
