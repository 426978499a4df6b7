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

export function macawArticle({ macaw, swing_length_m }: PetFacts): Article {
  return {
    warnings: [
      "Use this Lab to learn how a body budgets its energy. Never use it as a guide to keeping a bird.",
      "A living parrot must have company, a mixed diet, and time outside its cage every day.",
    ],
    topics: [
      {
        title: "The cost of being alive",
        paragraphs: [
          `A bird that is warm, still and fasting burns energy at its basal metabolic rate, or BMR.
          Bigger birds burn more, but less than in proportion to their mass M, in kilograms.
          Lasiewski and Dawson fitted this power law in 1967 to birds other than the passerines, the
          order of the songbirds. Parrots are among those others.`,
        ],
        formulas: ["BMR = 78.3 M^0.723 kcal/day", "1 kcal = 4.184 kJ"],
        constants: [
          ["Your macaw's mass, M", `${macaw.mass_kg} kg`, "typical"],
          ["Its BMR", `${macaw.bmr_kj_day.toFixed()} kJ/day`, "published"],
        ],
      },
      activityTopic(macaw),
      coldTopic(macaw, "For the macaw, a room at 10 °C doubles the basal rate."),
      foodTopic(
        macaw,
        `Meals go into one store of energy, E, that stands for the crop and the body's fat together.
        Filled up, it pays for about a day on the perch.`,
      ),
      needsTopic(macaw, {
        paragraphs: [
          `Effort drains stamina, and rest and sleep restore it. Four needs wear away by themselves:
          fun, company, the cage's cleanliness and the water's freshness.`,
          `Health drifts towards a level set by fullness, hygiene, water, comfort and the balance of
          the diet, which is why seeds alone pull it down. Happiness drifts towards a weighted
          average of the needs, and each decoration enriches the aviary by a little more.`,
        ],
        constants: [["Each decoration", "+2 happiness", "design"]],
      }),
      {
        title: "Learning a trick",
        paragraphs: [
          `A good session wins a fixed share α of the skill that is still missing. So progress is
          quick at first and then levels off: an exponential curve in the number of successes, n.`,
          `A failed session is worth a fifth of a good one, and a fresh bird fails less often than a
          tired one. All the while, a little of its skill s fades.`,
        ],
        formulas: ["success: s += α (100 − s)", "s = 100 (1 − (1 − α)^n)"],
        constants: [
          ["Share won by a success, α", "0.08", "design"],
          ["Share won by a failure", "0.2 α", "design"],
          ["Success, from spent to fresh", "35–90%", "design"],
          ["Forgotten in a day", "1.4%", "design"],
        ],
      },
      {
        title: "The swing",
        paragraphs: [
          `Bird and swing make a pendulum of length L. Gravity pulls its angle θ back to the middle,
          and friction resists its speed. The server follows the motion in small steps,
          by the fourth-order Runge–Kutta method, RK4.`,
          `Small swings all take the same time, T_0. One let go from a wide angle θ_0, in radians,
          takes longer. The series for that is cut off after three terms, which leaves it 0.03%
          short at 60° and 0.4% at 90°.`,
        ],
        formulas: [
          "θ″ = −(g/L) sin θ − c θ′",
          "T_0 = 2π √(L/g) = 1.85 s",
          "T ≈ T_0 (1 + θ_0^2/16 + 11 θ_0^4/3072)",
        ],
        constants: [
          ["Length, L", `${swing_length_m} m`, "design"],
          ["Damping, c", "0.45 /s", "design"],
          GRAVITY,
        ],
      },
      {
        title: "How we know that it is right",
        paragraphs: [
          `Under Checks, the stepped model meets six answers that can be had with pen and paper: how
          BMR grows with mass, the bill for twelve cold hours, the learning curve, the swing's period,
          the clock after 1,440 steps, and the energy left after a meal and a rest.`,
        ],
      },
    ],
    simplifications: [
      "It lives alone, and never falls ill, moults or breeds.",
      "Either coat has the body of a blue-and-gold macaw of 1 kg.",
      "Its wings fold as stiff pieces, where real ones flex feather by feather.",
      "Prices and rewards are made up for the game.",
      "The parrots, the aviary, its perches and its toys were modelled in Blender. The server runs the physiology, and your browser draws it.",
    ],
    references: [
      `Lasiewski and Dawson (1967). A re-examination of the relation between standard metabolic rate
      and body weight in birds. The Condor 69, 13–23.`,
      SCHOLANDER,
    ],
  };
}
