// The decorations, rosettes and cups that are up. Their model is fetched when the first one is.

import { computed } from "@preact/signals";
import { Color, Group, type Object3D } from "three";
import modelUrl from "../../../models/decorations.glb";
import type { DecorationId } from "../../protocol.gen";
import { loadModel } from "../load";
import type { Finishes } from "../outdoors/finishes";
import { joined, markers, meshesOf, named } from "../outdoors/scenery";
import { honourParts, placedAt } from "./honours";
import { shownLoft } from "./shown-loft";
import { type Spot, spotAt } from "./spots";

const MONUMENTS: DecorationId[] = ["weathervane", "dovecote", "statue"];
const RETRY_SECONDS = 20;

interface Display {
  ids: DecorationId[];
  rosettes: string[];
  cups: string[];
}

const display = computed((): Display => {
  const loft = shownLoft.value;
  return loft ? { ids: loft.on_show, ...honourParts(loft) } : { ids: [], rosettes: [], cups: [] };
});

export class Decorations {
  readonly object = new Group();
  /** Where birds can stand on what is up. */
  spots: Spot[] = [];
  private model: Object3D | undefined;
  private nextFetch = 0;
  private shown = "";
  private vane: Object3D | undefined;

  constructor(private readonly finishes: Finishes) {}

  get grand(): boolean {
    return MONUMENTS.some((id) => shownLoft.value?.on_show.includes(id));
  }

  update(time: number, breeze: number): void {
    const wanted = Object.values(display.value).flat();
    if (!this.model) {
      if (wanted.length > 0 && time >= this.nextFetch) {
        void this.fetch(time);
      }
    } else if (wanted.join() !== this.shown) {
      this.shown = wanted.join();
      this.putUp(this.model, display.value);
    }
    if (this.vane) {
      this.vane.rotation.y = 0.4 * breeze;
    }
  }

  private async fetch(time: number): Promise<void> {
    this.nextFetch = Number.POSITIVE_INFINITY;
    try {
      this.model = (await loadModel(modelUrl)).scene;
    } catch (error) {
      console.warn("The decorations did not load", error);
      this.nextFetch = time + RETRY_SECONDS;
    }
  }

  /** All that stands still is joined, so that ten decorations cost no more calls than two. */
  private putUp(model: Object3D, { ids, rosettes, cups }: Display): void {
    for (const mesh of meshesOf(this.object)) {
      mesh.geometry.dispose();
    }
    const still = new Group();
    for (const id of ids) {
      still.add(named(model, id).clone());
    }
    for (const honour of [
      ...placedAt(model, "pin_", rosettes),
      ...placedAt(model, "plinth_", cups),
    ]) {
      still.add(honour);
    }
    this.object.clear().add(joined(still, () => 0));
    this.vane = ids.includes("weathervane") ? named(model, "vane").clone() : undefined;
    if (this.vane) {
      this.object.add(this.vane);
    }
    this.finishes.dressNear(this.object);
    const paint = still.children.find((part) => part.userData.paint)?.userData.paint;
    this.finishes.repaint(paint && new Color(paint));
    this.spots = ids.flatMap((id) => markers(model, `spot_${id}`).map(spotAt));
  }
}
