// What the stage asks of a place that it shows.

import {
  MathUtils,
  type PerspectiveCamera,
  type Ray,
  type Scene,
  type Vector2,
  Vector3,
} from "three";
import type { GameEvent } from "../../protocol.gen";
import type { Quality } from "./quality";

export interface Frame {
  /** Since this habitat's last frame. On a slow machine, or after a spell unseen, many seconds. */
  seconds: number;
  camera: PerspectiveCamera;
  /** CSS pixels that a metre spans, a metre from the camera. */
  focalLength: number;
  /** Of the whole picture, in CSS pixels. */
  size: Vector2;
  /** CSS pixels across what the panels leave uncovered. */
  freeWidth: number;
  quality: Quality;
  /** The player prefers reduced motion. */
  calm: boolean;
}

/** From 0 in a wide window to 1 on an upright phone. */
export function narrowness({ freeWidth }: Frame): number {
  return 1 - MathUtils.smoothstep(freeWidth, 420, 850);
}

/** Where the camera should be. Angles are in radians. */
export interface Shot {
  /** A change of name undoes the player's orbit and zoom. */
  name: string;
  target: Vector3;
  /** From +Z towards +X. */
  yaw: number;
  /** Above the target. */
  pitch: number;
  /** Metres about the target that must be in view. */
  width: number;
  height: number;
}

const shot: Shot = { name: "", target: new Vector3(), yaw: 0, pitch: 0, width: 1, height: 1 };

/** The one Shot there is, written anew, so that a frame allocates none. */
export function framing(
  name: string,
  target: Vector3,
  yaw: number,
  pitch: number,
  width: number,
  height: number,
): Shot {
  shot.name = name;
  shot.target.copy(target);
  shot.yaw = yaw;
  shot.pitch = pitch;
  shot.width = width;
  shot.height = height;
  return shot;
}

/** The stage calls on a habitat only while it is in view, so one that is parked does nothing. */
export interface Habitat {
  readonly scene: Scene;
  /** Moves everything on, and says where to look. */
  update(frame: Frame): Shot;
  /** What a click along the ray would do, if anything. */
  actionAt(ray: Ray): (() => void) | undefined;
  /** Acts out what has just happened. Nothing is saved up from while nobody looked. */
  play?(event: GameEvent): void;
}
