// Holds the client's looks and the players' manual to the server's table of breeds.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { outputOf } from "../support/program.mjs";

const LOOKS = "client-web/src/scene/birds/breeds.ts";

const inCheckout = (file) => fileURLToPath(new URL(`../../../${file}`, import.meta.url));
const [, ...rows] = outputOf(["breeds"]).trim().split("\n");
const ids = rows.map((row) => row.split(" ")[0]);

function importFromClient(file) {
  const options = { entryPoints: [inCheckout(file)], bundle: true, format: "esm", write: false };
  const [bundle] = buildSync(options).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);
}

test("each breed has an id of its own, and its looks in the client", async () => {
  const { BREEDS } = await importFromClient(LOOKS);
  for (const id of ids) {
    assert.ok(id in BREEDS, `${LOOKS} lacks ${id}, which would be drawn as a Racing Homer`);
  }
  assert.deepEqual(Object.keys(BREEDS).sort(), [...ids].sort());
});

test("the players' manual counts the breeds", () => {
  const manual = readFileSync(inCheckout("docs/players/playing.md"), "utf8");
  const count = `${ids.length} breeds`;
  assert.ok(manual.includes(count), `docs/players/playing.md should say that there are ${count}`);
});
