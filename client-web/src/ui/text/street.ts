// How the panels name and picture a kit's calls, and the figures of a mix's rules that they quote.

import { ArrowDownRight, ArrowUpRight, type LucideIcon, Zap } from "lucide-preact";
import type { Call, Id } from "../../protocol.gen";

export const KIT_SIZE = 5;
export const BEATS_BONUS = 70;
export const REPEAT_PENALTY = 25;

interface CallEntry {
  label: string;
  Icon: LucideIcon;
  beats: Call;
  /** What makes a bird good at it. */
  knack: string;
}

export const CALLS: Record<Call, CallEntry> = {
  climb: {
    label: "Climb",
    Icon: ArrowUpRight,
    beats: "cut",
    knack: "stamina and navigation, and suits a high flyer",
  },
  cut: { label: "Cut", Icon: Zap, beats: "drop", knack: "speed and power, and suits a roller" },
  drop: {
    label: "Drop",
    Icon: ArrowDownRight,
    beats: "climb",
    knack: "homing, and suits an anchor or a show bird",
  },
};

export const CALL_IDS = Object.keys(CALLS) as Call[];

export function mixAddress(mix: Id | number): string {
  return `#/street/mix?id=${mix}`;
}

export function neighbourAddress(roof: number): string {
  return `#/street/neighbour?roof=${roof}`;
}
