// Eases the camera towards a habitat's shot, in the part of the window that the panels leave.

import { MathUtils, PerspectiveCamera, Vector2, Vector3 } from "three";
import { sceneCovered } from "../../state/view";
import { easingFactor } from "../core/easing";
import type { Shot } from "./habitat";

const SHOT_LAG_SECONDS = 0.45;
const HAND_LAG_SECONDS = 0.1;
const ORBIT_MIN = new Vector2(-0.75, -0.1);
const ORBIT_MAX = new Vector2(0.75, 0.5);
const ZOOM_MIN = 0.5;
const ZOOM_MAX = 1.4;
/** However much the panels cover, the picture is framed for at least this share of the window. */
const LEAST_FREE = 0.2;

export class CameraRig {
  readonly camera = new PerspectiveCamera(40, 1, 0.3, 700);
  focalLength = 1;
  readonly size = new Vector2(1, 1);
  private readonly free = new Vector2(1, 1);
  private readonly freeNow = new Vector2();
  private readonly wantedPose = new Vector3();
  private readonly target = new Vector3();
  /** Yaw, pitch and distance: the shot's own, the player's changes, and those changes eased. */
  private readonly pose = new Vector3();
  private readonly hand = new Vector3(0, 0, 1);
  private readonly easedHand = new Vector3(0, 0, 1);
  private shotName: string | undefined;

  get freeWidth(): number {
    return this.size.x - sceneCovered.value.right;
  }

  resize(width: number, height: number): void {
    this.size.set(width, height);
    // A tall window gets a wider lens, so that the camera need not back away.
    this.focalLength = 1.45 * Math.min(height, width * 1.35);
    this.camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / this.focalLength));
  }

  /** The next shot is a cut, with none of the player's changes. */
  reset(): void {
    this.shotName = undefined;
  }

  orbit(yaw: number, pitch: number): void {
    this.hand.x = MathUtils.clamp(this.hand.x + yaw, ORBIT_MIN.x, ORBIT_MAX.x);
    this.hand.y = MathUtils.clamp(this.hand.y + pitch, ORBIT_MIN.y, ORBIT_MAX.y);
  }

  zoom(factor: number): void {
    this.hand.z = MathUtils.clamp(this.hand.z * factor, ZOOM_MIN, ZOOM_MAX);
  }

  /** With `cut`, the camera jumps rather than travels. */
  follow(shot: Shot, seconds: number, cut: boolean): void {
    const share = cut || this.shotName === undefined ? 1 : easingFactor(seconds, SHOT_LAG_SECONDS);
    if (shot.name !== this.shotName) {
      this.shotName = shot.name;
      this.handOver();
    }
    const free = this.freeNow.set(
      Math.max(this.freeWidth, this.size.x * LEAST_FREE),
      Math.max(this.size.y - sceneCovered.value.bottom, this.size.y * LEAST_FREE),
    );
    const distance = this.focalLength * Math.max(shot.width / free.x, shot.height / free.y);

    this.free.lerp(free, share);
    this.target.lerp(shot.target, share);
    this.pose.lerp(this.wantedPose.set(shot.yaw, shot.pitch, distance), share);
    this.easedHand.lerp(this.hand, easingFactor(seconds, HAND_LAG_SECONDS));
    this.aim();
  }

  /** Folds the player's changes into the pose, from where they ease away. */
  private handOver(): void {
    const { pose, easedHand } = this;
    pose.set(pose.x + easedHand.x, pose.y + easedHand.y, pose.z * easedHand.z);
    this.hand.set(0, 0, 1);
    easedHand.copy(this.hand);
  }

  private aim(): void {
    const { camera, pose, easedHand, size, free } = this;
    const fromAbove = Math.PI / 2 - pose.y - easedHand.y;
    camera.position.setFromSphericalCoords(pose.z * easedHand.z, fromAbove, pose.x + easedHand.x);
    camera.position.add(this.target);
    camera.lookAt(this.target);
    camera.setViewOffset(
      size.x,
      size.y,
      (size.x - free.x) / 2,
      (size.y - free.y) / 2,
      size.x,
      size.y,
    );
  }
}
