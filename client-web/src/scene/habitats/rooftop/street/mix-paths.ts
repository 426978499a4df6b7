// Where each bird of a mix is at each moment of its replay. Nothing here depends on an earlier
// frame, so a slow machine shows the same flight, and stays in step with the captions.

import { CatmullRomCurve3, CubicBezierCurve3, MathUtils, Vector3 } from "three";
import type { Call, Mix, PassScore } from "../../../../protocol.gen";
import {
  FIRST_PASS_AT,
  LANDING_AT,
  MIX_SECONDS,
  mixMoment,
  PARTING_AT,
  PASS_COUNT,
  PASS_DECIDED_AFTER,
  passStartsAt,
} from "../../../../state/street/mix-timeline";
import { GOLDEN_ANGLE } from "../../../core/easing";
import type { Plot } from "./plots";

/** Where the flocks meet, over the middle of the street. */
export const ARENA = new Vector3(0, 8.2, -9);

/**
 * Metres from the arena: out towards the flock's own side, up, and towards the viewer. The other
 * flock's way is this one turned half round, so the two circle each other. Half a second parts a
 * waypoint from the next.
 */
type Waypoint = [out: number, up: number, near: number];
const WAYPOINT_SECONDS = 0.5;

const CORNER: Waypoint = [4.6, 0, 0];

/** From the corner until the pass is decided. */
// biome-ignore format: a row for each way
const CALLS: Record<Call, Waypoint[]> = {
  climb: [[3.8, -0.7, 1.2], [2.6, 0.9, 1.4], [1.7, 3, 1.2], [-0.7, 2.3, 0.8], [-0.9, 0.5, -0.8]],
  cut: [[4.9, 0.2, 1.4], [2.4, 0.1, 1.1], [-2.2, 0, 0.7], [-2.9, 0.2, -0.7], [-0.5, 0.1, -0.9]],
  drop: [[3.8, 1.7, 1.2], [2.7, 0.5, 1.4], [1.8, -2.6, 1.2], [-0.7, -2, 0.8], [-0.9, -0.3, -0.8]],
};

/** And back to the corner. After the last pass they stay in one whirl, until they tear apart. */
// biome-ignore format: a row for each way
const OUTCOMES: Record<"won" | "lost" | "whirl" | "parting", Waypoint[]> = {
  won: [[1.7, 1.2, -1.4], [3.9, 1, -1.3], CORNER],
  lost: [[2, -1.3, -1.4], [4.2, -1.1, -1.2], CORNER],
  whirl: [[1.4, 0.2, 0.2], [-0.9, 0, 1.1], [-0.6, 0.1, -1.1]],
  parting: [[1.5, 0.2, -0.7], [3, 0.6, 0.3], [4.2, 0.8, 1.2], [5.4, 0.3, 0.8]],
};

/** The leaders stand again at this moment, and the others soon after. */
const TOUCHDOWN_AT = MIX_SECONDS - 1;
const SECONDS_BEHIND_THE_NEXT = 0.085;
const BOARD_SPACING = 0.58;
/** The drawn bird wavers between the flocks, and has joined the winner's by the second moment. */
const WAVERS_AT = PARTING_AT + 0.2;
const FOLLOWS_AT = LANDING_AT + 0.6;
/** Its place there is the last in the air, and the middle of the board. */
const GUEST_SLOT = 5;
const SEATS = [-1, 1, -2, 2, -2.8, 0];

/** Waypoints along a curve, without its start. `pace` takes a share of the time to one of the way. */
function along(curve: CubicBezierCurve3, seconds: number, pace: (share: number) => number) {
  const count = seconds / WAYPOINT_SECONDS;
  return Array.from({ length: count }, (_, step) => curve.getPointAt(pace((step + 1) / count)));
}

