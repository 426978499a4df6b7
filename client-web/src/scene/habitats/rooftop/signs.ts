// What is drawn on and around the birds: training gains, hearts, the stray's pin, the selection, and
// the patch of shade under each.

import {
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  RingGeometry,
} from "three";
import type { GameEvent, Id } from "../../../protocol.gen";
import { catalog } from "../../../state/game";
import { shownLoft } from "../../../state/shown-loft";
import { isOwnLost } from "../../../state/stray";
import { selectedBird } from "../../../state/view";
import { heart, plusOne, pointer, softDisc, strayPin } from "../../effects/drawings";
import { Mark, RisingMarks } from "../../effects/marks";
import type { Frame } from "../../stage/habitat";
import type { Actors } from "./actors";

const MOST_STANDING = 64;
/** About how long a bird takes to drop home. */
const DROP_SECONDS = 3;
const ABOVE_FLOOR = 0.008;
const placement = new Matrix4();

export class Signs {
  readonly object = new Group();
  private readonly rising = new RisingMarks();
  private readonly gains = { stamina: plusOne("#d9622b"), navigation: plusOne("#2b76b9") };
  private readonly heart = heart();
  private readonly unknown = strayPin();
  private readonly pin = new Mark(this.unknown, 36);
  private readonly pointer = new Mark(pointer(), 34);
  private readonly ring = new Mesh(
    new RingGeometry(0.25, 0.28, 40).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ color: 0xfffaf0 }),
  );
  private readonly shade = new InstancedMesh(
    new PlaneGeometry(0.4, 0.4).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ map: softDisc(), transparent: true, opacity: 0.4, depthWrite: false }),
    MOST_STANDING,
  );

  constructor(private readonly actors: Actors) {
    this.shade.frustumCulled = false;
    const { rising, pin, pointer, ring, shade } = this;
    this.object.add(rising.object, pin.sprite, pointer.sprite, ring, shade);
  }

  play(event: GameEvent): void {
    if (event.kind === "training") {
      const actor = this.actors.byId.get(event.bird);
      const delay = Math.random() * 0.6 + (event.stat === "stamina" ? 0 : 1.3);
      if (actor) {
        this.rising.add(this.gains[event.stat], actor.body, delay);
      }
    } else if (event.kind === "hand_fed") {
      for (const [id, bird] of Object.entries(shownLoft.value?.birds ?? {})) {
        if (bird.bond !== undefined && bird.bond < (catalog.value?.bond_to_fly ?? 0)) {
          this.sendHearts(id, 2);
        }
      }
    } else if (event.kind === "tamed" || event.kind === "stray_caught") {
      this.sendHearts(event.bird, 4);
    } else if (event.kind === "paired" || event.kind === "fledged" || event.kind === "retired") {
      this.sendHearts(event.bird, 3);
    } else if (event.kind === "walked_in" || (event.kind === "placed" && event.coins > 0)) {
      this.sendHearts(event.bird, 4, DROP_SECONDS);
    }
  }

  /** The bird in the catching game takes the ring, and needs no pin. */
  update(frame: Frame, time: number, quarry: Id | undefined): void {
    const bob = 0.12 + 0.12 * Math.sin(time * 3);
    const stray = quarry ? undefined : this.actors.byId.get(shownLoft.value?.stray?.bird ?? "");
    const selected = this.actors.byId.get(selectedBird.value ?? "");
    const familiar = shownLoft.value?.stray && isOwnLost(shownLoft.value.stray);
    this.pin.sprite.material.map = familiar ? this.heart : this.unknown;
    this.pin.place(stray?.body, frame, bob);
    this.pointer.place(selected?.body, frame, bob);
    const ringed = quarry ? this.actors.byId.get(quarry) : selected;
    this.ring.visible = ringed !== undefined && !ringed.airborne && !ringed.spot?.cramped;
    if (ringed) {
      this.ring.position.copy(ringed.body.position).y += ABOVE_FLOOR;
    }
    this.rising.update(frame);
    this.shadeFeet();
  }

  sendHearts(bird: Id, count: number, delaySeconds = 0): void {
    const actor = this.actors.byId.get(bird);
    for (let index = 0; actor && index < count; index++) {
      this.rising.add(this.heart, actor.body, delaySeconds + index * 0.9);
    }
  }

  private shadeFeet(): void {
    const { shade } = this;
    shade.count = 0;
    for (const { body, airborne, spot } of this.actors.list) {
      if (!airborne && !spot?.cramped && shade.count < MOST_STANDING) {
        const { x, y, z } = body.position;
        shade.setMatrixAt(shade.count++, placement.setPosition(x, y + ABOVE_FLOOR / 2, z));
      }
    }
    shade.visible = shade.count > 0;
    shade.instanceMatrix.needsUpdate = true;
  }
}
