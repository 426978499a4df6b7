// Plays an animal's clips, and lays over them what clips do not hold: how far the wings and tail are
// open, the breed's carriage, and blinking.

import {
  type AnimationAction,
  AnimationClip,
  AnimationMixer,
  type BufferGeometry,
  Euler,
  Group,
  MathUtils,
  type Object3D,
  Quaternion,
  SkinnedMesh,
  Sphere,
  Vector3,
} from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import type { Figure } from "./figure";
import type { Plumage } from "./plumage";
import { LIVE_KEYS } from "./sculpt";

const TRAITS = [...LIVE_KEYS, "carriage", "drowsy"] as const;
type Trait = (typeof TRAITS)[number];

/**
 * What goes with a clip, each from 0 (unless given) to 1: the live shape keys, how much of its
 * breed's `carriage` a bird keeps, and how far its eyes are shut (`drowsy`).
 */
export interface AnimationStyle extends Partial<Record<Trait, number>> {
  /** The part of the clip, from 0 to 1, for which all this holds. The whole unless given. */
  during?: readonly [from: number, to: number];
}

/** A breed's way of holding one bone: degrees nose down, metres up and forward, and a scale. */
export interface Hold {
  pitch?: number;
  up?: number;
  forward?: number;
  scale?: number;
}

interface Costume<C extends string> {
  model: GLTF;
  meshName: string;
  geometry: BufferGeometry;
  plumage: Plumage;
  manners: Record<C, AnimationStyle>;
  carriage: Partial<Record<string, Hold>>;
  size: number;
  /** From 0 to 1, so that a flock does not move in step. */
  phase: number;
  /** From 0 to 1: how far its eyes stay shut, whatever it does. */
  sleepiness?: number;
  /** Nothing will hang from its bones, so the renderer need not search them in each pass. */
  bare?: boolean;
  /** How long one clip takes to give way to the next. A pigeon's time unless given. */
  fadeSeconds?: number;
}

const FADE_SECONDS = 0.18;
/** In the time of one fade, the way left to a new manner shrinks by e to this power. */
const MANNER_RATE = 2.88;
const BLINK_EVERY_SECONDS = 4.3;
const BLINK_SECONDS = 0.16;

export function skinnedMesh(root: Object3D, name: string): SkinnedMesh {
  const mesh = root.getObjectByName(name)?.getObjectByProperty("isSkinnedMesh", true);
  if (!(mesh instanceof SkinnedMesh)) {
    throw new Error(`The model has no skinned mesh named "${name}"`);
  }
  return mesh;
}

/** Adds a hold to whatever a clip has done to a bone. */
class HeldBone {
  private readonly position = new Vector3();
  private readonly rotation = new Quaternion();
  private readonly scale = new Vector3();
  private readonly turn = new Quaternion();
  private readonly angles = new Euler();

  constructor(
    private readonly bone: Object3D,
    private readonly hold: Hold,
  ) {
    this.apply(0);
  }

  apply(share: number): void {
    const { bone } = this;
    const { pitch = 0, up = 0, forward = 0, scale = 1 } = this.hold;
    this.position.copy(bone.position);
    this.rotation.copy(bone.quaternion);
    this.scale.copy(bone.scale);
    bone.position.y += up * share;
    bone.position.z += forward * share;
    this.angles.x = MathUtils.degToRad(pitch) * share;
    bone.quaternion.premultiply(this.turn.setFromEuler(this.angles));
    bone.scale.multiplyScalar(scale);
  }

  /** The mixer writes only values that changed, so it must find each bone as it left it. */
  release(): void {
    this.bone.position.copy(this.position);
    this.bone.quaternion.copy(this.rotation);
    this.bone.scale.copy(this.scale);
  }
}

export class AnimatedFigure<C extends string> implements Figure<C> {
  readonly object = new Group();
  protected readonly mesh: SkinnedMesh;
  private readonly mixer: AnimationMixer;
  private readonly held: HeldBone[];
  private readonly weights = new Map<AnimationAction, number>();
  private readonly manner: AnimationStyle;
  private readonly liveKeys: Trait[];
  private clip: C;
  private action: AnimationAction;
  private hasMoved = false;

  constructor(
    private readonly costume: Costume<C>,
    firstClip: C,
  ) {
    const rig = clone(costume.model.scene);
    rig.scale.setScalar(costume.size);
    this.object.add(rig);
    this.mesh = this.dress(rig);
    this.liveKeys = LIVE_KEYS.filter((key) => key in (this.mesh.morphTargetDictionary ?? {}));
    this.mixer = new AnimationMixer(rig);
    this.held = this.mesh.skeleton.bones.flatMap((bone) => {
      const hold = costume.carriage[bone.name];
      return hold ? [new HeldBone(bone, hold)] : [];
    });
    this.clip = firstClip;
    this.manner = { ...costume.manners[firstClip] };
    this.action = this.start(firstClip);
    this.pose(0, 1, 1);
  }

