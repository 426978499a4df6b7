import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../support/daemon.mjs";
import { assertFails, outputOf } from "../support/program.mjs";
import { assertValid } from "../support/protocol.mjs";

const COCK = { colour: ["ash_red", "blue"], dilute: ["dilute", "+"] };
const HEN = { colour: ["blue"], dilute: ["dilute"] };
const PAIR = JSON.stringify({ cock: COCK, hen: HEN }, null, 2);

function chicksOf(input, { count = 20, seed = 1, file = "-" } = {}) {
  const output = outputOf(["cross", "--count", `${count}`, "--seed", `${seed}`, file], { input });
  return output.trimEnd().split("\n").map(JSON.parse);
}

test("cross prints a line for each chick, with its sex, every locus and its looks", () => {
  const chicks = chicksOf('{"cock": {}, "hen": {"colour": ["ash_red"]}}');
  const autosomes = { pattern: ["bar", "bar"] };
  for (const locus of ["spread", "recessive_red", "grizzle", "crest", "grouse", "slipper"]) {
    autosomes[locus] = ["+", "+"];
  }
  const son = { almond: ["+", "+"], colour: ["blue", "ash_red"], dilute: ["+", "+"] };
  const daughter = { almond: ["+"], colour: ["blue"], dilute: ["+"] };
  const expected = {
    cock: { sex: "cock", genes: { ...son, ...autosomes }, looks: "ash-red bar" },
    hen: { sex: "hen", genes: { ...daughter, ...autosomes }, looks: "blue bar" },
  };
  assert.deepEqual([chicks.length, new Set(chicks.map(({ sex }) => sex)).size], [20, 2]);
  for (const chick of chicks) {
    assertValid("Genes", chick.genes);
    assert.deepEqual(chick, expected[chick.sex]);
  }
});

test("a cock's first alleles lie on one Z, and part 40 times in 100", () => {
  const chicks = chicksOf(PAIR, { count: 3000 });
  const shares = { "ash-yellow bar": 0.3, "blue bar": 0.3, "ash-red bar": 0.2, "silver bar": 0.2 };
  for (const [words, share] of Object.entries(shares)) {
    const seen = chicks.filter(({ looks }) => looks === words).length / chicks.length;
    assert.ok(Math.abs(seen - share) < 0.03, `${words}: ${seen}`);
  }
});

test("a seed gives the same chicks from a file or standard input, and another seed others", (t) => {
  const file = path.join(scratchFolder(t), "my pair.json");
  writeFileSync(file, PAIR);
  assert.deepEqual(chicksOf("", { file }), chicksOf(PAIR));
  assert.notDeepEqual(chicksOf(PAIR, { seed: 2 }), chicksOf(PAIR));
});

test("a chick's genes can be given back as a parent's", () => {
  const chicks = chicksOf(PAIR);
  const [cock, hen] = ["cock", "hen"].map((sex) => chicks.find((each) => each.sex === sex).genes);
  assert.equal(chicksOf(JSON.stringify({ cock, hen })).length, 20);
});

test("a pair may have a BOM, CRLF, any letter case, and + for blue", () => {
  for (const text of [
    `\ufeff${PAIR}`,
    `${PAIR}\n`.replaceAll("\n", "\r\n"),
    PAIR.toUpperCase(),
    PAIR.replace("blue", "+"),
  ]) {
    assert.deepEqual(chicksOf(text), chicksOf(PAIR));
  }
});

test("a bad pair is refused with its cause", () => {
  const pairOf = (cock, hen) => JSON.stringify({ cock, hen });
  for (const [input, cause] of [
    ["", /The text is empty/],
    [PAIR.replace('"+"', '"+",'), /not valid JSON: see line/],
    [pairOf(COCK), /The hen: It must be given/],
    [pairOf(COCK, COCK), /The hen: "colour" must be a list of one allele/],
    [pairOf(HEN, HEN), /The cock: "colour" must be a list of two alleles/],
    [pairOf({}, { pattern: ["bar"] }), /The hen: "pattern" must be a list of two alleles/],
    [pairOf({ crest: "crest" }, {}), /The cock: "crest" must be a list/],
    [pairOf({ crest: [1, 0] }, {}), /must be a string/],
    [pairOf({ color: ["blue", "blue"] }, {}), /The cock: There is no field "color"/],
    [pairOf({ colour: ["red", "blue"] }, {}), /The cock: .*ash_red, blue, brown/],
    [pairOf({ spread: ["red", "+"] }, {}), /The cock: .*spread/],
  ]) {
    assertFails(["cross", "-"], cause, { input });
  }
  assertFails(["cross"], /needs a FILE/);
  assertFails(["cross", "--count=0", "-"], /--count needs a whole number/);
});
