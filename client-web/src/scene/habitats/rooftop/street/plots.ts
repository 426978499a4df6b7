// Where the street's eight lofts stand.

import { type Object3D, Vector3 } from "three";
import { markers, named } from "../../../core/model-parts";

export class Plot {
  /** Which way the loft faces, from +Z towards +X. */
  readonly yaw: number;
  /** The middle of its landing board. */
  readonly board: Vector3;
  /** Of its front. */
  readonly middle: Vector3;

  constructor(
    readonly loft: Object3D,
    readonly masthead: Vector3,
    /** The ends of the rail that its awning hangs from. The loft on show has none. */
    readonly awning: Vector3[] = [],
  ) {
    this.yaw = loft.rotation.y;
    this.board = this.at(0, 0.5, 0.45);
    this.middle = this.at(0, 1.6, 0);
  }

  /** A point so many metres right of the loft, above its ground, and before its front. */
  at(right: number, up: number, ahead: number): Vector3 {
    return new Vector3(right, up, ahead)
      .applyQuaternion(this.loft.quaternion)
      .add(this.loft.position);
  }
}

export function plotsOf(model: Object3D): Plot[] {
  return markers(model, "loft_").map((loft, index) => {
    const awning = markers(model, `awning_${index}`).map(({ position }) => position);
    return new Plot(loft, named(model, `masthead_${index}`).position, awning);
  });
}
