// The kinds of particles that the habitats have.

import { MathUtils, type Vector3 } from "three";
import { TURN } from "../core/easing";
import { seededRandom } from "../core/random";
import { Particles } from "./particles";

/** A steady glow, so many metres wide, about each lamp. */
export function halos(lamps: Vector3[], size: number, colour = 0xffb454): Particles {
  return new Particles({
    count: lamps.length,
    colour,
    luminous: true,
    place(particle, index) {
      particle.position.copy(lamps[index] as Vector3);
      particle.size = size;
      particle.opacity = 0.7;
    },
  });
}

const SMOKE_PUFFS = 12;

/** Puffs that swell to `width` on their way to the `plume`'s end, which may move with the wind. */
export function smoke(chimney: Vector3, plume: Vector3, width: number): Particles {
  return new Particles({
    count: SMOKE_PUFFS,
    colour: 0xf4f0f4,
    luminous: false,
    place(particle, index, time) {
      const age = (time * 0.12 + index / SMOKE_PUFFS) % 1;
      const blown = (0.6 + 0.6 * seededRandom(index, 0)) * age ** 1.5;
      particle.position.set(plume.x * blown, plume.y * age, plume.z * blown).add(chimney);
      particle.size = width * (0.25 + 0.75 * age);
      particle.opacity = 0.9 * Math.min(10 * age, 1 - age);
    },
  });
}

/** Petals that ride the air's `drift` through a box that stands on the origin. */
export function petals(drift: Vector3, box: Vector3): Particles {
  const wrapped = (metres: number, span: number) => MathUtils.euclideanModulo(metres, span);
  return new Particles({
    count: 70,
    colour: 0xffc4d4,
    luminous: false,
    place(particle, index, time) {
      const carried = 0.3 + 0.25 * seededRandom(index, 3);
      const x = wrapped(box.x * seededRandom(index, 0) + drift.x * carried, box.x) - box.x / 2;
      const z = wrapped(box.z * seededRandom(index, 1) + drift.z * carried, box.z) - box.z / 2;
      const y = box.y * seededRandom(index, 2) ** 2 + 0.3 * (1 + Math.sin(time * 1.7 + index));
      particle.position.set(x, y, z);
      particle.size = 0.05 + 0.02 * Math.sin(time * 9 + index);
      particle.opacity = 6 * Math.min(box.x / 2 - Math.abs(x), box.z / 2 - Math.abs(z), 1);
    },
  });
}

/** Spray that fans out from a nozzle and sinks, by `fall` metres, within `reach` of it. */
export function mist(nozzle: Vector3, reach: number, fall: number): Particles {
  return new Particles({
    count: 120,
    colour: 0xeaf8ff,
    luminous: false,
    place(particle, index, time) {
      const age = (time * 0.45 + seededRandom(index, 0)) % 1;
      const out = reach * (0.3 + 0.7 * seededRandom(index, 1)) * (1 - (1 - age) ** 2);
      const height = fall * (0.9 * age - 1.9 * age * age);
      particle.position
        .setFromCylindricalCoords(out, TURN * seededRandom(index, 2), height)
        .add(nozzle);
      const isDrop = index % 4 > 0;
      particle.size = reach * (isDrop ? 0.05 : 0.15 + 0.6 * age);
      particle.opacity = (isDrop ? 2.5 : 0.5) * Math.min(10 * age, 1 - age);
    },
  });
}

/** They wander and wink within a box, given by its middle and its size. */
export function fireflies(middle: Vector3, size: Vector3, count: number): Particles {
  return new Particles({
    count,
    colour: 0xe6ff7a,
    luminous: true,
    place(particle, index, time) {
      const wander = (axis: number) =>
        0.8 * (seededRandom(index, axis) - 0.5) +
        0.1 * Math.sin(time * (0.15 + 0.3 * seededRandom(index, axis + 3)) + index);
      particle.position.set(wander(0), wander(1), wander(2)).multiply(size).add(middle);
      particle.size = 0.036;
      particle.opacity = 1.8 * MathUtils.smoothstep(Math.sin(time * 1.1 + index * 2.4), -0.7, 0.6);
    },
  });
}
