// The drops that fall from the mister. Its white haze alone would be lost against the windows.

import type { Vector3 } from "three";
import { TURN } from "../../core/easing";
import { lot } from "../../core/random";
import { Motes } from "../../effects/particles";

const REACH = 0.6;
const FALL = 1.3;

export function drizzle(nozzle: Vector3): Motes {
  return new Motes({
    count: 160,
    colour: 0x5cbdf2,
    luminous: false,
    place(mote, index, time) {
      const age = (time * 0.6 + lot(index, 3)) % 1;
      const out = REACH * Math.sqrt(lot(index, 4)) * age ** 0.8;
      mote.position.setFromCylindricalCoords(out, TURN * lot(index, 5), -FALL * age ** 1.4);
      mote.position.add(nozzle);
      mote.size = 0.032;
      mote.opacity = 2.5 * (1 - age);
    },
  });
}
