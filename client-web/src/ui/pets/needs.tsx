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
import { needName } from "./names";

interface Gauge {
  need: keyof Needs;
  Icon: LucideIcon;
  /** The wants that mark it as low. */
  wants?: Want[];
}

/** A bar this short is marked, even if the pet can help itself and asks for nothing. */
const NEARLY_EMPTY = 25;

const GAUGES: Gauge[] = [
  { need: "happiness", Icon: Smile },
  { need: "health", Icon: HeartPulse },
  { need: "satiety", Icon: Utensils, wants: ["food"] },
  { need: "diet", Icon: Salad, wants: ["variety"] },
  { need: "water", Icon: Droplet, wants: ["water"] },
  { need: "stamina", Icon: BatteryMedium, wants: ["rest"] },
  { need: "fun", Icon: PartyPopper, wants: ["play"] },
  { need: "social", Icon: Users, wants: ["company"] },
  { need: "comfort", Icon: Thermometer, wants: ["warmth", "cooling"] },
  { need: "hygiene", Icon: Sparkles, wants: ["cleaning"] },
  { need: "love", Icon: Ribbon, wants: ["finery"] },
];

export function NeedBars({ pet }: { pet: Pet }) {
  return (
    <ul class="needs" aria-label="Needs">
      {GAUGES.map(({ need, Icon, wants }) => {
        const level = pet.needs[need];
        const asked = wants?.some((want) => pet.wants.includes(want));
        const low = asked || (level !== undefined && level < NEARLY_EMPTY);
        return (
          level !== undefined && (
            <li key={need} class={low ? "low" : undefined}>
              <Icon aria-hidden />
              <span>{needName(need)}</span>
              <Bar value={level} colour={low ? "rose" : "leaf"} />
              <b>{Math.round(level)}</b>
            </li>
          )
        );
      })}
    </ul>
  );
}
