// The rosettes and cups that a loft has won, and where they go.

import { Group, type Object3D } from "three";
import type { Honours } from "../../state/shown-loft";
import { markers, named } from "../outdoors/scenery";

/** The race wins that put up each cup. */
const CUPS_AT = [1, 5, 25];
/** As many as the loft has pins. */
const MOST_ROSETTES = 12;

/** The model's parts to put up. The colours take turns, so that a full wall still has each. */
export function honourParts(loft: Honours): { rosettes: string[]; cups: string[] } {
  const places = ["first", "second", "third"] as const;
  const turns = Array.from({ length: MOST_ROSETTES }, (_, turn) =>
    places.filter((place) => loft[`${place}_rosettes`] > turn),
  );
  return {
    rosettes: turns
      .flat()
      .slice(0, MOST_ROSETTES)
      .map((place) => `${place}_rosette`),
    cups: CUPS_AT.filter((wins) => loft.race_wins >= wins).map(() => "cup"),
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
