// The drops that fall from the mister. Its white haze alone would be lost against the windows.

import type { Vector3 } from "three";
import { TURN } from "../../core/easing";
import { seededRandom } from "../../core/random";
import { Particles } from "../../effects/particles";

const REACH = 0.6;
const FALL = 1.3;

export function misterDrops(nozzle: Vector3): Particles {
  return new Particles({
    count: 160,
    colour: 0x5cbdf2,
    luminous: false,
    place(particle, index, time) {
      const age = (time * 0.6 + seededRandom(index, 3)) % 1;
      const out = REACH * Math.sqrt(seededRandom(index, 4)) * age ** 0.8;
      particle.position.setFromCylindricalCoords(
        out,
        TURN * seededRandom(index, 5),
        -FALL * age ** 1.4,
      );
      particle.position.add(nozzle);
      particle.size = 0.032;
      particle.opacity = 2.5 * (1 - age);
    },
  });
}
