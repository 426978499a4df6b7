import {
  BatteryMedium,
  Droplet,
  HeartPulse,
  type LucideIcon,
  PartyPopper,
  Ribbon,
  Salad,
  Smile,
  Sparkles,
  Thermometer,
  Users,
  Utensils,
} from "lucide-preact";
import type { Needs, Pet, Want } from "../../protocol.gen";
import { Bar } from "../kit/meter";

interface Gauge {
  need: keyof Needs;
  label: string;
  Icon: LucideIcon;
  /** The wants that mark it as low. */
  wants?: Want[];
}

/** A bar this short is marked, even if the pet can help itself and asks for nothing. */
const NEARLY_EMPTY = 25;

const GAUGES: Gauge[] = [
  { need: "happiness", label: "Happiness", Icon: Smile },
  { need: "health", label: "Health", Icon: HeartPulse },
  { need: "satiety", label: "Fullness", Icon: Utensils, wants: ["food"] },
  { need: "diet", label: "Diet", Icon: Salad, wants: ["variety"] },
  { need: "water", label: "Water", Icon: Droplet, wants: ["water"] },
  { need: "stamina", label: "Stamina", Icon: BatteryMedium, wants: ["rest"] },
  { need: "fun", label: "Fun", Icon: PartyPopper, wants: ["play"] },
  { need: "social", label: "Company", Icon: Users, wants: ["company"] },
  { need: "comfort", label: "Comfort", Icon: Thermometer, wants: ["warmth", "cooling"] },
  { need: "hygiene", label: "Hygiene", Icon: Sparkles, wants: ["cleaning"] },
  { need: "love", label: "Finery", Icon: Ribbon, wants: ["finery"] },
];

export function NeedBars({ pet }: { pet: Pet }) {
  return (
    <ul class="needs" aria-label="Needs">
      {GAUGES.map(({ need, label, Icon, wants }) => {
        const level = pet.needs[need];
        const asked = wants?.some((want) => pet.wants.includes(want));
        const low = asked || (level !== undefined && level < NEARLY_EMPTY);
        return (
          level !== undefined && (
            <li key={need} class={low ? "low" : undefined}>
              <Icon aria-hidden />
              <span>{label}</span>
              <Bar value={level} colour={low ? "rose" : "leaf"} />
              <b>{Math.round(level)}</b>
            </li>
          )
        );
      })}
    </ul>
  );
}
