// A race's map: the course, the lofts and the birds. While they fly, the view follows them.

import { useMemo } from "preact/hooks";
import type { Course, Runner } from "../../../../protocol.gen";
import { Place } from "../../../shared/contests/place";
import { BirdMarker } from "../../../shared/map/bird-marker";
import { MapBoard, MapLayer, pinnedAt } from "../../../shared/map/board";
import { Compass } from "../../../shared/map/compass";
import { along, type Point, pathOf, type Way, wayBetween } from "../../../shared/map/geometry";
import { SiteDrawing } from "../../../shared/map/site-drawings";
import { WeatherBadge, WeatherLayer } from "../../../shared/map/weather";
import { velocityFigure } from "../../../text/contests";
import { isOwn, type LiveHeat, sideOf } from "../heat";
import { cameraOf, flightsOf } from "./camera";
import { Commentary } from "./commentary";
import { RaceLand } from "./land";
import { shareOfWay, siteAt, townAt, waysHome } from "./layout";
import { isHome, raceOrder } from "./order";
import { HomeTown } from "./town";

const MILESTONES = [0.25, 0.5];

/** How far it is to the town, along the way. */
function Milestones({ course }: { course: Course }) {
  const site = siteAt(course);
  const line = wayBetween(site, townAt(course), 0);
  return (
    <>
      {MILESTONES.map((share) => {
        const { at } = along(line, share);
        const fromSite = { "--aside": Math.abs(at.x - site.x), "--below": at.y - site.y };
        return (
          <div key={share} class="map-pin milestone" style={{ ...pinnedAt(at), ...fromSite }}>
            <span class="map-label">{Math.round((1 - share) * course.distance_km)} km</span>
          </div>
        );
      })}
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
          {velocity && <small>{velocityFigure(velocity)}</small>}
        </span>
      )}
    </div>
  );
}

function Runners({ course, heat }: { course: Course; heat: LiveHeat }) {
  const ways = waysHome(course, heat.runners);
  const order = raceOrder(heat);
  const flights = flightsOf(course, heat);
  const spots = flights.map(({ at }) => at);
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