/** The way of one flock's leader, from its roof and back. */
function courseOf(mix: Mix, side: number, plot: Plot, hand: number): CatmullRomCurve3 {
  const placed = ([out, up, near]: Waypoint) => new Vector3(hand * out, up, hand * near).add(ARENA);
  const passes = mix.passes.flatMap(({ sides, winner }, pass) => {
    const outcome = winner === side ? OUTCOMES.won : OUTCOMES.lost;
    const { call } = sides[side] as PassScore;
    return [...CALLS[call], ...(pass < PASS_COUNT - 1 ? outcome : OUTCOMES.whirl)];
  });
  const aloft = [...passes, ...OUTCOMES.parting].map(placed);

  const { board } = plot;
  const runway = plot.at(0, 3.5, 5);
  const rise = new CubicBezierCurve3(board, runway, placed([6, 0.5, -2]), placed(CORNER));
  const descent = new CubicBezierCurve3(aloft.at(-1), placed([8, -1, 0]), runway, board);
  const points = [
    board,
    ...along(
      rise,
      FIRST_PASS_AT,
      (share) => 0.25 * share + 0.75 * MathUtils.smoothstep(share, 0, 1),
    ),
    ...aloft,
    ...along(descent, TOUCHDOWN_AT - LANDING_AT, (share) => Math.sin((share * Math.PI) / 2)),
  ];
  return new CatmullRomCurve3(points, false, "catmullrom");
}

const offset = new Vector3();
const inOtherFlock = new Vector3();

export class MixPaths {
  private readonly courses: CatmullRomCurve3[];

  /** Takes each side's plot. The viewer's own side keeps to the left, as in the score. */
  constructor(
    private readonly mix: Mix,
    private readonly plots: Plot[],
  ) {
    const left = mix.own_side ?? 0;
    this.courses = plots.map((plot, side) => courseOf(mix, side, plot, side === left ? -1 : 1));
  }

  /** The head of a side's flock. */
  leaderAt(side: number, seconds: number, into: Vector3): Vector3 {
    const course = this.courses[side] as CatmullRomCurve3;
    return course.getPoint(MathUtils.clamp(seconds / TOUCHDOWN_AT, 0, 1), into);
  }

  isWinner(side: number): boolean {
    return side === this.mix.winner;
  }

  isDrawn(side: number, slot: number): boolean {
    return !this.isWinner(side) && slot === this.mix.drawn;
  }

  birdAt(side: number, slot: number, seconds: number, into: Vector3): Vector3 {
    this.inFlock(side, slot, seconds, into);
    if (seconds > WAVERS_AT && this.isDrawn(side, slot)) {
      const change = MathUtils.smoothstep(seconds, WAVERS_AT, FOLLOWS_AT);
      const wavering = 0.16 * Math.sin(2 * Math.PI * change);
      into.lerp(this.inFlock(1 - side, GUEST_SLOT, seconds, inOtherFlock), change + wavering);
      into.y += 0.9 * Math.sin(Math.PI * change);
    }
    return into;
  }

  /** From 0 to 1 and back, as a side reels from the pass that it has just lost. */
  disarray(side: number, seconds: number): number {
    const pass = mixMoment(seconds).decided - 1;
    const since = seconds - passStartsAt(pass) - PASS_DECIDED_AFTER;
    const hasLost = this.mix.passes[pass]?.winner === 1 - side;
    return hasLost && since < 1.5 ? Math.sin((since / 1.5) * Math.PI) ** 2 : 0;
  }

  private inFlock(side: number, slot: number, seconds: number, into: Vector3): Vector3 {
    const own = seconds - slot * SECONDS_BEHIND_THE_NEXT;
    const aloft = MathUtils.smoothstep(Math.min(own, TOUCHDOWN_AT - own), 0, 1.2);
    const place = slot * GOLDEN_ANGLE + side + 0.5 * seconds;
    const reach = aloft * 0.58 * Math.sqrt(slot + 0.3) * (1 + 0.7 * this.disarray(side, seconds));
    const seat = (1 - aloft) * BOARD_SPACING * (SEATS[slot] as number);
    offset.set(seat, 0, 0).applyQuaternion((this.plots[side] as Plot).loft.quaternion);
    this.leaderAt(side, own, into).add(offset);
    offset.set(0.7 * Math.cos(place), Math.sin(place), Math.cos(1.7 * place));
    return into.addScaledVector(offset, reach);
  }
}
