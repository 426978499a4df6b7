import type { PetFacts } from "../../../../../protocol.gen";
import {
  type Article,
  activityTopic,
  coldTopic,
  foodTopic,
  GRAVITY,
  needsTopic,
  SCHOLANDER,
} from "./article";

export function hedgehogArticle({ hedgehog, scene_unit_m }: PetFacts): Article {
  return {
    warnings: [
      "Milk and bread are bad for a living hedgehog: never put either out for one.",
      "Hats and scarves are for this game alone. Never dress up a real hedgehog.",
      "Wild ones come out at night, and live mostly on insects, worms and slugs. Ours is up by day so that a family can play with it. Do not take it as a guide to caring for one.",
    ],
    topics: [
      {
        title: "The cost of being alive",
        paragraphs: [
          `A mammal that is warm, still and fasting burns energy at its basal metabolic rate, or BMR.
          By Kleiber's law that grows as the three-quarter power of its mass M, in kilograms.`,
          `The law is an average over all mammals. We use it as the textbooks give it, although
          living hedgehogs burn rather less.`,
        ],
        formulas: ["BMR = 70 M^0.75 kcal/day", "1 kcal = 4.184 kJ"],
        constants: [
          ["BMR at 1 kg", "293 kJ/day", "published"],
          ["Your hedgehog's mass, M", `${hedgehog.mass_kg} kg`, "typical"],
          ["Its BMR", `${hedgehog.bmr_kj_day.toFixed()} kJ/day`, "published"],
        ],
      },
      activityTopic(hedgehog),
      coldTopic(
        hedgehog,
        `A European hedgehog has a way out that ours lacks: in the cold it sinks into torpor, and it
        hibernates through the winter. Ours just pays the bill.`,
      ),
      foodTopic(hedgehog, "Meals go into one store of energy, E, and every cost is paid from it."),
      {
        title: "Walking",
        paragraphs: [
          `Taylor and his colleagues found in 1982 that carrying a kilogram of animal for a metre has
          a net price, the cost of transport or COT, and that small animals pay more.`,
          `A trip of d metres costs that, as well as the metabolism of the time that it takes. For
          your hedgehog the walking itself comes to about 10\u00a0kJ a kilometre.`,
        ],
        formulas: ["COT = 10.7 M^{−0.316} J/(kg m)", "trip = COT · M · d + metabolism · d / v"],
        constants: [
          ["COT at 0.9 kg", "11.1 J/(kg m)", "published"],
          ["Walking speed, v", "0.35 m/s", "typical"],
        ],
      },
      {
        title: "Water",
        paragraphs: [
          `The body loses water all the time: more on a hot day, and more at play or on the hunt. It
          comes out of a small buffer, which the hedgehog tops up at its dish. The figures show the
          idea, and are no more exact than that.`,
        ],
        formulas: ["loss = 100 M (1 + 0.05 h) mL/day", "h = max(0, T_a − 20)"],
        constants: [
          ["Turnover", "100 mL/kg a day", "typical"],
          ["Each degree over 20 °C", "+5%", "typical"],
          ["Playing or collecting", "× 1.5", "design"],
          ["One drink", "24 mL", "typical"],
          ["The buffer", "60 mL", "typical"],
        ],
      },
      needsTopic(hedgehog, {
        paragraphs: [
          `Effort drains stamina, the energy that it feels it has, and rest and sleep restore it. Fun
          and company wear away by themselves.`,
          `Health drifts towards a level set by fullness, water, stamina, comfort and the balance of the
          diet, which is why fruit alone pulls it down. Finery, its Accessories Love, drifts towards a
          level set by what it wears. Happiness is a weighted average of the needs.`,
        ],
        formulas: ["finery's target = 28 + 14 · items worn"],
      }),
      {
        title: "The ball",
        paragraphs: [
          `Rolling resistance, C_rr, takes the same speed off a ball each second. From its starting
          speed v_0, that settles when it stops and where. The server rolls it in fixed steps of a
          millisecond, and the Lab sets the outcome beside the formulas.`,
        ],
        formulas: ["dv/dt = −C_rr g", "time = v_0 / (C_rr g)", "distance = v_0^2 / (2 C_rr g)"],
        constants: [
          ["The toys' C_rr", "0.04–0.12", "design"],
          ["From pebble to pebble in the garden", `${scene_unit_m} m`, "design"],
          GRAVITY,
        ],
      },
      {
        title: "How we know that it is right",
        paragraphs: [
          `Under Checks, the stepped model meets six answers that can be had with pen and paper:
          Kleiber's law, the bill for twelve cold hours, the cost of foraging for 1.2 km, where a ball
          stops, the clock after 1,440 steps, and the energy left after a meal and a rest.`,
        ],
      },
    ],
    simplifications: [
      "It lives alone, never falls ill, and neither hibernates nor goes torpid.",
      "Its fur and spines play no part in how it loses heat.",
      "Prices and rewards are made up for the game.",
      "The hedgehogs, their cottage, the burrow and the props were modelled in Blender. The server runs the physiology, and your browser draws it.",
    ],
    references: [
      "Kleiber (1947). Body size and metabolic rate. Physiological Reviews 27, 511–541.",
      SCHOLANDER,
      `Taylor, Heglund and Maloiy (1982). Energetics and mechanics of terrestrial locomotion, I.
      Journal of Experimental Biology 97, 1–21.`,
    ],
  };
}
