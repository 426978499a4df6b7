// A toss under way, by the day's clock. Who gets home is decided only when it is due.

import type { Toss } from "../../../protocol.gen";
import { dayProgress, timeScale } from "../../../state/clock";
import { Bar } from "../../kit/displays/meter";
import { useClockRedraw } from "../../kit/hooks/timers";
import { BirdRows, BirdSummary } from "../../shared/bird-widgets/row";
import type { OwnBird } from "../../shared/birds/roster";
import { BirdMarker } from "../../shared/map/bird-marker";
import {
  along,
  bearingBetween,
  distanceBetween,
  polar,
  wayBetween,
} from "../../shared/map/geometry";
import { rules } from "../../text/catalog";
import { minutesAndSeconds } from "../../text/wording";
import { LOFT, placeOf, siteOf } from "./sites";

/** How far apart the birds' ways bow, in the map's units. */
const SPREAD = 64;
/** How far from the site each sets off, so that none hides another. */
const SCATTER = 26;

export interface Flight {
  toss: Toss;
  birds: OwnBird[];
}

function useFlight({ left_ms, due_ms }: Toss): { flown: number; secondsLeft: number } {
  useClockRedraw();
  const dayLength = rules().day_length_ms;
  const elapsed = Math.max(dayProgress() * dayLength - left_ms, 0);
  const length = due_ms - left_ms;
  return {
    flown: elapsed < length ? elapsed / length : 1,
    secondsLeft: (length - elapsed) / timeScale() / 1000,
  };
}

export function FlyingHome({ toss, birds }: Flight) {
  const { flown } = useFlight(toss);
  const from = placeOf(siteOf(toss.site));
  const length = distanceBetween(from, LOFT);
  return (
    <>
      {birds.map((bird, index) => {
        const lane = index - (birds.length - 1) / 2;
        const aside = polar(lane * SCATTER, bearingBetween(from, LOFT) + 90);
        const start = { x: from.x + aside.x, y: from.y + aside.y };
        const way = wayBetween(start, LOFT, (lane * SPREAD) / length);
        // Every other bird sets off faster, and is caught up with.
        const share = flown ** (index % 2 ? 1.15 : 0.85);
        return <BirdMarker key={bird.id} {...along(way, share)} looks={bird.looks} />;
      })}
    </>
  );
}

export function FlightProgress({ toss, birds }: Flight) {
  const { flown, secondsLeft } = useFlight(toss);
  const kmLeft = Math.ceil((1 - flown) * siteOf(toss.site).distance_km);
  return (
    <section class="stack">
      <div class="section-head">
        <h3>On the way home</h3>
        <b class="small" role="timer">
          {kmLeft} km to go · {minutesAndSeconds(secondsLeft)}
        </b>
      </div>
      <Bar value={flown} max={1} colour="gold" />
      <BirdRows birds={birds} label="On the way home">
        {(bird) => <BirdSummary bird={bird} />}
      </BirdRows>
    </section>
  );
}
