// Writes each target's seeds and dictionary into the folder that is named.

import { mkdirSync, writeFileSync } from "node:fs";
import * as commands from "./commands.mjs";
import * as files from "./files.mjs";
import * as http from "./http.mjs";

const WORD_BYTES_MAX = 64; // libFuzzer's limit

const JSON_WORDS = [
  ...["null", "true", "false", "[]", "{}", '""', "-0", "1e308", "1e999", "1e-320", "0.5"],
  ...["2147483648", "9007199254740991", "9007199254740992", "9223372036854775808"],
  ...["\\u0000", "\\ud800", "\\ud83d\\udc26", "\\n", '\\"', "\\\\", "%s%n", "\ufeff", "\u200d"],
];

function entry(word) {
  return `"${Buffer.from(word).toString("hex").replace(/../g, "\\x$&")}"\n`;
}

/** A target's own words, and all those that its seeds use. */
function dictionary({ seeds, words }) {
  const used = seeds.flatMap((seed) => String(seed).match(/[a-z/][\w./-]+/gi) ?? []);
  const all = new Set([...JSON_WORDS, ...words, ...used]);
  const fitting = [...all].filter((word) => Buffer.byteLength(word) <= WORD_BYTES_MAX);
  return fitting.map(entry).join("");
}

for (const [name, target] of Object.entries({ commands, http, files })) {
  const folder = `${process.argv[2]}/${name}`;
  mkdirSync(folder, { recursive: true });
  for (const [index, seed] of target.seeds.entries()) {
    writeFileSync(`${folder}/${index}`, seed);
  }
  writeFileSync(`${folder}.dict`, dictionary(target));
}
