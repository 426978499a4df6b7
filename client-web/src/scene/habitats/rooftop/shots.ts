// The camera's places on and over the rooftop.

import { Box3, MathUtils, Vector3 } from "three";
import { shownLoft } from "../../../state/shown-loft";
import { showingWholeLoft } from "../../../state/view";
import { type Frame, framing, narrowness, type Shot } from "../../stage/habitat";
import type { NestBox } from "./nest-box";
import type { Actor } from "./pigeon/actor";
import { FLOCK_CENTRE } from "./pigeon/flight-paths";

/** Written anew for each frame. */
const target = new Vector3();
const bounds = new Box3();

/** With so few birds the camera stands nearest, and with so many it shows the whole terrace. */
const SMALL_FLOCK = 7;
const LARGE_FLOCK = 26;
/** A high flyer beyond this does not draw the camera after it. */
const FAR_OFF = -12;

interface LoftSights {
  /** It has monuments above or beside it. A phone backs away for them only on request. */
  grand: boolean;
  /** Even a phone should show the gable. */
  gable: boolean;
  birds: number;
}

export function loftShot(frame: Frame, { grand, gable, birds }: LoftSights): Shot {
  const narrow = narrowness(frame);
  const crowd = MathUtils.smoothstep(birds, SMALL_FLOCK, LARGE_FLOCK);
  const monuments = Number(grand) * (showingWholeLoft.value ? 1 : 1 - narrow);
  const headroom = Math.max(monuments * MathUtils.lerp(1.1, 1.6, narrow), gable ? 1.6 * narrow : 0);
  const elbowRoom = monuments * 0.7 * narrow;
  const trapRoom = shownLoft.value?.has_trap ? 1 - narrow : 0;
  const x = MathUtils.lerp(0.1, -0.45, narrow) + 0.6 * elbowRoom + 0.3 * trapRoom;
  const y = MathUtils.lerp(1.08, 0.98, narrow) + 0.42 * headroom + 0.3 * crowd * narrow;
  const height = MathUtils.lerp(4.2, 3.3, narrow) + headroom + 0.25 * crowd;
  const width =
    MathUtils.lerp(3.7, 3.35, narrow) + elbowRoom + Math.max(0.9 * crowd, 1.8 * trapRoom);
  return framing("loft", target.set(x, y, -0.1), 0.12, 0.1 + 0.07 * crowd, width, height);
}

/** From a little above, to see into the bowls of these boxes. */
export function nestShot(boxes: Vector3[]): Shot {
  bounds.setFromPoints(boxes).getCenter(target);
  target.x += 0.1;
  target.y += 0.27;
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

/**
 * The sky while the flock is out. The camera comes down with it, and closes in on the loft. A narrow
 * window cannot hold the whole circuit, so there it pans after the flock.
 */
export function outsideShot(birds: Actor[], released: boolean, frame: Frame): Shot {
  const narrow = narrowness(frame);
  let flying = 0;
  let across = 0;
  let heights = 0;
  for (const { body, airborne } of birds) {
    heights += Math.min(body.position.y, FLOCK_CENTRE.y);
    if (airborne && body.position.z > FAR_OFF) {
      flying++;
      across += MathUtils.clamp(body.position.x + 0.45 * body.velocity.x, -8, 8);
    }
  }
  const stillUp = frame.calm ? 0 : MathUtils.smoothstep(heights / (birds.length || 1), 2, 6.5);
  const aloft = released ? 1 : stillUp;
  const pan = frame.calm || flying === 0 ? 0 : (aloft * MathUtils.lerp(0.2, 0.85, narrow)) / flying;
  const skyHeight = MathUtils.lerp(11.6, 10, narrow);
  const skyMiddle = MathUtils.lerp(4.1, 5.7, narrow);
  target.set(pan * across, MathUtils.lerp(MathUtils.lerp(2.4, 2.2, narrow), skyMiddle, aloft), 0);
  // From below, so that the flock shows against the sky and not the mountains.
  const pitch = MathUtils.lerp(0.03, MathUtils.lerp(-0.05, -0.13, narrow), aloft);
  const height = MathUtils.lerp(MathUtils.lerp(8, 5.6, narrow), skyHeight, aloft);
  return framing("outside", target, 0.12, pitch, MathUtils.lerp(5.4, 9, aloft), height);
}

/** All eight roofs. A narrow window looks down more steeply, so that their names stay apart. */
export function streetShot(frame: Frame): Shot {
  const narrow = narrowness(frame);
  const pitch = MathUtils.lerp(0.17, 0.33, narrow);
  target.set(-0.4, MathUtils.lerp(3.4, 7.4, narrow), -7);
  return framing("street", target, 0.02, pitch, 30, 21);
}

/** Down on the terrace, where the shape of the hawk's shadow shows. */
export function shadowShot(): Shot {
  return framing("hawk", target.set(-0.3, 1.3, 0), 0.1, 0.3, 7, 7.5);
}

export function hawkShot(focus: Vector3, frame: Frame): Shot {
  const height = MathUtils.lerp(10.5, 9, narrowness(frame));
  return framing("hawk", target.set(-0.5, 8, 0).lerp(focus, 0.55), 0.1, -0.05, 9, height);
}

/** Side on to the bird's walk. The camera creeps in as the `reach`, in metres from the cage, shrinks. */
export function trapShot(trap: Vector3, reach: number, frame: Frame): Shot {
  const narrow = narrowness(frame);
  const ahead = Math.max(reach, 0.7);
  target.set(0.12 - 0.3 * ahead, 0.58 + 0.06 * ahead + 0.1 * narrow, 0.52 * ahead - 0.18).add(trap);
  const yaw = MathUtils.lerp(0.6, 0.5, narrow);
  return framing("trap", target, yaw, 0.15, 1.7 + 0.85 * ahead, 2.1);
}

/** The Trap, and the frightened stray up on the chimney behind it. */
export function chimneyShot(trap: Vector3): Shot {
  return framing("chimney", target.set(0, 1.05, -0.7).add(trap), 0.3, 0.14, 2.6, 3.2);
}
