import { Eye, type LucideIcon, TriangleAlert, Wheat } from "lucide-preact";
import type { Attempt, TrapEvent } from "../../../protocol.gen";
import type { Tone } from "../../kit/displays/note";

interface Posture {
  label: string;
  Icon: LucideIcon;
  tone: Tone;
  /** What can be seen of it. */
  sign: string;
  advice: string;
  /** The advice once the bird is under the Trap. */
  adviceUnder: string;
}

export const POSTURES: Record<Attempt["posture"], Posture> = {
  feeding: {
    label: "Feeding",
    Icon: Wheat,
    tone: "good",
    sign: "Its head is down, and it pecks.",
    advice: "Wait, and it follows the grain in.",
    adviceUnder: "Head down, right under the Trap: pull the cord!",
  },
  curious: {
    label: "Curious",
    Icon: Eye,
    tone: "warn",
    sign: "It cocks its head and looks about.",
    advice: "It should come two steps for scattered grain.",
    adviceUnder: "Its head is up. Wait until it feeds, then pull.",
  },
  alert: {
    label: "Alert",
    Icon: TriangleAlert,
    tone: "bad",
    sign: "It stands tall and quite still.",
    advice: "Wait it out: grain or the cord will likely frighten it.",
    adviceUnder: "So close, but wait: the cord would likely frighten it.",
  },
};

export interface Turn extends TrapEvent {
  /** Unknown for a turn that was played unseen. */
  hidAlarm?: boolean;
  /** The bird was a neighbour's. */
  wasDrawn?: true;
}

export function causeOfFright({ hidAlarm }: Turn): string {
  if (hidAlarm === undefined) {
    return "Even the advised moves fail now and then.";
  }
  return hidAlarm
    ? "It looked at ease, but was hiding its alarm."
    : "An alert bird may bolt even if you keep still.";
}

/** Only an alert bird backs off or takes fright, whatever the posture that it showed. */
export function turnOf(event: TrapEvent, before?: Attempt): Turn {
  const wasAlert = event.outcome === "backed_off" || event.outcome === "frightened";
  const hidAlarm = before && wasAlert && before.posture !== "alert";
  return { ...event, hidAlarm, wasDrawn: before?.drawn };
}

export function adviceAt({ posture, distance, grain, turns_left }: Attempt): string {
  if (turns_left === 1) {
    return "The last turn: pull, and hope.";
  }
  if (distance === 0) {
    return POSTURES[posture].adviceUnder;
  }
  const outOfGrain = posture === "curious" && grain === 0;
  return outOfGrain ? "With no grain left, wait until it feeds." : POSTURES[posture].advice;
}
