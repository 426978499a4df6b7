// The hawk's visit: a shadow over the terrace, a stoop, a puff of feathers, and away.

import { Group, MathUtils, Quaternion, Vector3, Vector4 } from "three";
import { HAWK_STRIKE_SECONDS, hawkSkipped } from "../../../state/hawk";
import type { loadHawk } from "../../birds/hawk";
import { easingFactor, GOLDEN_ANGLE } from "../../core/easing";
import { Scatter, type ScatterKind } from "../../effects/scatter";
import type { Actor, Order } from "./pigeon/actor";
import { FLOCK_CENTRE } from "./pigeon/flight-paths";

type Hawk = Awaited<ReturnType<typeof loadHawk>>;

/** Seconds from the start of the attack. */
const SHADOW_BEGINS = 0.4;
const LOOKS_UP = 1.7;
const SHADOW_ENDS = 2.1;
const STOOP = 2.4;
const PANIC = 2.9;
const STRIKE = HAWK_STRIKE_SECONDS;
const FLOCK_CALMS = 5.6;
const HAWK_GONE = 9;

const SHADOW_SPAN = 4.4;
const SHADOW_DEPTH = 0.8;
const HAWK_SCALE = 3;
/** It comes in over the middle of the sky, clear of the notices at left and the sheet at right. */
const ENTRY = new Vector3(3, 14.5, -20);
const PITCH_OVER = new Vector3(2.2, 10.3, -1.2);
const EXIT = new Vector3(-40, 8, -48);
const FEATHERS: ScatterKind = {
  colour: 0xf2f0f4,
  radii: [0.07, 0.012, 0.2],
  gravity: 1.1,
  drag: 1.8,
  lifeSeconds: 4.5,
};

interface Attack {
  victim: Actor;
  killed: boolean;
  /** Each bird that was in the air, and its orders before and after the flock bursts. */
  flock: Map<Actor, { bunching: Order; bolting: Order }>;
  elapsed: number;
}

/** The flock bursts like a firework: each bird its own way, and none at the camera. */
function boltOf(place: number): Vector3 {
  const angle = place * GOLDEN_ANGLE;
  return new Vector3(11 * Math.cos(angle), 4 * Math.sin(angle), -3 + 4 * Math.sin(place * 1.3));
}

/** Round a tight ring, and this share of the way out along the bolt. */
function circling(bolt: Vector3, share: number): Order {
  return {
    course: (time, into) =>
      into
        .set(3 * Math.sin(time), 0.6, 2.5 + 3 * Math.cos(time))
        .add(FLOCK_CENTRE)
        .addScaledVector(bolt, share),
  };
}

export class HawkAttack {
  readonly object = new Group();
  /** For the scenery to wear: where it is on the ground, its span, and its depth. */
  readonly shadow = new Vector4();
  private readonly flier = new Group();
  private readonly feathers = new Scatter(FEATHERS);
  private readonly lastTurn = new Quaternion();
  private readonly next = new Vector3();
  private readonly struckAt = new Vector3();
  private attack: Attack | undefined;

  constructor(private readonly hawk: Hawk) {
    this.flier.add(hawk.object).scale.setScalar(HAWK_SCALE);
    this.object.add(this.flier, this.feathers.object);
  }

  /** Seconds since it came, while it is here. */
  get elapsed(): number | undefined {
    return this.attack?.elapsed;
  }

  /** So far there is only the shadow to see. */
  get looming(): boolean {
    return this.attack !== undefined && this.attack.elapsed < LOOKS_UP;
  }

  /** Where the camera should look, once the shadow has passed and until the flock has calmed. */
  get focus(): Vector3 | undefined {
    const { attack } = this;
    if (!attack || this.looming || attack.elapsed > FLOCK_CALMS) {
      return undefined;
    }
    return attack.elapsed < STRIKE ? attack.victim.body.position : this.struckAt;
  }

  /** From 0 to 1, as the attack darkens the day. */
  get gloom(): number {
    const elapsed = this.attack?.elapsed ?? 0;
    return Math.min(elapsed * 2, 1 - MathUtils.smoothstep(elapsed, STRIKE, FLOCK_CALMS));
  }

