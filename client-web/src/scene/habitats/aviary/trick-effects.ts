// What goes with a trick: the word that the macaw says, and the sparkle of a performance.

import { Group, type Vector3 } from "three";
import type { Task } from "../../../protocol.gen";
import { TURN } from "../../core/easing";
import { seededRandom } from "../../core/random";
import { drawing, PAPER } from "../../effects/drawings";
import { Mark, type Marked } from "../../effects/marks";
import { Particles } from "../../effects/particles";
import type { Frame } from "../../stage/habitat";

const BALLOON =
  "M26 36H102Q124 36 124 58V74Q124 96 102 96H50L18 120L26 96Q4 96 4 74V58Q4 36 26 36Z";
const BALLOON_PIXELS = 96;

function greeting(): Mark {
  const picture = drawing((pen) => {
    pen.fillStyle = PAPER;
    pen.fill(new Path2D(BALLOON));
    pen.fillStyle = "#bf4d28";
    pen.font = pen.font.replace(/\d+px/, "36px");
    pen.fillText("Hello!", 64, 79, 108);
  });
  const mark = new Mark(picture, BALLOON_PIXELS);
  mark.sprite.center.x = 0;
  return mark;
}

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
  private readonly greeting = greeting();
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
