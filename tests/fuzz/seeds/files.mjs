// An example or more for each row of `readers` in files.c.

import { SIMPLEST } from "./commands.mjs";

const FLOCKS = [
  { birds: [{ breed: "satinette", speed: 32, condition: 90 }] },
  {
    birds: [
      { breed: "Racing Homer", name: "Pip", stamina: 0, navigation: 100, show_quality: 40 },
      { breed: "flying_tippler", power: 50, intelligence: 70 },
      { breed: "birmingham_roller" },
    ],
  },
  ...[50, 51].map((count) => ({ birds: Array(count).fill({ breed: "helmet" }) })),
];

const EXPERIMENTS = [
  { experiment: "energy", species: "macaw", temperature_c: 10, activity: "rest", hours: 12 },
  {
    experiment: "trip",
    species: "hedgehog",
    mass_kg: 0.8,
    temperature_c: 20,
    activity: "collecting",
    distance_m: 500,
  },
  { experiment: "learning", successes: 12 },
  { experiment: "swing", length_m: 0.5, amplitude_deg: 30 },
  { experiment: "ball", speed_m_s: 1.2, rolling_resistance: 0.05 },
];

const CROSSES = [
  { cock: {}, hen: {} },
  {
    cock: {
      almond: ["almond", "+"],
      colour: ["ash_red", "brown"],
      pattern: ["t_check", "barless"],
    },
    hen: { dilute: ["dilute"], spread: ["spread", "+"], recessive_red: ["red", "red"] },
  },
];

const json = (value) => JSON.stringify(value, null, 1);

const EXAMPLES = {
  odds: FLOCKS.map(json),
  simulate: FLOCKS.map(json),
  cross: CROSSES.map(json),
  lab: EXPERIMENTS.map(json),
  options: [
    "--text=a\n--small\n5\n--seed=-7\n--switch\nfile",
    "--\n-",
    "-x",
    "--small",
    "LOFTD_SMALL=7\nfile",
  ],
  "public-url": ["https://Loft.example:443/games/pigeons/", "http://[::1]:8080"],
  "trusted-proxy": ["127.0.0.1, 10.0.0.0/9,fd00::/8", "::ffff:1.2.3.4/128"],
  name: ["Pip", " Zoe\u0308 ", "👨‍👩‍👧🇳🇱x", "کبوتر", "비둘기", "Straße İ ᾳ", "Guest-12"],
  message: SIMPLEST.map((text) => JSON.stringify({ id: 1, ...JSON.parse(text) })),
};

export const seeds = Object.entries(EXAMPLES).flatMap(([reader, examples]) =>
  examples.map((example) => `${reader}\n${example}`),
);

export const words = ["sleep", "flying", "play", "\n--", "/0", "/33", "/129"];