  begin(victim: Actor, killed: boolean, byId: Actor[]): void {
    const aloft = byId.filter((actor) => actor.airborne || actor === victim);
    const flock: Attack["flock"] = new Map();
    for (const [place, actor] of aloft.entries()) {
      const bolt = boltOf(place);
      const room = actor === victim ? 0 : 0.13 + 0.003 * aloft.length;
      flock.set(actor, { bunching: circling(bolt, room), bolting: circling(bolt, 1) });
    }
    this.attack = { victim, killed, flock, elapsed: 0 };
    this.flier.position.copy(ENTRY);
  }

  hasTaken(actor: Actor): boolean {
    return actor === this.attack?.victim && this.attack.killed && this.attack.elapsed >= STRIKE;
  }

  /** The day has already changed and called the birds home, so the attack keeps them up. */
  orderFor(actor: Actor): Order | undefined {
    const { attack } = this;
    const flight = attack?.flock.get(actor);
    if (!attack || !flight || attack.elapsed > FLOCK_CALMS) {
      return undefined;
    }
    const boltsAt = actor === attack.victim ? STRIKE - 0.25 : PANIC;
    return attack.elapsed > boltsAt ? flight.bolting : flight.bunching;
  }

  step(seconds: number): void {
    this.feathers.step(seconds);
    const { attack } = this;
    if (!attack) {
      return;
    }
    const before = attack.elapsed;
    attack.elapsed = Math.max(before + seconds, hawkSkipped.value ? STRIKE : 0);
    if (before < STRIKE) {
      // A bird that escapes is missed by a wing's length.
      this.struckAt.copy(attack.victim.body.position).y += attack.killed ? 0.4 : 1;
      if (attack.elapsed >= STRIKE) {
        this.feathers.throw(attack.killed ? 44 : 8, attack.victim.body.position, new Vector3(), 4);
        attack.victim.tumble();
      }
    }
    this.flyTo(this.positionAt(attack.elapsed), seconds);
    if (attack.elapsed > HAWK_GONE) {
      this.attack = undefined;
    }
  }

  show(seconds: number): void {
    const elapsed = this.attack?.elapsed ?? Number.POSITIVE_INFINITY;
    this.feathers.show();
    const crossed = MathUtils.clamp(
      MathUtils.inverseLerp(SHADOW_BEGINS, SHADOW_ENDS, elapsed),
      0,
      1,
    );
    const depth = SHADOW_DEPTH * Math.min(6 * crossed, 6 * (1 - crossed), 1);
    this.shadow.set(0.6 - 1.8 * crossed, MathUtils.lerp(3.4, -3.6, crossed), SHADOW_SPAN, depth);
    this.flier.visible = this.attack !== undefined;
    if (this.attack) {
      this.hawk.play(clipAt(elapsed));
      this.hawk.update(seconds);
    }
  }

  private positionAt(elapsed: number): Vector3 {
    if (elapsed < STOOP) {
      return this.next.lerpVectors(ENTRY, PITCH_OVER, elapsed / STOOP);
    }
    if (elapsed < STRIKE) {
      const fallen = (elapsed - STOOP) / (STRIKE - STOOP);
      return this.next.lerpVectors(PITCH_OVER, this.struckAt, 0.4 * fallen + 0.6 * fallen ** 2);
    }
    const away = (elapsed - STRIKE) / (HAWK_GONE - STRIKE);
    const position = this.next.lerpVectors(this.struckAt, EXIT, 0.5 * away + 0.5 * away ** 2);
    position.y -= 1.5 * Math.sin(Math.PI * Math.min(away * 3, 1));
    return position;
  }

  private flyTo(position: Vector3, seconds: number): void {
    const { flier } = this;
    const before = this.lastTurn.copy(flier.quaternion);
    flier.lookAt(position);
    flier.quaternion.slerp(before, 1 - easingFactor(seconds, 0.15));
    flier.position.copy(position);
    flier.scale.setScalar(HAWK_SCALE * Math.min(HAWK_GONE - (this.attack?.elapsed ?? 0), 1));
  }
}

function clipAt(elapsed: number): Parameters<Hawk["play"]>[0] {
  if (elapsed < STOOP) {
    return "soar";
  }
  if (elapsed < STRIKE - 0.35) {
    return "stoop";
  }
  return elapsed < STRIKE + 0.3 ? "strike" : "flap";
}
