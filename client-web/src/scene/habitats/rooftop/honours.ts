// The rosettes and cups that a loft has won, and where they go.

import { Group, type Object3D } from "three";
import { cupsShown, rosettesShown } from "../../../state/honours";
import type { Honours } from "../../../state/shown-loft";
import { markers, named } from "../../core/model-parts";

const DERBY_CUP_SCALE = 1.8;

/** The model's parts to put up. */
export function honourParts(loft: Honours): { rosettes: string[]; cups: string[] } {
  return {
    rosettes: rosettesShown(loft).map((place) => `${place}_rosette`),
    cups: cupsShown(loft),
  };
}

/** A copy of each part, at the markers whose names start so. */
export function placedAt(model: Object3D, prefix: string, parts: string[]): Object3D[] {
  return markers(model, prefix).flatMap((marker, index) => {
    const part = parts[index];
    if (!part) {
      return [];
    }
    const isDerbyCup = part === "derby_cup";
    const placed = new Group().add(named(model, isDerbyCup ? "cup" : part).clone());
    placed.scale.setScalar(isDerbyCup ? DERBY_CUP_SCALE : 1);
    placed.position.copy(marker.position);
    return [placed];
  });
}
