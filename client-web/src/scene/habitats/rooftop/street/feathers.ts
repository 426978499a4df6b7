// The down that flies when two flocks meet.

import { mixMoment, PASS_DECIDED_AFTER, passStartsAt } from "../../../../state/street/mix-timeline";
import { TURN } from "../../../core/easing";
import { seededRandom } from "../../../core/random";
import { Particles } from "../../../effects/particles";
import { ARENA } from "./mix-paths";

const FALLING_SECONDS = 1.8;

export class Feathers {
  private readonly particles = new Particles({
    count: 60,
    colour: 0xffffff,
    luminous: false,
    place(particle, index, age) {
      const reach = (0.8 + 2.4 * seededRandom(index, 0)) * (1 - Math.exp(-5 * age));
      const tilt = Math.acos(2 * seededRandom(index, 1) - 1);
      particle.position.setFromSphericalCoords(reach, tilt, TURN * seededRandom(index, 2));
      particle.position.add(ARENA).y += 0.4 - 0.4 * age * age;
      particle.position.x += 0.12 * Math.sin(6 * age + index);
      particle.size = 0.14 + 0.14 * seededRandom(index, 3);
      particle.opacity = 6;
    },
  });
  readonly object = this.particles.object;

  /** Takes the seconds into a replay. */
  show(seconds: number): void {
    const { decided } = mixMoment(seconds);
    const age = seconds - passStartsAt(decided - 1) - PASS_DECIDED_AFTER;
    this.particles.show(age, decided > 0 ? 1 - age / FALLING_SECONDS : 0);
  }
}
