// What the hedgehog has brought home, along the loft's gable. They are the garden's own models.

import { computed } from "@preact/signals";
import { Group, type Object3D, Vector3 } from "three";
import thingsUrl from "../../../../models/garden_things.glb";
import type { Find } from "../../../protocol.gen";
import { shownLoft } from "../../../state/shown-loft";
import { showingWholeLoft } from "../../../state/view";
import { loadModel } from "../../core/load-model";
import { joined, meshesOf, named } from "../../core/model-parts";
import { OnDemand } from "../../core/on-demand";
import type { Finishes } from "../../outdoors/finishes";

/** The peak of the gable in models/scenery/loft.py, and how far it falls in a metre. */
const PEAK = new Vector3(-0.45, 2.92, -0.82);
const SLOPE = 0.575;
/** Far larger than life, or none could be made out. */
const SCALE = 4.4;
const FEATURED_SECONDS = 8;

/** Metres to the right of the peak. The rarer a find, the higher it stands. */
const PLACES: Record<Find, number> = {
  leaf: -1.14,
  acorn: 1.14,
  pinecone: -0.86,
  feather: 0.86,
  snail_shell: -0.58,
  marble: 0.58,
  old_key: -0.3,
  locket: 0.3,
};

const shownKey = computed(() => shownLoft.value?.keepsakes?.join() ?? "");

export class Keepsakes {
  readonly object = new Group();
  private readonly things = new OnDemand(() => loadModel(thingsUrl));
  private shown = "";
  private featuredUntil = 0;

  constructor(private readonly finishes: Finishes) {}

  update(time: number): void {
    const things = shownKey.value !== this.shown && this.things.get(time);
    if (things) {
      this.shown = shownKey.value;
      this.featuredUntil = time + FEATURED_SECONDS;
      this.putUp(things.scene, shownLoft.value?.keepsakes ?? []);
    }
  }

  /** Whether the camera should make room for them: as they go up, and when the whole loft is wanted. */
  areFeatured(time: number): boolean {
    return this.shown !== "" && (time < this.featuredUntil || showingWholeLoft.value);
  }

  /** Joined, so that eight cost no more draw calls than one. */
  private putUp(things: Object3D, finds: Find[]): void {
    for (const mesh of meshesOf(this.object)) {
      mesh.geometry.dispose();
    }
    const row = new Group();
    for (const find of finds) {
      const x = PLACES[find];
      const copy = named(things, find).clone();
      copy.position.set(x, -SLOPE * Math.abs(x), 0).add(PEAK);
      copy.scale.multiplyScalar(SCALE);
      row.add(copy);
    }
    this.object.clear().add(joined(row, () => 0));
    this.finishes.dress(this.object);
  }
}
