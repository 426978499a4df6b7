// Keeps one actor for each bird of the roster, and gives each its orders.

import { Group, type Vector3 } from "three";
import type { Id } from "../../../protocol.gen";
import { type ShownLoft, shownLoft } from "../../../state/shown-loft";
import type { Pigeons } from "../../birds/pigeon";
import type { Frame } from "../../stage/habitat";
import type { Basket } from "./basket";
import type { HawkAttack } from "./hawk-attack";
import type { Nests } from "./nests";
import { Actor, type Order } from "./pigeon/actor";
import { AFAR, farAway, overhead } from "./pigeon/flight-paths";
import { ShadowProxies } from "./pigeon/shadow-proxies";
import { type Member, roster } from "./roster";
import type { Routine } from "./routine";
import type { Trap } from "./trap";

/** All that can take a bird out of its routine. */
export interface OrderSources {
  trap: Trap;
  hawk: HawkAttack;
  nests: Nests;
  basket: Basket;
}

/** A bird that has left the roster is dropped once it is this far away. */
const OUT_OF_SIGHT = 70;
/** Metres by which a bird must be the nearer to take over a detailed figure. */
const DETAIL_MARGIN = 4;
/** So many birds cast their own shadows, at a draw call each. The rest have shadow proxies. */
const OWN_SHADOWS = 6;
/** A flock larger than this needs those calls for its birds. */
const CROWD = 40;
const OWN_SHADOWS_IN_A_CROWD = 1;
const FAREWELL_SECONDS = 4.5;
const LEAVING: Order = { course: farAway };

function nearestFirst(a: Actor, b: Actor): number {
  return a.remoteness - b.remoteness;
}

export class Actors {
  readonly object = new Group();
  readonly byId = new Map<Id, Actor>();
  /** The same actors, with those that deserve the most detail first. */
  readonly list: Actor[] = [];
  private readonly shadowProxies: ShadowProxies;
  /** When each retiring bird has taken its last bow. */
  private readonly farewells = new Map<Id, number>();
  private admitted: Map<Id, Member> | undefined;
  private lastSeen: ShownLoft | undefined;

  constructor(
    private readonly pigeons: Pigeons,
    private readonly routine: Routine,
    private readonly orderSources: OrderSources,
  ) {
    this.shadowProxies = new ShadowProxies(pigeons);
    this.object.add(this.shadowProxies.object);
  }

  /** A whole new loft is simply there. A bird that joins it later flies in, or hatches. */
  admit(time: number): void {
    if (roster.value === this.admitted) {
      return;
    }
    this.admitted = roster.value;
    if (shownLoft.value?.keeper !== this.lastSeen?.keeper) {
      for (const id of this.byId.keys()) {
        this.remove(id);
      }
      this.lastSeen = undefined;
    }
    for (const member of roster.value.values()) {
      if (!this.byId.has(member.id)) {
        this.add(member, time);
      }
    }
    this.lastSeen = shownLoft.value;
  }

  retire(bird: Id, time: number): void {
    this.farewells.set(bird, time + FAREWELL_SECONDS);
  }

  step(time: number, seconds: number, calm: boolean): void {
    const { hawk, basket } = this.orderSources;
    for (const actor of this.byId.values()) {
      const { id } = actor.appearance;
      if (basket.hasTaken(actor)) {
        this.remove(id);
        this.bringBack(id, time);
      } else if (!basket.carries(actor)) {
        actor.step(this.orderFor(actor, time, calm ? 0 : seconds), time, seconds);
        const gone = actor.body.position.length() > OUT_OF_SIGHT || hawk.hasTaken(actor);
        if (gone && !roster.value.has(id)) {
          this.remove(id);
        }
      }
    }
  }

  /** The star, and the birds nearest the camera and what it looks at, get the detailed figure. */
  show({ seconds, camera, quality }: Frame, star: Actor | undefined, focus: Vector3): void {
    const { list } = this;
    for (const actor of list) {
      const { position, detailed } = actor.body;
      const distance = position.distanceTo(camera.position) + 3 * position.distanceTo(focus);
      actor.remoteness = actor === star ? -Infinity : distance - (detailed ? DETAIL_MARGIN : 0);
    }
    list.sort(nearestFirst);
    const ownShadows = list.length > CROWD ? OWN_SHADOWS_IN_A_CROWD : OWN_SHADOWS;
    for (let rank = 0; rank < list.length; rank++) {
      const actor = list[rank] as Actor;
      this.orderSources.nests.rear(actor, seconds);
      actor.body.show(seconds, rank < quality.detailedBirds, rank < ownShadows);
    }
    this.shadowProxies.follow(list, quality.shadowMapSize > 0 ? ownShadows : list.length);
  }

  private bringBack(id: Id, time: number): void {
    const member = roster.value.get(id);
    if (member) {
      this.add(member, time);
    }
  }

  private add(member: Member, time: number): void {
    const actor = new Actor(this.pigeons, member);
    this.byId.set(member.id, actor);
    this.list.push(actor);
    this.object.add(actor.body.object);
    const order = this.orderFor(actor, time, 0);
    const wasAway = this.lastSeen?.birds[member.id] !== undefined;
    if (!this.lastSeen || member.status === "squab") {
      actor.appear(order, time);
    } else if (member.status === "stray") {
      actor.flyFrom(AFAR);
      this.orderSources.trap.expectStray();
    } else if (wasAway && "spot" in order) {
      actor.dropOnto(order.spot, overhead());
    } else {
      actor.flyFrom(AFAR);
    }
  }

  private remove(id: Id): void {
    const actor = this.byId.get(id) as Actor;
    actor.body.dispose();
    this.list.splice(this.list.indexOf(actor), 1);
    this.byId.delete(id);
    this.farewells.delete(id);
    this.routine.forget(id);
  }

  private orderFor(actor: Actor, time: number, liveliness: number): Order {
    const { id } = actor.appearance;
    const { hawk, trap, nests, basket } = this.orderSources;
    const dramatic = hawk.orderFor(actor) ?? trap.orderFor(actor);
    if (dramatic) {
      return dramatic;
    }
    const settled = basket.orderFor(actor) ?? nests.orderFor(actor);
    if (settled) {
      this.routine.forget(id);
      return settled;
    }
    const status = roster.value.get(id)?.status;
    if (status === "outside") {
      return this.routine.outside(actor, time, liveliness);
    }
    if (status !== undefined && status !== "stray") {
      return this.routine.atHome(actor, liveliness);
    }
    if (actor.spot && time < (this.farewells.get(id) ?? 0)) {
      return { spot: actor.spot, pose: { clip: "bow", yaw: 0.5 } };
    }
    this.routine.forget(id);
    return LEAVING;
  }
}
