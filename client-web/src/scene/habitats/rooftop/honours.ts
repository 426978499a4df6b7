// The rosettes, cups and rings that a loft has won, and where they go.

import { BufferAttribute, Color, Group, Mesh, type Object3D, TorusGeometry } from "three";
import { cupsShown, type ringsShown, rosettesShown } from "../../../state/honours";
import type { Honours } from "../../../state/shown-loft";
import { markers, meshesOf, named } from "../../core/model-parts";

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

const BRASS = new Color(0xf2b21e);
/** From the shelf of cups back to the gable's boards. */
const GABLE_BEHIND = 0.14;

/** Far larger than life. They share the cups' material, and so their draw call. */
export function hungRings(model: Object3D, nails: ReturnType<typeof ringsShown>): Object3D[] {
  const band = new TorusGeometry(0.052, 0.016, 6, 14);
  const colours = Array.from({ length: band.getAttribute("position").count }, () =>
    BRASS.toArray(),
  );
  band.setAttribute("color", new BufferAttribute(new Float32Array(colours.flat()), 3));
  const material = meshesOf(named(model, "cup"))[0]?.material;
  return nails.map(({ right, up }) => {
    const ring = new Mesh(band, material);
    ring.position.set(right, up, -GABLE_BEHIND).add(named(model, "plinth_0").position);
    return ring;
  });
}
