// The rosettes and cups that a loft has won, and where they go.

import { Group, type Object3D } from "three";
import { cupsShown, rosettesShown } from "../../../state/honours";
import type { Honours } from "../../../state/shown-loft";
import { markers, named } from "../../core/model-parts";

/** The model's parts to put up. */
export function honourParts(loft: Honours): { rosettes: string[]; cups: string[] } {
  return {
    rosettes: rosettesShown(loft).map((place) => `${place}_rosette`),
    cups: cupsShown(loft).map(() => "cup"),
  };
}

/** A copy of each part, at the markers whose names start so. */
export function placedAt(model: Object3D, prefix: string, parts: string[]): Object3D[] {
  return markers(model, prefix).flatMap((marker, index) => {
    const part = parts[index];
    if (!part) {
      return [];
    }
    const placed = new Group().add(named(model, part).clone());
    placed.position.copy(marker.position);
    return [placed];
  });
}
