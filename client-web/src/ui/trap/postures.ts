import { Eye, type LucideIcon, TriangleAlert, Wheat } from "lucide-preact";
import type { Attempt } from "../../protocol.gen";
import type { Tone } from "../kit/note";

interface Posture {
  label: string;
  Icon: LucideIcon;
  tone: Tone;
  advice: string;
  /** The advice once the bird is under the Trap. */
  adviceUnder: string;
}

export const POSTURES: Record<Attempt["posture"], Posture> = {
  feeding: {
    label: "Feeding",
    Icon: Wheat,
    tone: "good",
    advice: "Wait, and it follows the grain in.",
    adviceUnder: "Head down, right under the Trap: pull the cord!",
  },
  curious: {
    label: "Curious",
    Icon: Eye,
    tone: "warn",
    advice: "It will come two steps for scattered grain.",
    adviceUnder: "Its head is up. Get it feeding before you pull.",
  },
  alert: {
    label: "Alert",
    Icon: TriangleAlert,
    tone: "bad",
    advice: "Wait it out: grain or the cord will likely frighten it.",
    adviceUnder: "So close, but wait: the cord would likely frighten it.",
  },
};
