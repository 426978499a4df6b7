// The camera's places in the aviary: the whole room where it fits, and nearer for what is small.

import { MathUtils, Vector3 } from "three";
import { type Frame, framing, narrowness, type Shot } from "../../stage/habitat";
import { LAP_CENTRE } from "./movements";
import type { Station } from "./routine";

/** The height is for a wide window, and the span is what a phone must show across. */
interface View {
  target: Vector3;
  yaw: number;
  pitch: number;
  height: number;
  span: number;
}

function view(target: Vector3, yaw: number, pitch: number, height: number, span: number): View {
  return { target, yaw, pitch, height, span };
}

/** A phone has a squat space above its panel, and the clock lies over the top of that. */
const PHONE_PROPORTION = 0.88;
const PHONE_HEADROOM = 0.12;
/** On a phone the room's view moves over and widens, to hold the bowls too. */
const TOWARDS_FEEDER = new Vector3(-0.34, -0.08, 0);
const FEEDER_WIDTH = 0.35;

const ROOM = view(new Vector3(-0.13, 1.13, 0.15), 0.04, 0.16, 2.15, 1.6);
const FEEDER = view(new Vector3(-0.92, 0.85, 0.45), 0, 0.3, 1.6, 1.35);

const VIEWS: Record<Station, View> = {
  home: ROOM,
  aside: ROOM,
  toy: view(new Vector3(-0.35, 1.27, 0.1), 0.25, 0.14, 1.7, 1.25),
  roost: view(new Vector3(-1.15, 1.54, -0.8), -0.08, 0.07, 1.75, 1.4),
  stand: view(new Vector3(0.98, 0.9, 0.3), -0.05, 0.15, 1.9, 1.5),
  swing: view(new Vector3(1.02, 1.56, -0.78), 0.12, 0.08, 2, 2.1),
  air: view(LAP_CENTRE.clone().setY(1.4), 0, 0.14, 2.5, 2.2),
  seeds: FEEDER,
  pellets: FEEDER,
  fruit: FEEDER,
  water: FEEDER,
};

const target = new Vector3();

export function shotOf(station: Station, bird: Vector3, frame: Frame): Shot {
  const wanted = VIEWS[station];
  const { yaw, pitch, span } = wanted;
  const narrow = narrowness(frame);
  target.copy(wanted.target);
  target.y += PHONE_HEADROOM * narrow;
  let width = span;
  if (wanted === ROOM) {
    target.addScaledVector(TOWARDS_FEEDER, narrow);
    width += FEEDER_WIDTH * narrow;
  }
  if (station === "air") {
    // A narrow window cannot hold the whole lap, so there the camera pans, unless it must be calm.
    target.x += frame.calm ? 0 : bird.x * narrow;
    width = MathUtils.lerp(3.3, span, frame.calm ? 0 : narrow);
  }
  const height = MathUtils.lerp(wanted.height, span * PHONE_PROPORTION, narrow);
  // One name for all, so that the player's orbit and zoom outlast the bird's movements.
  return framing("aviary", target, yaw, pitch, width, height);
}
