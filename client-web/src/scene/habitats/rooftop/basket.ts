// The basket in which birds leave for a toss, a race or a show. It comes down under a balloon, takes
// them in, and sails off.

import { Group, MathUtils, type Object3D, Vector3 } from "three";
import { expectHomecoming } from "../../../state/basket";
import { BASKETED } from "../../../state/bird-location";
import { shownLoft } from "../../../state/shown-loft";
import { named } from "../../core/model-parts";
import type { Actor, Order } from "./pigeon/actor";
import type { Spot } from "./pigeon/spots";

/** Seconds into the boarding. */
const LANDED = 1.2;
const LIFTS = 4.5;
const OFF = 8.5;
const GONE = 17;
const WELCOME_SECONDS = 5.5;
/** From the middle of its floor. */
const SEATS = [
  new Vector3(-0.17, 0.06, 0.1),
  new Vector3(0.2, 0.06, 0.12),
  new Vector3(0.08, 0.1, -0.12),
  new Vector3(-0.26, 0.1, -0.14),
];
const FACING_OUT = { clip: "alert", yaw: 0.2 } as const;

function isBasketed({ appearance }: Actor): boolean {
  const bird = shownLoft.value?.birds[appearance.id];
  return bird !== undefined && BASKETED.includes(bird.status);
}

export class Basket {
  readonly object = new Group();
  private readonly mooring: Vector3;
  private readonly seats: Spot[];
  private riders: Actor[] = [];
  /** Those who were in the air when the basket was wanted again. They are taken as gone. */
  private readonly sent = new WeakSet<Actor>();
  private elapsed = GONE;
  private watched = false;
  private welcomeLeft = 0;

  constructor(rooftop: Object3D) {
    const basket = named(rooftop, "basket");
    this.mooring = basket.position.clone();
    basket.position.set(0, 0, 0);
    this.object.add(basket);
    this.object.visible = false;
    this.seats = SEATS.map((seat) => ({
      position: seat.clone().add(this.mooring),
      roam: new Vector3(),
      walkway: 0,
      cramped: true,
    }));
  }

  get welcoming(): boolean {
    return this.welcomeLeft > 0;
  }

  /** Where to look, until it is well on its way, and again while its birds come home. */
  get focus(): Vector3 | undefined {
    if (this.welcoming) {
      return this.mooring;
    }
    const leaving = this.watched && this.elapsed < OFF && this.riders.some(isBasketed);
    return leaving ? this.object.position : undefined;
  }

  welcome(): void {
    this.welcomeLeft = WELCOME_SECONDS;
    expectHomecoming();
  }

  lookAway(): void {
    this.welcomeLeft = 0;
    this.watched = false;
  }

  /** A rider who is home again before the basket is out of sight comes back as any other does. */
  hasTaken(actor: Actor): boolean {
    const isOver = this.carries(actor) && (this.elapsed >= GONE || !isBasketed(actor));
    return isOver || this.sent.has(actor);
  }

  carries(actor: Actor): boolean {
    return this.elapsed >= LIFTS && this.riders.includes(actor);
  }

  orderFor(actor: Actor): Order | undefined {
    const spot = this.seats[this.riders.indexOf(actor) % SEATS.length];
    return spot && isBasketed(actor) ? { spot, pose: FACING_OUT } : undefined;
  }

  step(seconds: number, byId: Actor[]): void {
    if (this.elapsed === GONE && this.riders.length === 0 && !byId.some(isBasketed)) {
      this.welcomeLeft -= seconds;
      return;
    }
    const basketed = byId.filter((actor) => isBasketed(actor) && !this.sent.has(actor));
    if (basketed.some((actor) => !this.riders.includes(actor))) {
      for (const rider of this.riders.filter((one) => this.carries(one))) {
        this.sent.add(rider);
      }
      this.riders = basketed.filter((actor) => !this.sent.has(actor));
      this.elapsed = 0;
      this.watched = true;
    }
    this.riders = this.riders.filter((rider) => byId.includes(rider));
    if (this.elapsed < LIFTS && !this.riders.some(isBasketed)) {
      this.riders = [];
    }
    this.elapsed = Math.min(this.elapsed + seconds, GONE);
    this.welcomeLeft -= seconds;
    this.drift();
    for (const [index, rider] of this.riders.entries()) {
      if (this.carries(rider)) {
        const seat = SEATS[index % SEATS.length] as Vector3;
        rider.ride(seat.clone().add(this.object.position), FACING_OUT);
      }
    }
  }

  private drift(): void {
    const descent = 1 - Math.min(this.elapsed / LANDED, 1);
    const aloft = Math.max(this.elapsed - LIFTS, 0);
    const away = Math.max(aloft - 2.6, 0) ** 2;
    const height = 4 * descent ** 2 + 4 * MathUtils.smoothstep(aloft, 0, 4.5) + 0.16 * away;
    this.object.position.set(-0.12 * away, height, -0.9 * away).add(this.mooring);
    this.object.scale.setScalar(MathUtils.clamp(Math.min(GONE - this.elapsed, 1), 0.001, 1));
    this.object.visible = this.elapsed < GONE;
  }
}
