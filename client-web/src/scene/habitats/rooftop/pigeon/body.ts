// Where a pigeon is and how it is posed, and the near or distant figure that shows it.

import { Group, MathUtils, type Matrix4, Vector3 } from "three";
import type { Appearance, Clip, Figure } from "../../../birds/figure";
import type { Pigeons } from "../../../birds/pigeon";
import { angleBetween, easingFactor } from "../../../core/easing";

/** The birds are larger than life, and larger again on the wing, where they are far away. */
export const STANDING_SCALE = 1.5;
const SOARING_SCALE = 2.15;
/** Heights on the unscaled figure. It tumbles about its middle. */
const MIDDLE = 0.17;
const CROWN = 0.38;

export class Body {
  readonly object = new Group();
  /** Of the feet. */
  readonly position = new Vector3();
  readonly velocity = new Vector3();
  readonly crown = new Vector3();
  yaw = 0;
  /** Positive is nose down. */
  pitch = 0;
  roll = 0;
  /** Of a squab, as in its Appearance. */
  growth: number | undefined;
  /** As in its Appearance. */
  furled = false;
  /** Its size beside its grown size. */
  stature = 1;
  /** It is drawn larger the higher it is. */
  soars = true;
  /** It was last shown by the near figure. */
  detailed = false;
  private figureGrowth: number | undefined;
  private figureFurled = false;
  private clip: Clip = "idle";
  private clipSpeed = 1;
  private figure: Figure<Clip> | undefined;

  constructor(
    private readonly pigeons: Pigeons,
    private readonly appearance: Appearance,
  ) {}

  play(clip: Clip, speed = 1): void {
    this.clip = clip;
    this.clipSpeed = speed;
  }

  /** Turns towards a heading, and returns the angle turned. */
  turnTo(yaw: number, seconds: number, lag: number): number {
    const turn = angleBetween(this.yaw, yaw) * easingFactor(seconds, lag);
    this.yaw += turn;
    return turn;
  }

  /** Eases pitch and roll towards the given ones. */
  lean(pitch: number, roll: number, seconds: number): void {
    const share = easingFactor(seconds, 0.2);
    this.pitch += angleBetween(this.pitch, pitch) * share;
    this.roll += (roll - this.roll) * share;
  }

  show(seconds: number, detailed: boolean, castsShadow: boolean): void {
    const changed = this.growth !== this.figureGrowth || this.furled !== this.figureFurled;
    const fresh = !this.figure || detailed !== this.detailed || changed;
    const figure = this.figure && !fresh ? this.figure : this.replaceFigure(detailed);
    figure.play(this.clip, this.clipSpeed);
    // A new figure skips its fade-in, and starts out of step with the others.
    figure.update(fresh ? 1 + Math.random() : seconds);
    figure.castShadow(castsShadow);

    const aloft = this.soars ? MathUtils.smoothstep(this.position.y, 2.5, 6) : 0;
    const scale = this.stature * MathUtils.lerp(STANDING_SCALE, SOARING_SCALE, aloft);
    this.object.visible = scale > 0;
    this.object.scale.setScalar(scale);
    this.object.rotation.set(this.pitch, this.yaw, this.roll, "YXZ");
    this.object.position.copy(this.position).y += MIDDLE * scale;
    this.crown.copy(this.position).y += CROWN * scale;
  }

  /** Takes a plain figure to where this one was last shown. */
  placement(into: Matrix4): Matrix4 {
    this.object.updateMatrix();
    return into.makeTranslation(0, -MIDDLE, 0).premultiply(this.object.matrix);
  }

  dispose(): void {
    this.figure?.dispose();
    this.object.removeFromParent();
  }

  private replaceFigure(detailed: boolean): Figure<Clip> {
    const { pigeons, growth, furled } = this;
    const appearance = { ...this.appearance, growth, furled };
    this.figureGrowth = growth;
    this.figureFurled = furled;
    this.figure?.dispose();
    this.figure = detailed ? pigeons.create(appearance) : pigeons.createDistant(appearance);
    this.detailed = detailed;
    this.figure.object.position.y = -MIDDLE;
    this.object.add(this.figure.object);
    return this.figure;
  }
}
