// Signs that float over an animal, at the same size on screen however far away it is.

import { Group, MathUtils, Sprite, SpriteMaterial, type Texture, type Vector3 } from "three";
import type { Frame } from "../stage/habitat";

export interface Marked {
  /** Just above the head. */
  readonly crown: Vector3;
}

const RISE_SECONDS = 2.2;

export class Mark {
  readonly sprite: Sprite;

  constructor(
    map: Texture,
    private readonly pixels: number,
  ) {
    const flat = { sizeAttenuation: false, depthTest: false, fog: false };
    this.sprite = new Sprite(new SpriteMaterial({ map, ...flat }));
    this.sprite.visible = false;
  }

  /** Hides it if there is no subject. The lift is in the mark's own heights. */
  place(subject: Marked | undefined, frame: Frame, lift = 0): void {
    this.sprite.visible = subject !== undefined;
    if (subject) {
      this.sprite.position.copy(subject.crown);
      this.sprite.scale.setScalar(this.pixels / frame.focalLength);
      this.sprite.center.y = frame.calm ? 0 : -lift;
    }
  }
}

/** Marks that rise from an animal and fade. */
export class RisingMarks {
  readonly object = new Group();
  private readonly rising = new Set<{ mark: Mark; subject: Marked; age: number }>();

  /** The drift, to the right, is in the marks' own widths. */
  constructor(
    private readonly pixels = 30,
    private readonly drift = 0,
  ) {}

  add(map: Texture, subject: Marked, delaySeconds: number): void {
    const mark = new Mark(map, this.pixels);
    this.object.add(mark.sprite);
    this.rising.add({ mark, subject, age: -delaySeconds });
  }

  update(frame: Frame): void {
    for (const entry of this.rising) {
      entry.age += frame.seconds;
      const { sprite } = entry.mark;
      const progress = entry.age / RISE_SECONDS;
      entry.mark.place(progress >= 0 ? entry.subject : undefined, frame, progress * 1.4);
      sprite.center.x = 0.5 - (frame.calm ? 0 : this.drift * progress);
      sprite.material.opacity = Math.min(progress * 10, 1 - MathUtils.smoothstep(progress, 0.7, 1));
      if (progress >= 1) {
        sprite.removeFromParent();
        sprite.material.dispose();
        this.rising.delete(entry);
      }
    }
  }
}