  play(clip: C, speed = 1): void {
    if (clip !== this.clip) {
      this.clip = clip;
      this.action = this.start(clip);
      if (!this.hasMoved) {
        this.pose(0, 1, 1);
      }
    }
    // A small bird takes quicker steps, so one walking speed suits every breed.
    this.action.timeScale = speed / this.costume.size;
  }

  update(seconds: number): void {
    if (!this.hasMoved) {
      this.hasMoved = true;
      this.action.time = this.costume.phase * this.action.getClip().duration;
    }
    const fadeStep = seconds / (this.costume.fadeSeconds ?? FADE_SECONDS);
    this.pose(seconds, fadeStep, 1 - Math.exp(-MANNER_RATE * fadeStep));
  }

  castShadow(casts: boolean): void {
    this.mesh.castShadow = casts;
  }

  /** The geometry stays, since birds of one kind share it. */
  dispose(): void {
    this.object.removeFromParent();
    this.mesh.skeleton.dispose();
    this.costume.plumage.dispose();
  }

  private dress(rig: Object3D): SkinnedMesh {
    const mesh = skinnedMesh(rig, this.costume.meshName);
    for (const other of rig.getObjectsByProperty("isSkinnedMesh", true)) {
      if (other !== mesh) {
        other.removeFromParent();
      }
    }
    if (this.costume.bare) {
      (mesh.skeleton.bones[0] as Object3D).visible = false;
    }
    mesh.geometry = this.costume.geometry;
    mesh.updateMorphTargets();
    mesh.material = this.costume.plumage;
    mesh.castShadow = true;
    mesh.receiveShadow = true;
    // The spread wings' bounds hold every pose, and spare three.js from skinning each vertex.
    mesh.boundingSphere = mesh.geometry.boundingSphere ?? new Sphere();
    return mesh;
  }

  private start(name: C): AnimationAction {
    const clip = AnimationClip.findByName(this.costume.model.animations, name);
    const action = this.mixer.clipAction(clip);
    if (!this.weights.has(action)) {
      this.weights.set(action, 0);
      // A gesture starts at its start; a wingbeat anywhere, so that a flock does not beat as one.
      const flying = Boolean(this.costume.manners[name].spread);
      action.play().time = flying ? this.costume.phase * clip.duration : 0;
    }
    return action;
  }

  /** Moves weight to the current clip. The weights add up to 1, however quickly clips change. */
  private crossFade(step: number): void {
    const before = this.weights.get(this.action) ?? 0;
    const after = Math.min(1, before + step);
    for (const [action, old] of this.weights) {
      const fading = after < 1 ? (old * (1 - after)) / (1 - before) : 0;
      action.weight = action === this.action ? after : fading;
      this.weights.set(action, action.weight);
      if (action !== this.action && after === 1) {
        action.stop();
        this.weights.delete(action);
      }
    }
  }

  private wantedManner(): AnimationStyle {
    const manner = this.costume.manners[this.clip];
    const [from, to] = manner.during ?? [0, 1];
    const phase = this.action.time / this.action.getClip().duration;
    return phase >= from && phase <= to ? manner : {};
  }

  private pose(seconds: number, fadeStep: number, mannerStep: number): void {
    const wanted = this.wantedManner();
    for (const key of TRAITS) {
      this.manner[key] = MathUtils.lerp(this.manner[key] ?? 0, wanted[key] ?? 0, mannerStep);
    }
    const influences = this.mesh.morphTargetInfluences ?? [];
    for (let index = 0; index < this.liveKeys.length; index++) {
      influences[index] = this.manner[this.liveKeys[index] as Trait] ?? 0;
    }
    for (const bone of this.held) {
      bone.release();
    }
    this.crossFade(fadeStep);
    this.mixer.update(seconds);
    for (const bone of this.held) {
      bone.apply(this.manner.carriage ?? 0);
    }
    const { plumage, sleepiness = 0 } = this.costume;
    plumage.blink.value = Math.max(this.manner.drowsy ?? 0, sleepiness, this.blink());
  }

  private blink(): number {
    const sinceBlink = (this.mixer.time + 1 + this.costume.phase * 3) % BLINK_EVERY_SECONDS;
    return Math.sin(Math.PI * Math.min(1, sinceBlink / BLINK_SECONDS));
  }
}
