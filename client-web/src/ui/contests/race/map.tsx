// A race's map: the course, the lofts and the birds. While they fly, the view follows them.

import { useMemo } from "preact/hooks";
import type { Course, Runner } from "../../../protocol.gen";
import { timeScale } from "../../../state/clock";
import { BirdMarker } from "../../map/bird-marker";
import { MapBoard, MapLayer, pinnedAt } from "../../map/board";
import { Compass } from "../../map/compass";
import {
  along,
  between,
  type Point,
  pathOf,
  spreadApart,
  type Way,
  wayBetween,
} from "../../map/geometry";
import { SiteDrawing } from "../../map/site-drawings";
import { WeatherBadge, WeatherLayer } from "../../map/weather";
import { decimal } from "../../wording";
import { isOwn, type LiveHeat, sideOf } from "../heat";
import { Place } from "../place";
import { Commentary } from "./commentary";
import { RaceLand } from "./land";
import { shareOfWay, siteAt, townAt, waysHome } from "./layout";
import { isHome, raceOrder } from "./order";
import { HomeTown } from "./town";

const FOLLOWING_ZOOM = 2.5;
const TOWN_ZOOM = 2.2;
/** A bird's wingspan at that zoom, in the map's units. */
const WINGSPAN = 21;
const MILESTONES = [0.25, 0.5];

/** How far it is to the town, along the way. */
function Milestones({ course }: { course: Course }) {
  const line = wayBetween(siteAt(course), townAt(course), 0);
  return (
    <>
      {MILESTONES.map((share) => (
        <div key={share} class="map-pin milestone" style={pinnedAt(along(line, share).at)}>
          <span class="map-label">{Math.round((1 - share) * course.distance_km)} km</span>
        </div>
      ))}
    </>
  );
}

function Country({ course }: { course: Course }) {
  const site = siteAt(course);
  return (
    <>
      <RaceLand course={course} />
      <WeatherLayer weather={course.weather} />
      <MapLayer>
        <path class="race-line" d={pathOf(wayBetween(site, townAt(course), 0))} />
        <HomeTown at={townAt(course)} />
      </MapLayer>
      <Milestones course={course} />
      <div class="map-pin liberation" style={pinnedAt(site)}>
        <SiteDrawing site={course.landmark} />
        <span class="map-label">
          {course.site} <small>{course.distance_km} km</small>
        </span>
      </div>
    </>
  );
}

interface LoftProps {
  at: Point;
  runner: Runner;
  place: number;
}

function Loft({ at, runner, place }: LoftProps) {
  const { name, velocity } = runner;
  const isNamed = isOwn(runner) || (isHome(runner) && place === 1);
  return (
    <div class={`map-pin race-loft ${sideOf(runner)}`} style={pinnedAt(at)}>
      {isHome(runner) ? (
        <Place place={place} final={runner.place !== undefined} />
      ) : (
        <svg class="drawing" viewBox="-14 -16 28 28" aria-hidden="true">
          <path d="M-9 10V-4L0-11 9-4V10z" fill="var(--paper)" />
          <path d="M-13-3 0-15 13-3 10 0 0-9-10 0z" fill="var(--side)" />
          <path d="M-3.5 7V2a3.5 3.5 0 0 1 7 0V7z" fill="var(--side)" />
        </svg>
      )}
      {isNamed && (
        <span class="map-label">
          <bdi>{velocity ? name : "Your loft"}</bdi>{" "}
          {velocity && <small>{decimal(velocity, 0)}</small>}
        </span>
      )}
    </div>
  );
}

function progressOf(heat: LiveHeat, slot: number): number {
  return (heat.ahead ?? heat).runners[slot]?.progress ?? 0;
}

function Runners({ course, heat }: { course: Course; heat: LiveHeat }) {
  const ways = waysHome(course, heat.runners);
  const order = raceOrder(heat);
  const flights = ways.map((way, slot) => along(way, shareOfWay(way, progressOf(heat, slot))));
  const spots = spreadApart(
    flights.map(({ at }) => at),
    WINGSPAN,
  );
  const middle = spots.reduce((sum, { y }) => sum + y, 0) / spots.length;
  return (
    <>
      <MapLayer>
        {heat.runners.map((runner, slot) => (
          <path
            key={slot}
            class={`race-trail ${sideOf(runner)}`}
            d={pathOf(ways[slot] as Way)}
            pathLength={1}
            style={{ "--flown": shareOfWay(ways[slot] as Way, runner.progress ?? 0) }}
          />
        ))}
      </MapLayer>
      {heat.runners.map((runner, slot) => {
        const place = order.indexOf(runner) + 1;
        const spot = spots[slot] as Point;
        return (
          <div key={slot} class={`racer ${sideOf(runner)} ${spot.y < middle ? "upper" : ""}`}>
            <Loft at={(ways[slot] as Way).to} runner={runner} place={place} />
            {heat.phase === "running" && !isHome(runner) && (
              <BirdMarker at={spot} heading={flights[slot]?.heading ?? 0} looks={runner.looks}>
                {(isOwn(runner) || place === 1) && (
                  <span class="map-label">
                    <small>{place}</small> <bdi>{runner.name}</bdi>
                  </span>
                )}
              </BirdMarker>
            )}
          </div>
        );
      })}
    </>
  );
}

function glideOf({ ahead, at_ms }: LiveHeat): Record<string, string> {
  return ahead ? { "--glide": `${Math.round((ahead.at_ms - at_ms) / timeScale())}ms` } : {};
}

/** Halfway from the flock's middle to the keeper's bird, which may be far out on a wing. */
function leaningToOwn(middle: Point, course: Course, heat: LiveHeat): Point {
  const slot = heat.runners.findIndex(isOwn);
  const way = waysHome(course, heat.runners)[slot];
  return way
    ? between(middle, along(way, shareOfWay(way, progressOf(heat, slot))).at, 0.5)
    : middle;
}

/** The view closes in on the flock as it leaves, and stays on the town once it is there. */
function cameraOf(course: Course, heat?: LiveHeat): Record<string, string | number> {
  if (!heat || heat.phase === "open") {
    return { ...pinnedAt({ x: 0, y: 0 }), "--zoom": 1 };
  }
  if (heat.runners.some(isHome)) {
    return { ...pinnedAt(townAt(course)), "--zoom": TOWN_ZOOM, ...glideOf(heat) };
  }
  const flown = heat.runners.reduce((sum, _, slot) => sum + progressOf(heat, slot), 0);
  const line = wayBetween(siteAt(course), townAt(course), 0);
  return {
    ...pinnedAt(leaningToOwn(along(line, flown / heat.runners.length).at, course, heat)),
    "--zoom": FOLLOWING_ZOOM,
    ...glideOf(heat),
  };
}

export function RaceMap({ course, heat }: { course: Course; heat?: LiveHeat }) {
  // Made once, so that its many shapes are not compared again at each frame.
  const country = useMemo(() => <Country course={course} />, [JSON.stringify(course)]);
  return (
    <MapBoard label="Map of the race">
      <div
        class={`race-camera ${heat?.runners.some(isHome) ? "over-town" : ""}`}
        style={cameraOf(course, heat)}
        aria-hidden
      >
        {country}
        {heat && <Runners key={heat.id} course={course} heat={heat} />}
      </div>
      <Compass />
      <WeatherBadge weather={course.weather} />
      {heat && <Commentary heat={heat} />}
    </MapBoard>
  );
}
