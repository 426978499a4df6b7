// The camera's places on and over the rooftop.

import { Box3, MathUtils, Vector3 } from "three";
import { type Frame, framing, narrowness, type Shot } from "../stage/habitat";
import type { Actor } from "./actor";
import type { NestBox } from "./nest-box";

/** Written anew for each frame. */
const target = new Vector3();
const bounds = new Box3();

/** With so few birds the camera stands nearest, and with so many it shows the whole terrace. */
const SMALL_FLOCK = 7;
const LARGE_FLOCK = 26;

/** A `grand` loft has monuments above or beside it. */
export function loftShot(frame: Frame, grand: boolean, birds: number): Shot {
  const narrow = narrowness(frame);
  const crowd = MathUtils.smoothstep(birds, SMALL_FLOCK, LARGE_FLOCK);
  const headroom = grand ? MathUtils.lerp(1.1, 1.4, narrow) : 0;
  const elbowRoom = grand ? 0.7 * narrow : 0;
  const x = MathUtils.lerp(0.18, -0.45, narrow) + 0.6 * elbowRoom;
  const y = MathUtils.lerp(1.08, 0.95, narrow) + 0.55 * headroom - 0.15 * crowd;
  const height = MathUtils.lerp(4.2, 3.5, narrow) + headroom + 0.7 * crowd;
  const width = 3.7 + elbowRoom + 0.8 * crowd;
  return framing("loft", target.set(x, y, -0.1), 0.12, 0.11 + 0.1 * crowd, width, height);
}

/** From a little above, to see into the bowls of these boxes. */
export function nestShot(boxes: Vector3[]): Shot {
  bounds.setFromPoints(boxes).getCenter(target);
  target.x += 0.1;
  target.y += 0.2;
  return framing("nests", target, -0.08, 0.26, bounds.max.x - bounds.min.x + 0.95, 1.3);
}

/** Close on the eggs, and back to the whole family once both chicks are out. */
export function hatchingShot(box: NestBox): Shot {
  const out = box.emerged(1);
  target.set(0.1 * out, 0.2, 0).add(box.position);
  return framing("nests", target, -0.08, 0.26, 0.6 + 0.3 * out, 0.72 + 0.4 * out);
}

/** Follows the basket up, but not away. */
export function basketShot(basket: Vector3): Shot {
  target.set(0.3, 1.5 + 0.7 * Math.min(basket.y, 5), 0.4);
  return framing("basket", target, 0.1, 0.1, 3.6, 5);
}

export function closeUp(bird: Actor, frame: Frame): Shot {
  // A calm camera stays put while the bird struts about.
  const feet = (frame.calm && bird.spot?.position) || bird.body.position;
  target.set(0, 0.35, 0).add(feet);
  // From the middle of the terrace's front, so that no wall comes between.
  const yaw = MathUtils.clamp(0.15 - feet.x * 0.12, -0.5, 0.5);
  // From higher over a bird on the deck, to see past the parapet and the other birds.
  const pitch = MathUtils.lerp(0.42, 0.1, MathUtils.smoothstep(feet.y, 0, 0.9));
  const height = MathUtils.lerp(1.9, 1.4, narrowness(frame));
  return framing("close-up", target, yaw, pitch, 1.7, height);
}

/** A narrow window cannot hold the whole circuit, so there the camera pans after the flock. */
export function outsideShot(birds: Actor[], frame: Frame): Shot {
  const narrow = narrowness(frame);
  let flying = 0;
  let across = 0;
  for (const { body, airborne } of birds) {
    if (airborne) {
      flying++;
      across += MathUtils.clamp(body.position.x + 0.45 * body.velocity.x, -8, 8);
    }
  }
  const pan = frame.calm || flying === 0 ? 0 : MathUtils.lerp(0.2, 0.85, narrow) / flying;
  target.set(pan * across, MathUtils.lerp(4.1, flying > 0 ? 5.6 : 3, narrow), 0);
  // From below, so that the flock shows against the sky and not the mountains.
  const pitch = flying > 0 ? MathUtils.lerp(-0.05, -0.13, narrow) : 0.03;
  return framing("outside", target, 0.12, pitch, 9, MathUtils.lerp(11.6, 9.6, narrow));
}

export function hawkShot(focus: Vector3, frame: Frame): Shot {
  const height = MathUtils.lerp(10.5, 9, narrowness(frame));
  return framing("hawk", target.set(-0.5, 8, 0).lerp(focus, 0.55), 0.1, -0.05, 9, height);
}

/** Side on to the bird's walk, or more along it where the window is narrow. */
export function trapShot(trap: Vector3, frame: Frame): Shot {
  const narrow = narrowness(frame);
  target.set(-0.35, 0.78, 0.66).add(trap);
  return framing("trap", target, MathUtils.lerp(0.72, 0.55, narrow), 0.14 + 0.1 * narrow, 3.3, 1.9);
}

/** The Trap, and the frightened stray up on the chimney behind it. */
export function chimneyShot(trap: Vector3): Shot {
  return framing("chimney", target.set(0, 1.05, -0.7).add(trap), 0.3, 0.14, 2.6, 3.2);
}
