// A mix as the scene shows it: both kits with their ribbons and emblems, and the words over them.

import { Group, MathUtils, Vector3 } from "three";
import type { Call, Mix, MixSide } from "../../../../protocol.gen";
import {
  LANDING_AT,
  MIX_SECONDS,
  type MixMoment,
  mixMoment,
  PARTING_AT,
  PASS_DECIDED_AFTER,
  PASS_SECONDS,
  passStartsAt,
} from "../../../../state/street/mix-timeline";
import type { Pigeons } from "../../../birds/pigeon";
import { type Frame, framing, narrowness, type Shot } from "../../../stage/habitat";
import type { Labels } from "./labels";
import { MixBird } from "./mix-bird";
import { ARENA, MixPaths } from "./mix-paths";
import type { Plot } from "./plots";
import type { Ribbons } from "./ribbons";

const CALL_WORDS: Record<Call, string> = { climb: "Climb!", cut: "Cut!", drop: "Drop!" };
/** A call's word goes before the flocks meet, and the winner's comes as they part. */
const CALL_SHOWN_SECONDS = 1.7;
const DRAWN_NAMED_AT = PARTING_AT + 0.5;
/** The camera trails its shot, so it is sent ahead. */
const CAMERA_LEAD_SECONDS = 0.3;
const POP_SECONDS = 0.18;
const BADGE_PIXELS = 17;
const WORD_PIXELS = 36;
const HIGHEST_WORD = ARENA.y + 3.2;

/** Under reduced motion each part of the replay is one still picture, taken at this moment. */
function stillOf({ phase, pass, decided }: MixMoment): number {
  const ofPass = passStartsAt(pass) + (decided > pass ? PASS_DECIDED_AFTER + 0.8 : 1.45);
  const stills = { rising: 0, pass: ofPass, parting: LANDING_AT - 0.5 };
  return phase === "landing" || phase === "over" ? MIX_SECONDS + 1 : stills[phase];
}

/** A label swells past its size as it appears. */
function pop(seconds: number): number {
  const share = Math.min(seconds / POP_SECONDS, 2);
  return share < 1 ? 1.2 * share : 1.4 - 0.2 * share;
}

const point = new Vector3();
const other = new Vector3();

export class MixReplay {
  readonly object = new Group();
  /** Into the replay, as last shown. */
  seconds = 0;
  private readonly paths: MixPaths;
  /** The drawn bird comes first, since the first few are the most detailed. */
  private readonly birds: MixBird[];

  /** Takes each side's plot. */
  constructor(
    readonly mix: Mix,
    private readonly plots: Plot[],
    pigeons: Pigeons,
  ) {
    this.paths = new MixPaths(mix, plots);
    this.birds = mix.sides
      .flatMap(({ kit }, side) =>
        kit.map((bird, slot) => {
          const appearance = { ...bird, id: bird.bird ?? `${side} ${slot}` };
          return new MixBird(pigeons, appearance, this.paths, side, slot);
        }),
      )
      .sort((a, b) => Number(b.isDrawn) - Number(a.isDrawn));
    for (const { body } of this.birds) {
      this.object.add(body.object);
    }
  }

  dispose(): void {
    for (const { body } of this.birds) {
      body.dispose();
    }
    this.object.removeFromParent();
  }

  show(frame: Frame, elapsed: number, labels: Labels, ribbons: Ribbons): void {
    const seconds = frame.calm ? stillOf(mixMoment(elapsed)) : elapsed;
    const moment = mixMoment(seconds);
    const scale = MathUtils.lerp(1, 0.82, narrowness(frame));
    this.seconds = seconds;
    this.birds.forEach((bird, rank) => {
      const { roof } = this.sideOf(bird.side);
      const call = this.callOf(bird.side, moment);
      bird.pose(seconds, call && { call, seconds: moment.progress * PASS_SECONDS });
      bird.body.show(frame.seconds, rank < frame.quality.detailedBirds, true);
      ribbons.show(bird, roof, seconds, frame);
      if (!(bird.isDrawn && seconds > DRAWN_NAMED_AT)) {
        labels.show({ roof }, bird.body.crown, scale * BADGE_PIXELS, frame);
      }
    });
    for (const side of [0, 1]) {
      const [text, age] = this.wordsOf(side, moment) ?? [];
      if (text && age !== undefined) {
        const pixels = scale * WORD_PIXELS * pop(age);
        labels.show({ roof: this.sideOf(side).roof, text }, this.above(side), pixels, frame);
      }
    }
    this.nameDrawnBird(frame, labels, scale * WORD_PIXELS);
  }

