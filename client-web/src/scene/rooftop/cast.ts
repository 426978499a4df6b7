// Keeps one actor for each bird of the roster, and gives each its orders.

import { Group } from "three";
import type { Id } from "../../protocol.gen";
import { game } from "../../state/game";
import type { Frame } from "../stage/habitat";
import { Actor, type Order } from "./actor";
import type { Pigeons } from "./body";
import { AFAR, farAway } from "./courses";
import type { HawkAttack } from "./hawk-attack";
import { type Member, roster } from "./roster";
import type { Routine } from "./routine";
import type { Trap } from "./trap";

/** A bird that has left the roster is dropped once it is this far away. */
const OUT_OF_SIGHT = 70;
/** Metres by which a bird must be the nearer to take over a detailed figure. */
const DETAIL_MARGIN = 4;

export class Cast {
  readonly object = new Group();
  readonly actors = new Map<Id, Actor>();
  private detailed = new Set<Actor>();
  private loggedIn: boolean | undefined;

  constructor(
    private readonly pigeons: Pigeons,
    private readonly routine: Routine,
    private readonly trap: Trap,
    private readonly hawk: HawkAttack,
  ) {}

  /** A whole new loft is simply there. A bird that joins it later flies in. */
  admit(time: number): void {
    const loggedIn = game.value !== undefined;
    const newLoft = loggedIn !== this.loggedIn;
    this.loggedIn = loggedIn;
    if (newLoft) {
      for (const id of this.actors.keys()) {
        this.remove(id);
      }
    }
    for (const member of roster.value.values()) {
      if (!this.actors.has(member.id)) {
        this.add(member, newLoft, time);
      }
    }
  }

  step(time: number, seconds: number, calm: boolean): void {
    for (const [id, actor] of this.actors) {
      actor.step(this.orderFor(actor, time, calm ? 0 : seconds), time, seconds);
      const gone = actor.body.position.length() > OUT_OF_SIGHT || this.hawk.hasTaken(actor);
      if (gone && !roster.value.has(id)) {
        this.remove(id);
      }
    }
  }

  /** The star, if there is one, and the nearest birds get the detailed figure. */
  show({ seconds, camera, quality }: Frame, star: Actor | undefined): void {
    const remoteness = (actor: Actor): number => {
      const distance = actor.body.position.distanceTo(camera.position);
      return actor === star ? -Infinity : distance - (this.detailed.has(actor) ? DETAIL_MARGIN : 0);
    };
    const nearestFirst = [...this.actors.values()].sort((a, b) => remoteness(a) - remoteness(b));
    this.detailed = new Set(nearestFirst.slice(0, quality.detailedBirds));
    for (const actor of nearestFirst) {
      actor.body.show(seconds, this.detailed.has(actor));
    }
  }

  private add(member: Member, inPlace: boolean, time: number): void {
    const actor = new Actor(this.pigeons, member);
    this.actors.set(member.id, actor);
    this.object.add(actor.body.object);
    if (inPlace) {
      actor.appear(this.orderFor(actor, time, 0), time);
      return;
    }
    actor.flyFrom(AFAR);
    if (member.status === "stray") {
      this.trap.expectStray();
    }
  }

  private remove(id: Id): void {
    this.actors.get(id)?.body.dispose();
    this.actors.delete(id);
    this.routine.forget(id);
  }

  private orderFor(actor: Actor, time: number, liveliness: number): Order {
    const { id } = actor.appearance;
    const dramatic = this.hawk.orderFor(actor) ?? this.trap.orderFor(actor);
    if (dramatic) {
      return dramatic;
    }
    switch (roster.value.get(id)?.status) {
      case "home":
        return this.routine.atHome(actor, liveliness);
      case "outside":
        return this.routine.outside(actor, time, liveliness);
      default:
        this.routine.forget(id);
        return { course: farAway };
    }
  }
}
