// Where a race's map puts things. The course always spans the map, and the town is drawn large.

import type { Course, Runner } from "../../../../protocol.gen";
import {
  distanceBetween,
  type Point,
  polar,
  spreadApart,
  type Way,
  wayBetween,
} from "../../../shared/map/geometry";

const SITE_RADIUS = 235;
const TOWN_OFFSET = 165;
export const TOWN_RADIUS = 108;
const UNITS_PER_TOWN_KM = 10;
/** How far apart neighbouring birds set off, and how far their ways bow apart. */
const START_GAP = 5;
const BOW_GAP = 0.036;
/** Room for a rosette and a name, however close two lofts really are. */
const LOFT_GAP = 30;

export function siteAt({ bearing_deg }: Course): Point {
  return polar(SITE_RADIUS, bearing_deg);
}

export function townAt({ bearing_deg }: Course): Point {
  return polar(-TOWN_OFFSET, bearing_deg);
}

function loftAt(course: Course, { east_km = 0, north_km = 0 }: Runner): Point {
  const { x, y } = townAt(course);
  return { x: x + east_km * UNITS_PER_TOWN_KM, y: y - north_km * UNITS_PER_TOWN_KM };
}

/** Each runner's way home. They fan out in the order of their lofts, so that few cross. */
export function waysHome(course: Course, runners: Runner[]): Way[] {
  const site = siteAt(course);
  const across = polar(1, course.bearing_deg - 90);
  const lofts = spreadApart(
    runners.map((runner) => loftAt(course, runner)),
    LOFT_GAP,
  );
  const sideways = ({ x, y }: Point): number => x * across.x + y * across.y;
  const abreast = [...lofts].sort((one, other) => sideways(one) - sideways(other));
  return lofts.map((loft) => {
    const lane = abreast.indexOf(loft) - (runners.length - 1) / 2;
    const start = {
      x: site.x + lane * START_GAP * across.x,
      y: site.y + lane * START_GAP * across.y,
    };
    return wayBetween(start, loft, lane * BOW_GAP);
  });
}

/**
 * How much of its way on the map a bird has behind it. The enlarged town makes the ways unequal, so
 * that is made up for late: over the open country, the bird that has flown furthest is in front.
 */
export function shareOfWay({ from, to }: Way, progress: number): number {
  const stretch = (SITE_RADIUS + TOWN_OFFSET) / distanceBetween(from, to);
  return progress * (stretch + (1 - stretch) * progress ** 3);
}