  /** Both roofs, then the sky between them, and then down with the winner. */
  shot(frame: Frame): Shot {
    const { seconds, paths } = this;
    const { phase } = mixMoment(seconds + (frame.calm ? 0 : CAMERA_LEAD_SECONDS));
    if (phase === "rising") {
      paths.leaderAt(0, seconds + CAMERA_LEAD_SECONDS, point);
      paths.leaderAt(1, seconds + CAMERA_LEAD_SECONDS, other);
      const width = Math.abs(point.x - other.x) + 8;
      const nearest = Math.max(point.z, other.z);
      point.lerp(other, 0.5).setZ(nearest - 1).y += 1.2;
      return framing("mix", point, 0.03, 0.13 - 0.07 * seconds, width, 10);
    }
    if (phase === "pass" || phase === "parting") {
      const sway = frame.calm ? 0 : 0.16 * Math.sin(0.4 * (seconds - passStartsAt(0)));
      const width = MathUtils.lerp(13, 11.6, narrowness(frame));
      return framing("mix", point.copy(ARENA).setY(ARENA.y + 0.2), sway, -0.1, width, 10.5);
    }
    const near = MathUtils.smoothstep(seconds, LANDING_AT + 0.8, MIX_SECONDS - 0.4);
    const { yaw } = this.plots[this.mix.winner] as Plot;
    paths.leaderAt(this.mix.winner, seconds, point).y += 0.8;
    const width = MathUtils.lerp(13, 4.5, near);
    return framing(
      "mix",
      point,
      near * (0.7 * yaw + 0.05),
      0.05 + 0.17 * near,
      width,
      0.85 * width,
    );
  }

  private sideOf(side: number): MixSide {
    return this.mix.sides[side] as MixSide;
  }

  /** Clear of the flock's highest bird, but below the score. */
  private above(side: number): Vector3 {
    this.paths.leaderAt(side, this.seconds - 0.15, point);
    const heights = this.birds.filter((bird) => bird.side === side).map(({ body }) => body.crown.y);
    return point.setY(Math.min(Math.max(point.y, ...heights) + 0.35, HIGHEST_WORD));
  }

  private callOf(side: number, { phase, pass }: MixMoment): Call | undefined {
    return phase === "pass" ? this.mix.passes[pass]?.sides[side]?.call : undefined;
  }

  /** What stands over a flock now, and for how many seconds it has. */
  private wordsOf(side: number, moment: MixMoment): [string, number] | undefined {
    if (moment.phase === "rising") {
      return [this.sideOf(side).name, this.seconds + 1];
    }
    const call = this.callOf(side, moment);
    const into = moment.progress * PASS_SECONDS;
    if (call && into < CALL_SHOWN_SECONDS) {
      return [CALL_WORDS[call], into];
    }
    const hasWon = moment.decided > moment.pass && this.mix.passes[moment.pass]?.winner === side;
    return call && hasWon ? ["Wins the pass", into - PASS_DECIDED_AFTER] : undefined;
  }

  private nameDrawnBird(frame: Frame, labels: Labels, pixels: number): void {
    const [bird] = this.birds;
    const age = this.seconds - DRAWN_NAMED_AT;
    if (bird?.isDrawn && age > 0) {
      const { roof, kit } = this.sideOf(bird.side);
      point.copy(bird.body.crown).y += 0.14;
      labels.show(
        { roof, text: kit[this.mix.drawn as number]?.name },
        point,
        pixels * pop(age),
        frame,
      );
    }
  }
}
