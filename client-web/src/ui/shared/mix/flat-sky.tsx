// The flat picture of a mix: two roofs, and the sky in which their flocks meet.

import type { Mix } from "../../../protocol.gen";
import {
  LANDING_AT,
  MIX_SECONDS,
  mixMoment,
  passStartsAt,
} from "../../../state/street/mix-timeline";
import { useAnimationFrames, useCount } from "../../kit/hooks/timers";
import { House } from "../street/house";
import { CallLabel, FlatFlock, Trail } from "./flat-flock";
import { homeSign, ROOF_X } from "./flight";
import { type Playback, secondsSince } from "./playback";
import { otherSide, sideOf } from "./story";

const SKYLINE = [
  "M-900 200V-20h70l40-34 40 34h50v-40h90v55h60l45-40 45 40h40v-50h70v35h50l38-32 38 32h44v-26h60",
  "v40h50l30-26 30 26v-62l14-46 14 46v52h46v-22h58v34h40l42-36 42 36h36v-44h72v30h50l40-34 40 34",
  "h60v-36h90v50h70l45-40 45 40h70v-30h176V200z",
].join("");

const CLOUD = "M-50 0a17 17 0 0 1 14-26 26 26 0 0 1 48-9 21 21 0 0 1 30 15A11 11 0 0 1 44 0z";
const CLOUDS = ["-215 -250", "190 -215", "-430 -170", "440 -290"];

function prefersStills(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** For reduced motion: the one moment that stands for each phase. */
function stillFor(seconds: number): number {
  const { phase, pass } = mixMoment(seconds);
  const moments = { rising: 0, pass: passStartsAt(pass) + 2.6, parting: LANDING_AT - 0.05 };
  return phase === "landing" || phase === "over" ? MIX_SECONDS : moments[phase];
}

function Flocks({ mix, playback }: { mix: Mix; playback: Playback }) {
  const [, redraw] = useCount();
  const isMoving = !prefersStills() && !playback.isOver;
  useAnimationFrames(isMoving, redraw);
  const seconds = isMoving ? secondsSince(playback.startedAt) : stillFor(playback.seconds);
  // The loser's are drawn last, so that the drawn bird stands before the winner's.
  const sides = [mix.winner, otherSide(mix.winner)];
  return (
    <>
      {[Trail, FlatFlock, CallLabel].map((Layer) =>
        sides.map((side) => <Layer key={side} mix={mix} side={side} seconds={seconds} />),
      )}
    </>
  );
}

export function FlatSky({ mix, playback }: { mix: Mix; playback: Playback }) {
  return (
    <svg
      class="mix-sky"
      viewBox="-285 -385 570 450"
      preserveAspectRatio="xMidYMax meet"
      aria-hidden="true"
    >
      {CLOUDS.map((at) => (
        <path key={at} d={CLOUD} transform={`translate(${at})`} fill="#fff" opacity="0.55" />
      ))}
      <path d={SKYLINE} fill="#e2b995" />
      {[0, 1].map((side) => (
        <g key={side} transform={`translate(${homeSign(mix, side) * ROOF_X})`}>
          <g transform={`scale(${homeSign(mix, side)} 1)`}>
            <House keeper={sideOf(mix, side)} />
          </g>
        </g>
      ))}
      <Flocks mix={mix} playback={playback} />
    </svg>
  );
}
