// The Trap, the stray that waits by it, and the catching game as the server plays it out.

import {
  type AnimationAction,
  AnimationMixer,
  Group,
  LoopOnce,
  type Object3D,
  Sphere,
  Vector3,
} from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import type { Attempt, Id, TrapEvent } from "../../../protocol.gen";
import { shownLoft } from "../../../state/shown-loft";
import { isDrawnChosen, waitingBird } from "../../../state/street/drawn-birds";
import { atTrap } from "../../../state/view";
import type { Clip } from "../../birds/figure";
import { named } from "../../core/model-parts";
import { Scatter, type ScatterKind } from "../../effects/scatter";
import type { Actor, Order } from "./pigeon/actor";
import { atFlockEdge } from "./pigeon/flight-paths";
import { type Spot, spotAt } from "./pigeon/spots";

const FARTHEST_STEP = 4;
/** Metres from the cage's middle, for each of the game's distances. */
const STEPS = [0, 0.82, 1.17, 1.52, 1.87];
const LANE_WALKWAY = -1;
const POSTURES: Record<Attempt["posture"], { clip: Clip; turn: number }> = {
  feeding: { clip: "peck", turn: 0 },
  curious: { clip: "idle", turn: -0.35 },
  alert: { clip: "alert", turn: -0.9 },
};
const GRAIN: ScatterKind = {
  colour: 0xffd75e,
  radii: [0.012, 0.01, 0.018],
  gravity: 9.8,
  drag: 0,
  lifeSeconds: 14,
};
const STRAY_CIRCLES_SECONDS = 9;
const ENDING_SECONDS = 3.2;
/** The cage is up again by the time the ending is over. */
const RESET_SECONDS = 0.7;

export class Trap {
  readonly object = new Group();
  readonly position: Vector3;
  /** What a click must hit. */
  readonly bounds: Sphere;
  private readonly cage: Object3D;
  private readonly mixer: AnimationMixer;
  private readonly drop: AnimationAction;
  private readonly grain = new Scatter(GRAIN);
  private readonly lane: Spot[];
  private readonly loitering: Spot;
  /** Where a neighbour's bird waits. */
  private readonly aside: Spot;
  private readonly chimney: Spot;
  private ending: { bird: Id; outcome: TrapEvent["outcome"]; secondsLeft: number } | undefined;
  private shut = false;
  private circlingSeconds = 0;
  private handfuls = 0;

  constructor(model: GLTF, rooftop: Object3D) {
    const site = named(rooftop, "trap");
    this.position = site.position;
    this.bounds = new Sphere(new Vector3(0, 0.55, 0).add(site.position), 0.7);
    this.cage = model.scene;
    this.cage.position.copy(site.position);
    this.cage.rotation.copy(site.rotation);
    this.object.add(this.cage, this.grain.object);
    this.chimney = spotAt(named(rooftop, "chimney"));
    this.lane = STEPS.map((metres) => ({
      position: this.cage.localToWorld(new Vector3(0, 0, metres)),
      roam: new Vector3(),
      walkway: LANE_WALKWAY,
    }));
    this.loitering = {
      position: this.cage.localToWorld(new Vector3(0.15, 0, 1.05)),
      roam: new Vector3(0.2, 0, 0.1),
      walkway: LANE_WALKWAY,
    };
    this.aside = { ...this.loitering, position: this.cage.localToWorld(new Vector3(-0.4, 0, 1.5)) };
    this.mixer = new AnimationMixer(this.cage);
    this.drop = this.mixer.clipAction(model.animations[0] as GLTF["animations"][number]);
    this.drop.setLoop(LoopOnce, 1).clampWhenFinished = true;
  }

  get owned(): boolean {
    return shownLoft.value?.has_trap ?? false;
  }

  /** The bird in the game that is under way, or that has only just ended. */
  get quarry(): Id | undefined {
    return shownLoft.value?.attempt?.bird ?? this.ending?.bird;
  }

  /** True while the camera should be here. */
  get watched(): boolean {
    return this.owned && (atTrap.value || this.ending !== undefined);
  }

