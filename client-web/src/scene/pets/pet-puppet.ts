// A puppet of which there is only one, so that its geometry is its own.

import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import { Plumage, type Uniforms } from "../birds/plumage";
import { type Manner, Puppet, skinnedMesh } from "../birds/puppet";
import { partNames, sculpt } from "../birds/sculpt";

export interface Species<C extends string> {
  /** Also the name of its mesh. */
  name: string;
  shader: string;
  manners: Record<C, Manner>;
  firstClip: C;
}

const FADE_SECONDS = 0.35;

export class PetPuppet<C extends string> extends Puppet<C> {
  constructor(model: GLTF, species: Species<C>, colours: Uniforms) {
    const source = skinnedMesh(model.scene, species.name);
    const costume = {
      model,
      meshName: species.name,
      geometry: sculpt(source, {}, []),
      plumage: new Plumage(species.name, partNames(source), species.shader, colours),
      manners: species.manners,
      carriage: {},
      size: 1,
      phase: 0,
      fadeSeconds: FADE_SECONDS,
    };
    super(costume, species.firstClip);
  }

  override dispose(): void {
    super.dispose();
    this.mesh.geometry.dispose();
  }
}
