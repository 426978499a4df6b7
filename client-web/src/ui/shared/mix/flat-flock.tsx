// One keeper's birds in the flat picture of a mix, with their trail and their call.

import type { Call, KitBird, Mix } from "../../../protocol.gen";
import { mixMoment, PARTING_AT } from "../../../state/street/mix-timeline";
import { roofColours } from "../../../state/street/roof-colours";
import { CALLS } from "../../text/street";
import type { Point } from "../map/geometry";
import { featherColour } from "../portraits/feather-colour";
import { Sketch } from "../portraits/sketch";
import { Roundel } from "../street/emblem";
import {
  attitudeOf,
  birdAt,
  CALL_DEPTHS,
  flockPath,
  homeSign,
  isDrawn,
  isPerched,
  trailOf,
} from "./flight";
import { otherSide, type Side, sideOf } from "./story";

const BODY = "M24-3l-5-2q-3-5-8-3-3 2-6 3-9 0-17 3l-13-1 1 7 13-1q9 7 20 3 6-2 9-7z";
const WING = "M9-2Q9-14 1-20-6-26-17-28-13-12-7-2z";
const WING_BAND = "M5.5-15Q3.5-18 1-20-6-26-17-28-15.5-21-13-15z";
const BEATS_A_SECOND = 3.2;

interface FlockProps {
  mix: Mix;
  side: Side;
  seconds: number;
}

function placed({ x, y }: Point): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}

function callAt({ mix, side, seconds }: FlockProps): Call | undefined {
  const { phase, pass } = mixMoment(seconds);
  return phase === "pass" ? mix.passes[pass]?.sides[side]?.call : undefined;
}

/** From 1, raised, to below 0. A climb is hard work, and a drop is flown on half-shut wings. */
function wingLift(call: Call | undefined, slot: number, seconds: number): number {
  const pace = call === "climb" ? 1.5 * BEATS_A_SECOND : BEATS_A_SECOND;
  const beat = Math.cos(2 * Math.PI * pace * seconds + 1.7 * slot);
  return call === "drop" ? 0.6 + 0.06 * beat : 0.2 + 0.8 * beat;
}

function FlyingBird({ bird, slot, ...flock }: FlockProps & { bird: KitBird; slot: number }) {
  const { mix, side, seconds } = flock;
  const { facing, pitch } = attitudeOf(mix, side, slot, seconds);
  const { roof } = sideOf(mix, side);
  const lift = wingLift(callAt(flock), slot, seconds);
  return (
    <g class="mix-bird" transform={`scale(${facing} 1) rotate(${pitch})`}>
      <g fill={featherColour(bird.looks)}>
        <path d={BODY} />
        <g transform={`scale(1 ${lift.toFixed(2)})`}>
          <path d={WING} />
          <path d={WING_BAND} fill={roofColours(roof).colour} />
        </g>
      </g>
      <circle cx="15" cy="-4.5" r="1.2" fill="#2b201c" stroke="none" />
    </g>
  );
}

/** A sketch faces left, so the birds of the left roof are turned to face the street. */
function PerchedBird({ bird, at }: { bird: KitBird; at: Point }) {
  return (
    <g transform={at.x < 0 ? "scale(-1 1)" : undefined}>
      <svg x="-23" y="-23" width="46" height="46" aria-hidden="true">
        <Sketch of={bird} />
      </svg>
    </g>
  );
}

function KitBirdAt({ bird, slot, ...flock }: FlockProps & { bird: KitBird; slot: number }) {
  const { mix, side, seconds } = flock;
  const at = birdAt(mix, side, slot, seconds);
  const isAstray = isDrawn(mix, side, slot) && seconds > PARTING_AT + 1;
  const isDown = isPerched(seconds);
  return (
    <g transform={placed(at)}>
      {isAstray && <circle class="mix-halo" r="28" />}
      {isDown ? <PerchedBird bird={bird} at={at} /> : <FlyingBird {...{ bird, slot, ...flock }} />}
      {(isAstray || !isDown) && (
        <g transform={isAstray ? "translate(0 -30) scale(0.62)" : "translate(0 13) scale(0.44)"}>
          <Roundel roof={sideOf(mix, side).roof} />
        </g>
      )}
      {isAstray && (
        <text class="mix-label" y="-46">
          {bird.name}
        </text>
      )}
    </g>
  );
}

/** The left flock's is a line and the right flock's is dotted. */
export function Trail({ mix, side, seconds }: FlockProps) {
  const { phase, pass, progress } = mixMoment(seconds);
  if (phase !== "pass" || sideOf(mix, side).kit.length === 0) {
    return null;
  }
  const points = trailOf(mix, side, seconds).slice(pass === 0 ? -1 - Math.ceil(50 * progress) : 0);
  return (
    <polyline
      class={`mix-trail ${homeSign(mix, side) > 0 ? "dotted" : ""}`}
      points={points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ")}
      stroke={roofColours(sideOf(mix, side).roof).colour}
      opacity={0.55 * Math.min(8 * progress, 8 * (1 - progress), 1)}
    />
  );
}

/** Over the higher flock and under the lower, so that the two never meet. */
export function CallLabel(flock: FlockProps) {
  const { mix, side, seconds } = flock;
  const call = callAt(flock);
  const rivalCall = callAt({ ...flock, side: otherSide(side) });
  if (!call || !rivalCall) {
    return null;
  }
  const below = Math.sign(CALL_DEPTHS[call] - CALL_DEPTHS[rivalCall]) || homeSign(mix, side);
  const { x, y } = flockPath(mix, side, seconds - 0.18);
  return (
    <text
      class="mix-label mix-call"
      transform={placed({ x, y: y + 8 + 68 * below })}
      style={{ "--roof": roofColours(sideOf(mix, side).roof).colour }}
    >
      {CALLS[call].label}!
    </text>
  );
}

/** The drawn bird is painted last, so that no other hides its name. */
export function FlatFlock(flock: FlockProps) {
  const { mix, side } = flock;
  const depthOf = ([slot]: [number, KitBird]) => Number(isDrawn(mix, side, slot));
  const birds = [...sideOf(mix, side).kit.entries()].sort(
    (one, other) => depthOf(one) - depthOf(other),
  );
  return (
    <>
      {birds.map(([slot, bird]) => (
        <KitBirdAt key={slot} bird={bird} slot={slot} {...flock} />
      ))}
    </>
  );
}
