// The country under a race, laid out afresh for each site. It plays no part in the rules.

import type { Course } from "../../../../protocol.gen";
import { MapLayer } from "../../../shared/map/board";
import { distanceBetween, GOLDEN_ANGLE, type Point, polar } from "../../../shared/map/geometry";
import { Fields, Hill, Peak, Village, Wood } from "../../../shared/map/landmarks";
import { FieldPattern } from "./fields";
import { siteAt, TOWN_RADIUS, townAt } from "./layout";

// These are drawn for a site that is due north, and turned with the course.
const COAST =
  "M-900-420Q-560-200-420-290T-230-262Q-170-225-110-262T0-282 120-258 250-285 430-250 900-380";
const COAST_Y = -205;
const RIVER = "M-900 40Q-600-90-440-20T-230-50-60-30 110-75 290-20 500-70 900 30";
const RIVER_Y = -45;
/** Clear of its widest bend, by half a landmark. */
const RIVER_ROOM = 72;
const BROOK = "M110-75Q170 20 140 90T170 230 110 380 200 900";
/** It runs past the site, for a ferry that is inland. */
const CROSSING = "M-900-300Q-560-200-380-255T0-235 380-225 900-280";
const CROSSING_Y = -240;
const CROSSING_ROOM = 55;
const LANES =
  "M0 165Q-60 60-25-30T0-235M0 165Q-150 150-260 210T-900 240M0 165Q160 200 280 140T900 200M0 165Q-30 320 20 420T0 900M-25-110Q-200-170-330-120T-900-160M-25-110Q160-170 330-130T900-190";

const SPOTS = 120;
const SPOT_GAP = 54;
/** Beyond the river, the country takes on the site's character. */
const FAR_SIDE_Y = -100;

function hasCrossing({ country, landmark }: Course): boolean {
  return landmark === "ferry" && country !== "coast";
}

function Landmark({ at, kind, isHigh }: { at: Point; kind: number; isHigh: boolean }) {
  if (isHigh) {
    return kind % 4 === 0 ? <Wood {...at} trees={5} /> : <Peak {...at} />;
  }
  switch (kind % 7) {
    case 0:
    case 3:
      return <Fields {...at} turn={((kind * 17) % 50) - 25} />;
    case 1:
      return <Hill {...at} />;
    case 5:
      return <Village {...at} />;
    default:
      return <Wood {...at} trees={2 + (kind % 9)} />;
  }
}

/** They stand as a sunflower's seeds do, but for the water, the town and the site. */
function Landmarks({ course }: { course: Course }) {
  const { country } = course;
  const spots = Array.from({ length: SPOTS }, (_, kind) => {
    const radius = SPOT_GAP * Math.sqrt(kind + 0.5);
    const bearing = GOLDEN_ANGLE * kind + course.distance_km;
    const unturnedY = polar(radius, bearing - course.bearing_deg).y;
    return { kind, unturnedY, at: polar(radius, bearing) };
  }).filter(
    ({ at, unturnedY }) =>
      distanceBetween(at, townAt(course)) > TOWN_RADIUS + 35 &&
      distanceBetween(at, siteAt(course)) > 65 &&
      Math.abs(unturnedY - RIVER_Y) > RIVER_ROOM &&
      (!hasCrossing(course) || Math.abs(unturnedY - CROSSING_Y) > CROSSING_ROOM) &&
      (country !== "coast" || unturnedY > COAST_Y),
  );
  spots.sort((one, other) => one.at.y - other.at.y);
  return (
    <>
      {spots.map(({ kind, at, unturnedY }) => {
        const isHigh = country === "mountains" && unturnedY < FAR_SIDE_Y;
        return <Landmark key={kind} at={at} kind={kind} isHigh={isHigh} />;
      })}
    </>
  );
}

function River({ path }: { path: string }) {
  return (
    <>
      <path d={path} stroke="#cfe7e6" stroke-width="16" />
      <path d={path} stroke="#9cc9d6" stroke-width="11" />
    </>
  );
}

function Sea() {
  return (
    <>
      <path d={COAST} stroke="#f6e6bb" stroke-width="26" />
      <path d={`${COAST}V-1200H-900z`} fill="#9cc9d6" />
      <path d={COAST} stroke="#cfe7e6" stroke-width="6" />
      {[30, 70, 125].map((offshore) => (
        <path
          key={offshore}
          d={COAST}
          transform={`translate(0 ${-offshore})`}
          stroke="#e9f5f4"
          stroke-width="2"
          stroke-dasharray={`22 ${offshore + 20}`}
        />
      ))}
    </>
  );
}

export function RaceLand({ course }: { course: Course }) {
  return (
    <MapLayer>
      <g transform={`rotate(${course.bearing_deg})`} fill="none">
        <FieldPattern />
        <path d={LANES} stroke="#faf0d4" stroke-width="4" />
        <path d={BROOK} stroke="#9cc9d6" stroke-width="4" />
        <River path={RIVER} />
        {hasCrossing(course) && <River path={CROSSING} />}
        {course.country === "coast" && <Sea />}
      </g>
      <Landmarks course={course} />
    </MapLayer>
  );
}
