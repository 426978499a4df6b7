// Makes the figure of the goshawk.

import modelUrl from "../../../models/hawk.glb";
import { loadModel } from "../core/load-model";
import { AnimatedFigure, type AnimationStyle, skinnedMesh } from "./animated-figure";
import type { Figure } from "./figure";
import hawkShader from "./hawk.glsl";
import { Plumage } from "./plumage";
import { partNames, sculpt } from "./sculpt";

type HawkClip = "soar" | "flap" | "stoop" | "strike";

const MANNERS: Record<HawkClip, AnimationStyle> = {
  soar: { spread: 1, fanned: 0.7, carriage: 0 },
  flap: { spread: 1, fanned: 0.1, carriage: 0 },
  stoop: { spread: 0.72, fanned: 0, carriage: 0 },
  strike: { spread: 1, fanned: 1, carriage: 0 },
};

/** Its wings span about 1.5 m. */
export async function loadHawk(): Promise<Figure<HawkClip>> {
  const model = await loadModel(modelUrl);
  const source = skinnedMesh(model.scene, "hawk");
  const costume = {
    model,
    meshName: "hawk",
    geometry: sculpt(source, {}, []),
    plumage: new Plumage("hawk", partNames(source), hawkShader, {}),
    manners: MANNERS,
    carriage: {},
    size: 1,
    phase: 0,
  };
  return new AnimatedFigure<HawkClip>(costume, "soar");
}
