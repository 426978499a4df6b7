// A mix in words: the captions of its replay, which a screen reader also speaks.

import type { KitBird, Mix, MixPass } from "../../../protocol.gen";
import {
  LANDING_AT,
  PARTING_AT,
  PASS_DECIDED_AFTER,
  passStartsAt,
} from "../../../state/street/mix-timeline";
import { CALLS } from "../../text/street";
import { capitalised, isolated } from "../../text/wording";

/** 0 or 1. */
export type Side = number;

export interface Caption {
  /** In seconds of the replay. */
  at: number;
  text: string;
}

/** One side of a mix, or of a pass. */
export function sideOf<Part>({ sides }: { sides: Part[] }, side: Side): Part {
  return sides[side] as Part;
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** From left to right. The viewer's own side stands on the left. */
export function sidesInOrder(mix: Pick<Mix, "own_side">): [Side, Side] {
  const left = mix.own_side ?? 0;
  return [left, otherSide(left)];
}

export function drawnBird(mix: Mix): KitBird | undefined {
  return mix.drawn === undefined ? undefined : sideOf(mix, otherSide(mix.winner)).kit[mix.drawn];
}

/** Among so many of the first passes. */
export function passesWon({ passes }: Mix, side: Side, among = passes.length): number {
  return passes.slice(0, among).filter(({ winner }) => winner === side).length;
}

/** Such as "you climb" or "Piet climbs". */
function does(mix: Mix, side: Side, verb: string): string {
  return side === mix.own_side ? `you ${verb}` : `${isolated(sideOf(mix, side).name)} ${verb}s`;
}

function whose(mix: Mix, side: Side): string {
  return side === mix.own_side ? "your" : `${isolated(sideOf(mix, side).name)}'s`;
}

function opening(mix: Mix): string {
  const [left, right] = sidesInOrder(mix);
  const idle = [left, right].filter((side) => sideOf(mix, side).kit.length === 0);
  if (idle.length === 2) {
    return "Neither keeper has a bird in the kit, so the calls and luck decide.";
  }
  return capitalised(
    idle[0] === undefined
      ? `${whose(mix, left)} flock rises to meet ${whose(mix, right)}.`
      : `${whose(mix, idle[0])} kit is empty, so only one flock rises.`,
  );
}

function calling(mix: Mix, pass: MixPass, number: number): string {
  const [left, right] = sidesInOrder(mix).map((side) => does(mix, side, sideOf(pass, side).call));
  return `Pass ${number}: ${left}, and ${right}.`;
}

function verdict(mix: Mix, pass: MixPass): string {
  const { winner } = pass;
  const [won, lost] = [sideOf(pass, winner), sideOf(pass, otherSide(winner))];
  const taking = `${does(mix, winner, "take")} it, ${won.score} to ${lost.score}.`;
  const [wonCall, lostCall] = [CALLS[won.call].label, CALLS[lost.call].label];
  if (won.beats > 0) {
    return `${wonCall} beats ${lostCall}, and ${taking}`;
  }
  return lost.beats > 0
    ? `${lostCall} beats ${wonCall}, and yet ${taking}`
    : `The calls are alike, and ${taking}`;
}

export function resultOf(mix: Mix): string {
  const [won, lost] = [passesWon(mix, mix.winner), passesWon(mix, otherSide(mix.winner))];
  return capitalised(`${does(mix, mix.winner, "win")} the mix, ${won} passes to ${lost}.`);
}

function ending(mix: Mix): string {
  const bird = drawnBird(mix);
  if (!bird) {
    return "There was no bird to draw down.";
  }
  const stray = `${whose(mix, otherSide(mix.winner))} ${isolated(bird.name)}`;
  return capitalised(`${stray} goes down with ${whose(mix, mix.winner)} flock!`);
}

export function captionsOf(mix: Mix): Caption[] {
  return [
    { at: 0, text: opening(mix) },
    ...mix.passes.flatMap((pass, index) => [
      { at: passStartsAt(index), text: calling(mix, pass, index + 1) },
      { at: passStartsAt(index) + PASS_DECIDED_AFTER, text: verdict(mix, pass) },
    ]),
    { at: PARTING_AT, text: resultOf(mix) },
    { at: LANDING_AT, text: ending(mix) },
  ];
}
