// Holds packaging/loftd.1 to what `--help` says.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { outputOf } from "../support/program.mjs";

const page = readFileSync(new URL("../../../packaging/loftd.1", import.meta.url), "utf8");

function captures(text, pattern) {
  return [...text.matchAll(pattern)].map((match) => match[1]);
}

/** The page's text about each command, by its name. */
const sections = new Map(
  page
    .replaceAll("\\-", "-")
    .split(/^(?=\.S[HS] )/m)
    .filter((text) => text.startsWith(".SS loftd "))
    .map((text) => [text.split(/\s/)[2], text]),
);

function commandsIn(help) {
  const list = /^Commands:\n(.*?)\n\n/ms.exec(help)?.[1] ?? "";
  return captures(list, /^ {2}(\S+)/gm);
}

test("the man page has a section for each command, and no other", () => {
  assert.deepEqual([...sections.keys()], commandsIn(outputOf(["--help"])));
});

for (const [command, section] of sections) {
  test(`the man page has the options, defaults and commands of loftd ${command}`, () => {
    const help = outputOf([command, "--help"]);
    const options = (text, pattern) => new Set(captures(text, pattern));
    assert.deepEqual(options(section, /^\.B\w? (--[\w-]+)/gm), options(help, /^ {2}(--[\w-]+)/gm));
    assert.deepEqual(captures(section, /^\.TP\n\.BI? (\w[\w-]*)/gm), commandsIn(help));
    assert.deepEqual(
      captures(section, /^Default: (\d.*)\.$/gm),
      captures(help, /\(default: (\d.*)\)$/gm),
    );
  });
}
