// An animated figure of which there is only one, so that its geometry is its own.

import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import { AnimatedFigure, type AnimationStyle, skinnedMesh } from "../birds/animated-figure";
import { Plumage, type Uniforms } from "../birds/plumage";
import { partNames, sculpt } from "../birds/sculpt";

export interface PetKind<C extends string> {
  /** Also the name of its mesh. */
  name: string;
  shader: string;
  manners: Record<C, AnimationStyle>;
  firstClip: C;
}

const FADE_SECONDS = 0.35;

export class PetFigure<C extends string> extends AnimatedFigure<C> {
  constructor(model: GLTF, kind: PetKind<C>, colours: Uniforms) {
    const source = skinnedMesh(model.scene, kind.name);
    const costume = {
      model,
      meshName: kind.name,
      geometry: sculpt(source, {}, []),
      plumage: new Plumage(kind.name, partNames(source), kind.shader, colours),
      manners: kind.manners,
      carriage: {},
      size: 1,
      phase: 0,
      fadeSeconds: FADE_SECONDS,
    };
    super(costume, kind.firstClip);
  }

  override dispose(): void {
    super.dispose();
    this.mesh.geometry.dispose();
  }
}
