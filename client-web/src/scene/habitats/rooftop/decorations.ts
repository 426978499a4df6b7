// The decorations, bought perches, rosettes, cups and rings that are up. Their model is fetched with the first.

import { computed } from "@preact/signals";
import { Color, Group, type Object3D } from "three";
import modelUrl from "../../../../models/decorations.glb";
import type { DecorationId } from "../../../protocol.gen";
import { perchUpgradesShown, ringsShown } from "../../../state/honours";
import { shownLoft } from "../../../state/shown-loft";
import { loadModel } from "../../core/load-model";
import { joined, markers, meshesOf, named } from "../../core/model-parts";
import { OnDemand } from "../../core/on-demand";
import type { Finishes } from "../../outdoors/finishes";
import type { Weather } from "../../outdoors/weather";
import { honourParts, hungRings, placedAt } from "./honours";
import { type Spot, spotAt } from "./pigeon/spots";

const MONUMENTS: DecorationId[] = ["weathervane", "dovecote", "statue"];

interface Display {
  parts: string[];
  rosettes: string[];
  cups: string[];
  rings: ReturnType<typeof ringsShown>;
}

const BARE: Display = { parts: [], rosettes: [], cups: [], rings: [] };

const display = computed((): Display => {
  const loft = shownLoft.value;
  if (!loft) {
    return BARE;
  }
  const perches = perchUpgradesShown(loft.perches);
  const parts = [...loft.on_show, ...perches.map((count) => `perches_${count}`)];
  return { parts, ...honourParts(loft), rings: ringsShown(loft) };
});

/** Empty while nothing is up. */
const displayKey = computed(() => Object.values(display.value).flat().join());

/** The loft has monuments above or beside it. */
export const grand = computed(() => MONUMENTS.some((id) => shownLoft.value?.on_show.includes(id)));

export class Decorations {
  readonly object = new Group();
  /** Where birds can stand on what is up. */
  spots: Spot[] = [];
  private readonly model = new OnDemand(() => loadModel(modelUrl));
  private shown = "";
  private vane: Object3D | undefined;

  constructor(private readonly finishes: Finishes) {}

  update(time: number, { wind, gust }: Weather): void {
    const wanted = displayKey.value;
    const model = wanted !== this.shown && this.model.get(time);
    if (model) {
      this.shown = wanted;
      this.putUp(model.scene, display.value);
    }
    if (this.vane) {
      this.vane.rotation.y = Math.atan2(wind.z, -wind.x) + 0.25 * gust;
    }
  }

  /** All that stands still is joined, so that ten decorations cost no more calls than two. */
  private putUp(model: Object3D, { parts, rosettes, cups, rings }: Display): void {
    for (const mesh of meshesOf(this.object)) {
      mesh.geometry.dispose();
    }
    const still = new Group();
    for (const id of parts) {
      still.add(named(model, id).clone());
    }
    for (const honour of [
      ...placedAt(model, "pin_", rosettes),
      ...placedAt(model, "plinth_", cups),
      ...hungRings(model, rings),
    ]) {
      still.add(honour);
    }
    this.object.clear().add(joined(still, () => 0));
    this.vane = parts.includes("weathervane") ? named(model, "vane").clone() : undefined;
    if (this.vane) {
      this.object.add(this.vane);
    }
    this.finishes.dress(this.object);
    const paint = still.children.find((part) => part.userData.paint)?.userData.paint;
    this.finishes.repaint(paint && new Color(paint));
    this.spots = parts.flatMap((id) => markers(model, `spot_${id}`).map(spotAt));
  }
}
