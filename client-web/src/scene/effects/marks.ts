// Signs that float over an animal, at the same size on screen however far away it is.

import {
  Group,
  InstancedMesh,
  MathUtils,
  MeshBasicMaterial,
  Object3D,
  PlaneGeometry,
  Sprite,
  SpriteMaterial,
  type Texture,
  type Vector3,
} from "three";
import { setPoses } from "../core/instances";
import type { Frame } from "../stage/habitat";

export interface Marked {
  /** Just above the head. */
  readonly crown: Vector3;
}

const RISE_SECONDS = 2.2;
const MOST_RISING = 200;

export class Mark {
  readonly sprite: Sprite;

  constructor(
    map: Texture,
    private readonly pixels: number,
  ) {
    const flat = { sizeAttenuation: false, depthTest: false, fog: false, toneMapped: false };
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

interface Rising {
  subject: Marked;
  age: number;
}

/** Marks that rise from an animal and shrink away. All of one picture take one draw call. */
export class RisingMarks {
  readonly object = new Group();
  private readonly kinds = new Map<Texture, { copies: InstancedMesh; rising: Rising[] }>();

  /** The drift, to the right, is in the marks' own widths. */
  constructor(
    private readonly pixels = 30,
    public drift = 0,
  ) {}

  add(map: Texture, subject: Marked, delaySeconds: number): void {
    const kind = this.kinds.get(map) ?? { copies: this.copiesOf(map), rising: [] };
    kind.rising = [...kind.rising, { subject, age: -delaySeconds }].slice(-MOST_RISING);
    this.kinds.set(map, kind);
  }

  update(frame: Frame): void {
    for (const kind of this.kinds.values()) {
      for (const mark of kind.rising) {
        mark.age += frame.seconds;
      }
      kind.rising = kind.rising.filter(({ age }) => age < RISE_SECONDS);
      const begun = kind.rising.filter(({ age }) => age > 0);
      setPoses(
        kind.copies,
        begun.map((mark) => this.poseOf(mark, frame)),
      );
    }
  }

  private copiesOf(map: Texture): InstancedMesh {
    const flat = { transparent: true, depthTest: false, fog: false, toneMapped: false };
    const material = new MeshBasicMaterial({ map, ...flat });
    const copies = new InstancedMesh(new PlaneGeometry(), material, MOST_RISING);
    this.object.add(copies);
    return copies;
  }

  private poseOf({ subject, age }: Rising, { camera, focalLength, calm }: Frame): Object3D {
    const progress = age / RISE_SECONDS;
    const metres = (this.pixels / focalLength) * subject.crown.distanceTo(camera.position);
    const swell = Math.min(progress * 10, 1 - MathUtils.smoothstep(progress, 0.75, 1));
    const travel = calm ? 0 : progress;
    const pose = new Object3D();
    pose.position.copy(subject.crown);
    pose.quaternion.copy(camera.quaternion);
    pose.scale.setScalar(metres * swell);
    return pose.translateX(metres * this.drift * travel).translateY(metres * (0.5 + 1.4 * travel));
  }
}
