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
import type { Needs, Want } from "../../../protocol.gen";
import { Bar } from "../../kit/displays/meter";
import { needName } from "../../text/pets";
import type { PetProps } from "./tabs/props";
import { wishOf } from "./wish";

interface Gauge {
  need: keyof Needs;
  Icon: LucideIcon;
  /** The wishes that would raise it. */
  wants?: Want[];
}

/** The levels at which a pet is happy and wistful, so that its happiness has its mood's colour. */
const GREEN_FROM = 67;
const GOLD_FROM = 45;
/** A bar with nothing in it would have no colour, and so look calmer than a low one. */
const LEAST_SHOWN = 8;

function colourOf(level: number): "leaf" | "gold" | "rose" {
  if (level >= GREEN_FROM) {
    return "leaf";
  }
  return level >= GOLD_FROM ? "gold" : "rose";
}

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

export function NeedBars(props: PetProps) {
  const wish = wishOf(props).want;
  return (
    <ul class="needs" aria-label="Needs">
      {GAUGES.map(({ need, Icon, wants }) => {
        const level = props.pet.needs[need];
        const isWished = wish && wants?.includes(wish);
        return (
          level !== undefined && (
            <li key={need} class={isWished ? "wished tone-warn" : undefined}>
              <Icon aria-hidden />
              <span>{needName(need)}</span>
              <Bar value={Math.max(level, LEAST_SHOWN)} colour={colourOf(level)} />
              <b>{Math.round(level)}</b>
            </li>
          )
        );
      })}
    </ul>
  );
}
