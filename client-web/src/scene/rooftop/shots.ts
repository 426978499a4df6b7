// The camera's places on and over the rooftop.

import { Box3, MathUtils, Vector3 } from "three";
import { type Frame, narrowness, type Shot } from "../stage/habitat";
import type { Actor } from "./actor";

/** A `grand` loft has monuments above or beside it. */
export function loftShot(frame: Frame, grand: boolean): Shot {
  const narrow = narrowness(frame);
  const target = new Vector3(0.05, 1.15, -0.2).lerp(new Vector3(-0.5, 0.72, -0.2), narrow);
  const headroom = grand ? MathUtils.lerp(0.7, 1.4, narrow) : 0;
  const elbowRoom = grand ? 0.7 * narrow : 0;
  target.add(new Vector3(0.6 * elbowRoom, 0.65 * headroom, 0));
  const height = MathUtils.lerp(4.6, 3.7, narrow) + headroom;
  return { name: "loft", target, yaw: 0.16, pitch: 0.16, width: 3.9 + elbowRoom, height };
}

/** From a little above, to see into the bowls of these boxes. */
export function nestShot(boxes: Vector3[]): Shot {
  const bounds = new Box3().setFromPoints(boxes);
  const target = bounds.getCenter(new Vector3()).add(new Vector3(0.1, 0.2, 0));
  const width = bounds.max.x - bounds.min.x + 0.95;
  return { name: "nests", target, yaw: -0.08, pitch: 0.26, width, height: 1.3 };
}

/** Follows the basket up, but not away. */
export function basketShot(basket: Vector3): Shot {
  const target = new Vector3(0.3, 1.5 + 0.7 * Math.min(basket.y, 5), 0.4);
  return { name: "basket", target, yaw: 0.1, pitch: 0.1, width: 3.6, height: 5 };
}

export function closeUp(bird: Actor, frame: Frame): Shot {
  // A calm camera stays put while the bird struts about.
  const feet = (frame.calm && bird.spot?.position) || bird.body.position;
  const target = new Vector3(0, 0.35, 0).add(feet);
  // From the middle of the terrace's front, so that no wall comes between.
  const yaw = MathUtils.clamp(0.15 - feet.x * 0.12, -0.5, 0.5);
  // From higher over a bird on the deck, to see past the parapet and the other birds.
  const pitch = MathUtils.lerp(0.42, 0.1, MathUtils.smoothstep(feet.y, 0, 0.9));
  const height = MathUtils.lerp(1.9, 1.4, narrowness(frame));
  return { name: "close-up", target, yaw, pitch, width: 1.7, height };
}

/** A narrow window cannot hold the whole circuit, so there the camera pans after the flock. */
export function outsideShot(flock: Actor[], frame: Frame): Shot {
  const narrow = narrowness(frame);
  const target = new Vector3(0, MathUtils.lerp(4.3, flock.length > 0 ? 5.9 : 3, narrow), 0);
  if (!frame.calm) {
    const share = MathUtils.lerp(0.12, 0.85, narrow) / flock.length;
    for (const { body } of flock) {
      target.x += share * MathUtils.clamp(body.position.x + 0.45 * body.velocity.x, -8, 8);
    }
  }
  const height = MathUtils.lerp(11.2, 9, narrow);
  return { name: "outside", target, yaw: 0.12, pitch: 0.03, width: 9, height };
}

export function hawkShot(focus: Vector3, frame: Frame): Shot {
  const height = MathUtils.lerp(10.5, 9, narrowness(frame));
  const target = new Vector3(-0.5, 7.4, 0).lerp(focus, 0.55);
  return { name: "hawk", target, yaw: 0.1, pitch: -0.05, width: 9, height };
}

/** Side on to the bird's walk, or more along it where the window is narrow. */
export function trapShot(trap: Vector3, frame: Frame): Shot {
  const target = new Vector3(-0.45, 0.45, 0.82).add(trap);
  const yaw = MathUtils.lerp(0.85, 0.6, narrowness(frame));
  return { name: "trap", target, yaw, pitch: 0.27, width: 3.3, height: 1.9 };
}

/** The Trap, and the frightened stray up on the chimney behind it. */
export function chimneyShot(trap: Vector3): Shot {
  const target = new Vector3(0, 1.05, -0.7).add(trap);
  return { name: "chimney", target, yaw: 0.3, pitch: 0.14, width: 2.6, height: 3.2 };
}
