// The paths that birds follow in the air. All circle the same way, so that one leads into another.

import { MathUtils, Vector3 } from "three";
import type { Breed } from "../../../../protocol.gen";
import { GOLDEN_ANGLE, TURN } from "../../../core/easing";
import type { FlightPath } from "./flying";

export const FLOCK_CENTRE = new Vector3(0, 6.3, -1.6);
/** Where new birds come from. */
export const AFAR = new Vector3(-24, 10, -22);

/** Somewhere high over the town, from where a bird that knows its way drops home. */
export function overhead(): Vector3 {
  const height = MathUtils.randFloat(6, 11);
  return new Vector3(MathUtils.randFloatSpread(12), height, MathUtils.randFloat(-3, 1));
}

const RADIANS_PER_SECOND = 0.8;
const CLIMB_SECONDS = 56;
/** From the flock to the top of a high flyer's climb. */
const HIGHEST = new Vector3(-3, 16, -52);

/** A point on the flock's wandering ring, or so many metres outside, above and behind it. */
function wheel(time: number, out: number, up: number, behind: number, into: Vector3): Vector3 {
  const radius = 4.8 + 0.8 * Math.sin(time * 0.23);
  const angle = time * RADIANS_PER_SECOND - behind / radius;
  const swoop = 0.7 * Math.sin(angle * 0.6) - 0.7 * Math.cos(angle);
  return into
    .set(
      (radius + out) * Math.sin(angle) + 1.2 * Math.sin(time * 0.13),
      up + swoop,
      (radius + out) * Math.cos(angle),
    )
    .add(FLOCK_CENTRE);
}

/** Places fill outwards from the middle of the flock. Each bird drifts a little about its own. */
function inFormation(place: number): FlightPath {
  const reach = 0.9 * (place + 0.5) ** 0.4;
  const angle = place * GOLDEN_ANGLE;
  const layer = Math.sin(place * 1.7) * Math.min(0.5 + reach * 0.3, 1.5);
  return (time, into) => {
    const drift = 0.25 * Math.sin(time * 0.9 + angle);
    // The flock breathes: it draws out into a string, and then bunches again.
    const stretch = 1.7 + 0.5 * Math.sin(time * 0.31);
    const behind = stretch * reach * Math.sin(angle);
    return wheel(time, 0.7 * reach * Math.cos(angle), layer + drift, behind, into);
  };
}

/** Leaves the flock by spells, to climb away over the town until it is a speck. */
function highFlying(place: number, since: number): FlightPath {
  const formation = inFormation(place);
  return (time, into) => {
    const climb = MathUtils.smoothstep(-Math.cos(((time - since) / CLIMB_SECONDS) * TURN), -0.3, 1);
    return formation(time, into).addScaledVector(HIGHEST, climb);
  };
}

function fluttering(place: number): FlightPath {
  return (time, into) => {
    const angle = time * RADIANS_PER_SECOND - place * 0.62;
    const radius = 3.2 + 0.7 * Math.sin(place * GOLDEN_ANGLE);
    const height = 5.1 + 0.5 * Math.sin(place * 1.7) + 0.25 * Math.sin(time * 2.1 + place);
    return into.set(radius * Math.sin(angle), height, 1 + radius * Math.cos(angle));
  };
}

/** The course of a bird released at the given time. */
export function freeFlight(breed: Breed | undefined, place: number, since: number): FlightPath {
  if (breed?.class === "fancy") {
    return fluttering(place);
  }
  return breed?.roles.includes("high_flyer") ? highFlying(place, since) : inFormation(place);
}

/** On the near side of the ring and coming up to its middle, where a bird is best seen. */
export function isPassing({ x, z }: Vector3): boolean {
  return z > 0 && x > -2.8 && x < 0.7;
}

export const atFlockEdge: FlightPath = (time, into) => wheel(time, 1.8, -0.6, 3.5, into);

export const farAway: FlightPath = (_, into) => into.set(90, 22, -70);

/** Winds in and down from where the bird is, to a tight ring over the terrace. */
export function homeward(from: Vector3, since: number): FlightPath {
  const start = new Vector3(from.x, from.y, from.z - 1);
  const startAngle = Math.atan2(start.x, start.z);
  const startRadius = Math.min(Math.hypot(start.x, start.z), 8);
  return (time, into) => {
    const wound = MathUtils.smoothstep(time - since, 0, 3.5);
    const radius = MathUtils.lerp(startRadius, 3, wound);
    const angle = startAngle + (time - since) * 1.25;
    const height = MathUtils.lerp(MathUtils.clamp(start.y, 4, 9), 4, wound);
    return into.set(radius * Math.sin(angle), height, 1 + radius * Math.cos(angle));
  };
}
