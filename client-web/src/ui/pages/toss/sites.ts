// The sites of the catalog, and where the map puts them.

import type { Site, SiteId } from "../../../protocol.gen";
import { type Point, polar } from "../../shared/map/geometry";
import { rules } from "../../text/catalog";

export type KnownSite = Site & { id: SiteId };

const RADIUS_OF_100_KM = 300;
/** Below 1, so that the near sites clear the town and the far ones still fit. */
const SCALE_EXPONENT = 0.42;

export const LOFT: Point = { x: 0, y: -16 };

/** The nearest first. */
export function allSites(): KnownSite[] {
  return Object.entries(rules().career.sites)
    .map(([id, site]) => ({ id: id as SiteId, ...site }))
    .sort((one, other) => one.distance_km - other.distance_km);
}

export function siteOf(id: SiteId): KnownSite {
  const site = rules().career.sites[id];
  if (!site) {
    throw new Error(`The catalog has no site ${id}`);
  }
  return { id, ...site };
}

export function radiusOf(km: number): number {
  return RADIUS_OF_100_KM * (km / 100) ** SCALE_EXPONENT;
}

export function placeOf(site: Site): Point {
  return polar(radiusOf(site.distance_km), site.bearing_deg);
}
