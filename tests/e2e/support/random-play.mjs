// A player who does anything at all, wisely or not, by a seed.

import { createHash } from "node:crypto";
import { COMMANDS, definitionOf } from "./protocol.mjs";

export function pickerFor(seed) {
  let count = 0;
  return (choices) => {
    const digest = createHash("sha256").update(`${seed} ${count++}`).digest();
    return choices[digest.readUInt32LE() % choices.length];
  };
}

/** The values worth trying for a field that its schema describes in full. */
function valuesOf({ enum: words, type, minimum, maximum }) {
  if (words) {
    return words;
  }
  const others = { boolean: [true, false], string: ["Pip", "🦔", ""] };
  const middle = (minimum + maximum) / 2;
  return others[type] ?? [minimum, type === "integer" ? Math.round(middle) : middle, maximum];
}

const anyBird = (tab, pick) => ({ bird: pick(tab.birds()) ?? "1" });

function fieldsBySchema(type, tab, pick) {
  const { required, properties } = COMMANDS[type];
  const names = required.filter((name) => name !== "id" && name !== "type");
  const valueFor = (name) =>
    name === "bird" ? anyBird(tab, pick).bird : pick(valuesOf(definitionOf(properties[name])));
  return Object.fromEntries(names.map((name) => [name, valueFor(name)]));
}

const wordsOf = (type, field) => definitionOf(COMMANDS[type].properties[field]).enum;

function anyPair(tab, pick) {
  const any = (sex) => pick(tab.birds((bird) => bird.sex === sex)) ?? "1";
  return { cock: any("cock"), hen: any("hen") };
}

const anyOffer = (tab, pick) => ({ ...anyBird(tab, pick), price: pick([10, 20]) });
/** Of a heat, a keeper or a line of chat. */
const earlyId = (pick) => pick(["1", "2", "3"]);

/** The fields of the commands that need more than their schema to be played well. */
const FIELDS = {
  "screen.show": (_, pick) => ({
    screen: pick(["loft", "outside", "outside", "shop", "aviary", "garden", "toss"]),
  }),
  "flock.release": (tab, pick) => ({ birds: [pick(tab.birds()) ?? "1"] }),
  "flock.preview": (tab) => ({ birds: tab.tameBirds.slice(0, 50) }), // lost ones can make it more
  "bird.rename": (tab, pick) => ({ bird: pick(tab.birds()) ?? "1", name: pick(["Pip", "🐦", ""]) }),
  "trap.play": (_, pick) => ({ move: pick(["scatter", "wait", "wait", "pull", "give_up"]) }),
  "shop.buy": (tab, pick) => ({
    item: pick(["bird", "bird", ...wordsOf("shop.buy", "item")]),
    breed: pick(["racing_homer", "flying_tippler"]),
    decoration: pick(["bunting", "sage_paint", "sky_paint"]),
    bird: pick(tab.birds()) ?? "1",
  }),
  "bird.lock": (tab, pick) => ({ birds: [pick(tab.birds()) ?? "1"], locked: pick([true, false]) }),
  "nest.preview": anyPair,
  "nest.pair": anyPair,
  "toss.release": (tab, pick) => ({
    site: pick(wordsOf("toss.release", "site")),
    birds: [pick(tab.tameBirds) ?? "1"],
  }),
  "dealer.sell": (tab, pick) => ({ birds: [pick(tab.birds()) ?? "1"] }),
  "contest.enter": (tab, pick) => ({ ...anyBird(tab, pick), contest: pick(["club", "show"]) }),
  "contest.watch": (_, pick) => ({ heat: earlyId(pick) }),
  "market.list": anyOffer,
  "market.buy": (_, pick) => ({ bird: pick(["1", "2", "3", "7", "8", "9"]), price: 10 }),
  "stud.offer": anyOffer,
  "stud.pair": (tab, pick) => ({ ...anyPair(tab, pick), cock: pick(["1", "7"]), price: 10 }),
  "loft.visit": (_, pick) => ({ keeper: earlyId(pick) }),
  "keeper.find": (_, pick) => ({ keeper: earlyId(pick) }),
  "keeper.relate": (_, pick) => ({
    keeper: earlyId(pick),
    relation: pick(wordsOf("keeper.relate", "relation")),
  }),
  "chat.say": (_, pick) => ({ text: pick(["Coo", "🐦", " "]) }),
  "chat.report": (_, pick) => ({ line: earlyId(pick) }),
};

/** Gives a function that sends one random command on a tab. */
export function randomPlayer(seed) {
  const pick = pickerFor(seed);
  return (tab) => {
    const type = pick(Object.keys(COMMANDS));
    return tab.send(type, FIELDS[type]?.(tab, pick) ?? fieldsBySchema(type, tab, pick));
  };
}