  /** Metres from the cage to where the stray should stand, or 0 without one. */
  get reach(): number {
    const { attempt, stray } = shownLoft.value ?? {};
    const waiting = (stray && !stray.caught) || waitingBird.value ? FARTHEST_STEP : 0;
    return STEPS[Math.min(attempt?.distance ?? waiting, FARTHEST_STEP)] as number;
  }

  /** A new stray circles with the flock for a while before it comes down. */
  expectStray(): void {
    this.circlingSeconds = STRAY_CIRCLES_SECONDS;
  }

  play({ bird, outcome }: TrapEvent, actor: Actor | undefined): void {
    if (outcome === "caught" || outcome === "missed" || outcome === "frightened") {
      this.ending = { bird, outcome, secondsLeft: ENDING_SECONDS };
    }
    if (outcome === "caught") {
      actor?.appear(this.standing(0, "alert"), 0);
    }
  }

  orderFor(actor: Actor): Order | undefined {
    const { id } = actor.appearance;
    const attempt = shownLoft.value?.attempt;
    const stray = shownLoft.value?.stray;
    if (attempt?.bird === id) {
      return this.standing(attempt.distance, attempt.posture);
    }
    if (this.ending?.bird === id) {
      return this.ending.outcome === "caught" ? this.standing(0, "alert") : { course: atFlockEdge };
    }
    if (waitingBird.value?.id === id) {
      const isNext = atTrap.value && !attempt && (isDrawnChosen.value || !stray);
      return isNext ? this.standing(FARTHEST_STEP, "curious") : { spot: this.aside };
    }
    if (stray?.bird !== id) {
      return undefined;
    }
    if (stray.caught) {
      return this.standing(0, "alert");
    }
    if (stray.frightened) {
      return { spot: this.chimney, pose: { clip: "alert", yaw: -0.6 } };
    }
    if (atTrap.value && !attempt?.drawn && !isDrawnChosen.value) {
      return this.standing(FARTHEST_STEP, "curious");
    }
    return this.circlingSeconds > 0 ? { course: atFlockEdge } : { spot: this.loitering };
  }

  step(seconds: number): void {
    const attempt = shownLoft.value?.attempt;
    if (attempt && attempt.grain < this.handfuls) {
      this.scatterGrain(attempt.distance);
    }
    this.handfuls = attempt?.grain ?? 0;
    this.circlingSeconds = atTrap.value ? 0 : this.circlingSeconds - seconds;
    this.grain.step(seconds);
    this.mixer.update(seconds);
    if (this.ending) {
      this.ending.secondsLeft -= seconds;
      if (attempt || this.ending.secondsLeft < 0) {
        this.ending = undefined;
      }
    }
    const { ending } = this;
    const justFell =
      ending && ending.outcome !== "frightened" && ending.secondsLeft >= RESET_SECONDS;
    this.setShut(Boolean(justFell || shownLoft.value?.stray?.caught));
  }

  private setShut(shut: boolean): void {
    if (shut === this.shut) {
      return;
    }
    this.shut = shut;
    if (shut) {
      this.drop.reset().setEffectiveTimeScale(1).play();
    } else {
      this.drop.setEffectiveTimeScale(-1).paused = false;
    }
  }

  show(): void {
    this.cage.visible = this.owned;
    this.grain.show();
  }

  private stepAt(distance: number): Spot {
    return this.lane[Math.min(distance, FARTHEST_STEP)] as Spot;
  }

  private standing(distance: number, posture: Attempt["posture"]): Order {
    const { clip, turn } = POSTURES[posture];
    const yaw = this.cage.rotation.y + Math.PI + turn;
    return { spot: this.stepAt(distance), pose: { clip, yaw } };
  }

  /** A handful from the keeper's side, to fall just in front of the bird. */
  private scatterGrain(distance: number): void {
    const target = this.stepAt(distance).position.clone().lerp(this.position, 0.2);
    const hand = new Vector3(1.3, 0.7, 0.5).add(target);
    this.grain.throw(36, hand, new Vector3(-2.5, 1.2, -1), 0.5);
  }
}
