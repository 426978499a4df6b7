// Where a race's birds are on the map, and the view that keeps them all in it.

import type { Course } from "../../../../protocol.gen";
import { timeScale } from "../../../../state/clock";
import { pinnedAt } from "../../../shared/map/board";
import {
  along,
  between,
  MAP_SIZE,
  type Point,
  spreadApart,
  wayBetween,
} from "../../../shared/map/geometry";
import { isOwn, type LiveHeat } from "../heat";
import { shareOfWay, siteAt, townAt, waysHome } from "./layout";
import { isHome } from "./order";

const FOLLOWING_ZOOM = 2.5;
const TOWN_ZOOM = 2.2;
/** A bird's wingspan at that zoom, in the map's units. */
const WINGSPAN = 21;
/** Room for a bird, its name and the commentary at the edge, in the map's units before any zoom. */
const MARGIN = 90;

function progressOf(heat: LiveHeat, slot: number): number {
  return (heat.ahead ?? heat).runners[slot]?.progress ?? 0;
}

/** For each runner, the spot that it is gliding to, clear of the others, and its bearing. */
export function flightsOf(course: Course, heat: LiveHeat): { at: Point; heading: number }[] {
  const flights = waysHome(course, heat.runners).map((way, slot) =>
    along(way, shareOfWay(way, progressOf(heat, slot))),
  );
  const spots = spreadApart(
    flights.map(({ at }) => at),
    WINGSPAN,
  );
  return flights.map(({ heading }, slot) => ({ at: spots[slot] as Point, heading }));
}

/** Halfway from the flock's middle to the keeper's bird, which may be far out on a wing. */
function middleOf(course: Course, heat: LiveHeat, spots: Point[]): Point {
  const flown = heat.runners.reduce((sum, _, slot) => sum + progressOf(heat, slot), 0);
  const line = wayBetween(siteAt(course), townAt(course), 0);
  const middle = along(line, flown / heat.runners.length).at;
  const own = spots[heat.runners.findIndex(isOwn)];
  return own ? between(middle, own, 0.5) : middle;
}

function zoomToHold(spots: Point[], centre: Point): number {
  const reaches = spots.flatMap(({ x, y }) => [Math.abs(x - centre.x), Math.abs(y - centre.y)]);
  return (MAP_SIZE / 2 - MARGIN) / Math.max(...reaches);
}

function glideOf({ ahead, at_ms }: LiveHeat): Record<string, string> {
  return ahead ? { "--glide": `${Math.round((ahead.at_ms - at_ms) / timeScale())}ms` } : {};
}

/** The view closes in on the flock as it leaves, and stays on the town once it is there. */
export function cameraOf(course: Course, heat?: LiveHeat): Record<string, string | number> {
  if (!heat || heat.phase === "open") {
    return { ...pinnedAt({ x: 0, y: 0 }), "--zoom": 1 };
  }
  const spots = flightsOf(course, heat).map(({ at }) => at);
  const isOverTown = heat.runners.some(isHome);
  const centre = isOverTown ? townAt(course) : middleOf(course, heat, spots);
  const zoom = Math.min(isOverTown ? TOWN_ZOOM : FOLLOWING_ZOOM, zoomToHold(spots, centre));
  return { ...pinnedAt(centre), "--zoom": zoom.toFixed(2), ...glideOf(heat) };
}
