// Makes the figure of the hedgehog, and dresses it.

import { Color, type Object3D, type SkinnedMesh } from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import modelUrl from "../../../models/hedgehog.glb";
import { type AnimationStyle, skinnedMesh } from "../birds/animated-figure";
import type { Figure } from "../birds/figure";
import { cornersWithout } from "../birds/sculpt";
import { loadModel } from "../core/load-model";
import shader from "./hedgehog.glsl";
import { PetFigure, type PetKind } from "./pet-figure";

/** Metres a second at which the walk clip's feet do not slide. */
export const WALK_SPEED = 0.18;
/** The same for the run clip. */
export const RUN_SPEED = 0.5;

const COATS = {
  brown: {
    bandColour: new Color("#45301f"),
    tipColour: new Color("#ecdcbc"),
    furColour: new Color("#ead6b6"),
    maskColour: new Color("#86603f"),
    skinColour: new Color("#bd8c7c"),
    noseColour: new Color("#1d1514"),
  },
  cinnamon: {
    bandColour: new Color("#a85f30"),
    tipColour: new Color("#fdeed6"),
    furColour: new Color("#fbefdf"),
    maskColour: new Color("#dca67e"),
    skinColour: new Color("#eeaaa0"),
    noseColour: new Color("#6e3a33"),
  },
};

export type HedgehogCoat = keyof typeof COATS;

const MANNERS = {
  sleep: { drowsy: 1 },
  rest: { drowsy: 0.4 },
  idle: {},
  eat: {},
  drink: { drowsy: 0.35 },
  social: {},
  walk: {},
  run: {},
  forage: {},
  play: {},
  glum: { drowsy: 0.62 },
} satisfies Record<string, AnimationStyle>;

export type HedgehogClip = keyof typeof MANNERS;

const HEDGEHOG: PetKind<HedgehogClip> = {
  name: "hedgehog",
  shader,
  manners: MANNERS,
  firstClip: "idle",
};

const ACCESSORIES = ["hat", "scarf", "glasses", "flower", "satchel"];

export interface Hedgehog extends Figure<HedgehogClip> {
  /** Wears just these, of hat, scarf, glasses, flower and satchel. */
  wear(accessories: readonly string[]): void;
  /** On top of the spines, in metres: what is added to it rides along. */
  readonly back: Object3D;
}

class HedgehogFigure extends PetFigure<HedgehogClip> implements Hedgehog {
  readonly back: Object3D;
  private readonly source: SkinnedMesh;
  private hidden: string[] = [];

  constructor(model: GLTF, coat: HedgehogCoat) {
    super(model, HEDGEHOG, COATS[coat]);
    const back = this.object.getObjectByName("back");
    if (!back) {
      throw new Error('The hedgehog has no bone named "back"');
    }
    this.back = back;
    this.source = skinnedMesh(model.scene, HEDGEHOG.name);
    this.wear([]);
  }

  wear(accessories: readonly string[]): void {
    // A worn thing hides the spines that would pierce it.
    const hidden = ACCESSORIES.map((name) => (accessories.includes(name) ? `under_${name}` : name));
    if (hidden.join() !== this.hidden.join()) {
      this.hidden = hidden;
      this.mesh.geometry.dispose(); // Frees the old index on the GPU.
      this.mesh.geometry.setIndex(cornersWithout(this.source, hidden));
    }
  }
}

export async function loadHedgehog(coat: HedgehogCoat): Promise<Hedgehog> {
  return new HedgehogFigure(await loadModel(modelUrl), coat);
}
