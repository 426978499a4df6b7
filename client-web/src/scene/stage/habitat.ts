// What the stage asks of a place that it shows.

import type { PerspectiveCamera, Ray, Scene, Vector3 } from "three";
import type { Quality } from "./quality";

export interface Frame {
  /** Since the last frame. On a slow machine, or after a hidden spell, this is many seconds. */
  seconds: number;
  camera: PerspectiveCamera;
  /** CSS pixels that a metre spans, a metre from the camera. */
  focalLength: number;
  /** CSS pixels across what the panels leave uncovered. */
  freeWidth: number;
  quality: Quality;
  /** The player prefers reduced motion. */
  calm: boolean;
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

export interface Habitat {
  readonly scene: Scene;
  /** Moves everything on, and says where to look. */
  update(frame: Frame): Shot;
  /** What a click along the ray would do, if anything. */
  actionAt(ray: Ray): (() => void) | undefined;
}
