// What goes with a trick: the word that the macaw says, and the sparkle of a performance.

import { Group, type Vector3 } from "three";
import type { Task } from "../../../protocol.gen";
import { TURN } from "../../core/easing";
import { seededRandom } from "../../core/random";
import type { Marked } from "../../effects/marks";
import { Particles } from "../../effects/particles";
import { greetingBalloon } from "../../effects/speech-balloon";
import type { Frame } from "../../stage/habitat";

/** Gold dust that winds up around the stand. */
function sparkle(stand: Vector3): Particles {
  return new Particles({
    count: 48,
    colour: 0xffd25a,
    luminous: true,
    place(particle, index, time) {
      const age = (time * 0.3 + seededRandom(index, 0)) % 1;
      const angle = TURN * (seededRandom(index, 1) + 0.5 * age);
      particle.position
        .setFromCylindricalCoords(0.25 + 0.35 * age, angle, 1.3 * age - 0.6)
        .add(stand);
      particle.size = 0.04 + 0.05 * seededRandom(index, 2);
      particle.opacity = 3 * Math.sin(Math.PI * age);
    },
  });
}

export class TrickEffects {
  readonly object = new Group();
  private readonly greeting = greetingBalloon();
  private readonly sparkle: Particles;

  constructor(stand: Vector3) {
    this.sparkle = sparkle(stand);
    this.object.add(this.greeting.sprite, this.sparkle.object);
  }

  /** Takes the task once the bird has begun it. */
  update(frame: Frame, time: number, task: Task | undefined, bird: Marked): void {
    const speaking = task?.trick === "hello" && task.doing !== "fumbling";
    this.greeting.place(speaking ? bird : undefined, frame);
    this.sparkle.show(frame.calm ? 0 : time, Number(task?.doing === "performing"));
  }
}
