// The form of a science page. Its texts are in the Lab's notation: M^0.75, T_lc.

import type { SpeciesFacts } from "../../../../../protocol.gen";
import { capitalised, timeOfDay } from "../../../../text/wording";

/** How far a number can be trusted. */
export type Standing = "published" | "physics" | "typical" | "assumed" | "design";

export type Constant = [name: string, value: string, standing: Standing];

export interface Topic {
  title: string;
  paragraphs: string[];
  formulas?: string[];
  constants?: Constant[];
}

export interface Article {
  warnings: string[];
  topics: Topic[];
  simplifications: string[];
  references: string[];
}

export const SCHOLANDER =
  "Scholander, Hock, Walters, Johnson and Irving (1950). Heat regulation in some arctic and " +
  "tropical mammals and birds. Biological Bulletin 99, 237–258.";

export const GRAVITY: Constant = ["Gravity, g", "9.81 m/s²", "physics"];

export function activityTopic({ activity_factors }: SpeciesFacts): Topic {
  return {
    title: "The cost of a day",
    paragraphs: [
      "Whatever the animal is doing multiplies its basal rate by a factor f, and any cold adds a " +
        "surcharge. The factors are round, simplified figures.",
      "The bill is drawn up once a pet minute, 1,440 times a day. A pet minute takes one of your " +
        "seconds, so its day takes 24 of your minutes.",
    ],
    formulas: ["cost per day = f · BMR + cold surcharge"],
    constants: Object.entries(activity_factors)
      .sort(([, one], [, other]) => one - other)
      .map(([activity, factor]) => [capitalised(activity), `× ${factor.toFixed(1)}`, "typical"]),
  };
}

export function coldTopic(facts: SpeciesFacts, example: string): Topic {
  return {
    title: "Keeping warm",
    paragraphs: [
      "This is the Scholander–Irving model. A body at T_b leaks heat to air at T_a in proportion " +
        "to the gap between them, at a conductance C. In mild air, the thermoneutral zone, the " +
        "basal rate covers the leak. That ends at the lower critical temperature T_lc, and from " +
        "there down the animal has to burn as much as it loses.",
      example,
    ],
    formulas: [
      "C = BMR / (T_b − T_lc)",
      "rate = BMR, if T_a ≥ T_lc",
      "rate = C (T_b − T_a), if T_a < T_lc",
      "cold surcharge = rate − BMR",
    ],
    constants: [
      ["Body temperature, T_b", `${facts.body_c} °C`, "typical"],
      ["Lower critical temperature, T_lc", `${facts.lower_critical_c} °C`, "assumed"],
    ],
  };
}

export function foodTopic(facts: SpeciesFacts, reserve: string): Topic {
  const days = (facts.reserve_max_kj / facts.bmr_kj_day).toFixed(1);
  return {
    title: "Food and hunger",
    paragraphs: [
      reserve,
      "The Fullness bar is the share of it that is left. Food that does not fit stays in " +
        "the bowl, so no joule goes missing.",
    ],
    formulas: [`E_max = ${days} BMR · 1 day`, "fullness = 100 E / E_max"],
    constants: [
      ["Full reserve, E_max", `${facts.reserve_max_kj.toFixed()} kJ`, "assumed"],
      ...Object.entries(facts.foods).map(
        ([food, { kj_per_g, portion_g }]): Constant => [
          `${capitalised(food)}, ${portion_g} g a portion`,
          `${kj_per_g} kJ/g`,
          "typical",
        ],
      ),
    ],
  };
}

/** What both species' needs share, around what is told of one. */
export function needsTopic(facts: SpeciesFacts, own: Omit<Topic, "title">): Topic {
  return {
    title: "Needs and mood",
    paragraphs: [
      ...own.paragraphs,
      "Nobody measured any of these rates or weights. We chose them to make a good game.",
    ],
    formulas: ["each minute: level += k (target − level)", ...(own.formulas ?? [])],
    constants: [
      ["Asleep", `${timeOfDay(facts.bedtime_minute)}–${timeOfDay(facts.waking_minute)}`, "design"],
      ["Comfortable", `${facts.comfortable_from_c}–${facts.comfortable_to_c} °C`, "design"],
      ...(own.constants ?? []),
    ],
  };
}
