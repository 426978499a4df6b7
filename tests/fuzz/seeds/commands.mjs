// Every command in the schema, with every word and limit of its fields, and a few longer stories.

import { COMMANDS, definitionOf } from "../../e2e/support/protocol.mjs";

const ODETTES_BIRDS = ["1", "2", "3", "4", "5", "6", "25", "26"];
const PIETS_OFFERS = ["7", "9"];

/** By title, for the types that their schema does not spell out. */
const VALUES = {
  Id: [...ODETTES_BIRDS, ...PIETS_OFFERS],
  BreedId: ["racing_homer", "flying_tippler", "satinette"],
};

function valuesOf(property) {
  const schema = definitionOf(property);
  const { minimum = 0, maximum = 1000 } = schema;
  if (VALUES[schema.title] || schema.enum) {
    return VALUES[schema.title] ?? schema.enum;
  }
  switch (schema.type) {
    case "array": {
      const items = valuesOf(schema.items);
      return [...items.map((_, index) => items.slice(0, index + 1)), [items[0], items[0]], []];
    }
    case "boolean":
      return [true, false];
    case "integer":
    case "number":
      return [Math.round((minimum + maximum) / 2), minimum, maximum];
    default:
      return ["Pip", " Zoe\u0308 🐦 ", "🐦".repeat(24)];
  }
}

function command(type, fields) {
  return JSON.stringify({ type, ...fields });
}

/** Each value of each field, beside the first two of the others: a word may fit only one species. */
function examplesOf(type) {
  const fields = Object.entries(COMMANDS[type].properties)
    .filter(([name]) => name !== "id" && name !== "type")
    .map(([name, property]) => [name, valuesOf(property)]);
  const examples = [0, 1].flatMap((index) => {
    const usual = Object.fromEntries(fields.map(([name, all]) => [name, all[index] ?? all[0]]));
    const varied = fields.flatMap(([name, all]) => all.map((one) => ({ ...usual, [name]: one })));
    return [usual, ...varied];
  });
  return [...new Set(examples.map((example) => command(type, example)))];
}

const show = (screen) => command("screen.show", { screen });
const release = command("flock.release", { birds: ["1", "2", "3", "25", "26"] });
const turns = (...moves) => moves.map((move) => command("trap.play", { move }));
const explore = command("hedgehog.explore", { distance_m: 400 });
const trace = (species) => command("pet.trace", { species });
const buy = (item) => command("shop.buy", { item, breed: "racing_homer" });
const enter = (contest, bird) => command("contest.enter", { contest, bird });
const visit = (keeper) => command("loft.visit", { keeper });
const toss = (...birds) => command("toss.release", { site: "lighthouse", birds });
const hire = command("stud.pair", { cock: "7", hen: "2", price: 1 });
const listen = command("chat.listen", { on: true });
const say = (text) => command("chat.say", { text });
const times = (count, ...lines) => Array(count).fill(lines).flat();

/** Each is played under several lucks. */
const GAMBLES = [
  [show("outside"), ...times(8, release, "+120"), "-900", command("away.read")],
  [
    command("trap.begin"),
    ...turns("scatter", "wait", "wait", "wait", "pull"),
    command("trap.begin"),
  ],
  [command("trap.begin"), ...turns(...times(5, "scatter"), ...times(9, "wait"))],
  [show("garden"), explore, "+200", command("hedgehog.sell_finds"), "-800", explore],
  [toss("1", "2", "3", "4"), "+130", toss("4"), "-800", "-800"],
  [command("nest.pair", { cock: "1", hen: "4" }), hire, "-800", "-800", "-800", "+1"],
  ["@2", buy("trap"), command("trap.begin"), ...turns("scatter", "wait", "wait", "wait", "pull")],
];

const STORIES = [
  ...[1, 2, 3, 4].flatMap((luck) => GAMBLES.map((lines) => [`#${luck}`, ...lines])),
  [
    ...times(12, buy("bird")),
    command("trap.begin"),
    release,
    command("dealer.sell", { birds: ["1"] }),
  ],
  ["@3", buy("bird"), command("trap.begin"), ...times(4, "-800"), command("shop.browse")],
  [...times(5, command("loft.hand_feed"), "+120"), command("trap.begin")],
  ["+700", ...examplesOf("pet.wake"), ...times(6, command("macaw.fly"), "+10")],
  [command("trap.practise"), ...turns("scatter", "wait"), "-200", ...turns("give_up")],
  [show("aviary"), command("macaw.swing", { amplitude_deg: 30 }), trace("macaw"), "+40"],
  [command("hedgehog.roll", { toy: "ball", speed_m_s: 1 }), trace("hedgehog")],
  ["+1", "@1", release, "@2", release, "+130", "@3", command("loft.hand_feed")],
  ["@2", ...examplesOf("pet.adopt"), ...examplesOf("shop.buy")],
  [
    listen,
    enter("club", "1"),
    enter("show", "5"),
    command("contest.watch", { heat: "1" }),
    "+480",
    command("contest.withdraw", { bird: "1" }),
    "+100",
    command("contest.entries"),
    command("leaderboard.read", { board: "racing" }),
    command("derby.preview"),
    command("derby.enter", { bird: "1" }),
    command("derby.results", { season: 1 }),
    command("derby.roll"),
    command("street.join"),
    command("street.found"),
    command("street.set_kit", { birds: ["1"], calls: ["climb", "cut", "drop"] }),
    command("street.read"),
    command("mix.read", { mix: "1" }),
    command("drawn.read"),
    command("drawn.begin", { bird: "13" }),
    command("drawn.preview", { bird: "13", mate: "1" }),
    command("drawn.pair", { bird: "13", mate: "1", price: 20 }),
    command("drawn.send_home", { bird: "13" }),
    command("rings.read", { keeper: "1", before: "99" }),
    command("street.leave"),
    "@2",
    command("mail.read"),
  ],
  [
    enter("club", "1"),
    command("contest.withdraw", { bird: "1" }),
    enter("club", "2"),
    "-900",
    "+1",
  ],
  [
    visit("2"),
    command("market.buy", { bird: "9", price: 1 }),
    command("market.list", { bird: "9", price: 5 }),
    "@2",
    visit("1"),
    command("market.search"),
    command("market.quote", { price: 45 }),
    command("market.buy", { bird: "9", price: 5 }),
    command("market.withdraw", { bird: "7" }),
  ],
  ...["ringed.keep", "ringed.send_home"].map((type) => ["@2", command(type), "@3", command(type)]),
  [
    listen,
    command("keeper.relate", { keeper: "2", relation: "block" }),
    command("chat.report", { line: "1" }),
    command("keeper.report", { keeper: "2", about: "loft", reason: "Rude" }),
    command("bird.report", { bird: "7" }),
    "@2",
    listen,
    say("<b>🐦</b>"),
    say("🐦".repeat(200)),
  ],
  ['{"id":7,"type":"flock.recall"}', '{"id":7,"type":"flock.recall"}', "{}", "[", ""],
  times(270, "{}"),
];

const ANOTHER_TAB_WATCHES = "+0\n@1\n";
const EXAMPLES = Object.keys(COMMANDS).map(examplesOf);

/** One of each command, less its id. */
export const SIMPLEST = EXAMPLES.map((examples) => examples[0]);

export const seeds = [
  ...SIMPLEST,
  ...EXAMPLES.map((examples) => ANOTHER_TAB_WATCHES + examples.join("\n+2\n")),
  ...STORIES.map((lines) => lines.join("\n")),
];

export const words = ["\n+1\n", "\n+120\n", "\n-700\n", "\n@1\n", "\n@2\n", '"id":1,'];
