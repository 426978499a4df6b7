// scripts/check-layers, on a small server in which each test breaks one rule.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { atEnd } from "../support/cleanup.mjs";

const SCRIPT = fileURLToPath(new URL("../../../scripts/check-layers", import.meta.url));
const LAYERS = `admin api base cli commands daemon game net protocol realm realm/street store
  views`.split(/\s+/);

function check(t, files) {
  const root = mkdtempSync(join(tmpdir(), "layers-"));
  atEnd(t, () => rmSync(root, { recursive: true }));
  for (const layer of LAYERS) {
    mkdirSync(join(root, "server", layer), { recursive: true });
    writeFileSync(join(root, "server", layer, "own.h"), "");
    writeFileSync(join(root, "server", layer, "own.c"), `#include "${layer}/own.h"\n`);
  }
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(root, "server", name), `${text}\n`);
  }
  return spawnSync(SCRIPT, { cwd: root, encoding: "utf8" });
}

const rule = (header, body) => ({
  "game/rule.c": `#include <${header}>\ndouble rule(double x) { ${body} }`,
});

test("a rule may do its sums", (t) => {
  const { status, stderr } = check(t, rule("math.h", "return sqrt(x);"));
  assert.deepEqual([status, stderr], [0, ""]);
});

const BREACHES = {
  "an include of a layer above": [{ "game/own.h": '#include "store/own.h"' }, /store\/own\.h/],
  "the same by a relative path": [{ "net/own.h": '#include "../game/own.h"' }, /game\/own\.h/],
  "the clock by way of base": [
    { "base/own.h": "#include <time.h>", "game/own.h": '#include "base/own.h"' },
    /game\/own\.c .*\/time\.h/,
  ],
  "SQL by way of the store": [
    { "store/own.h": "#include <sqlite3.h>", "api/own.h": '#include "store/own.h"' },
    /api\/own\.c .*sqlite3\.h/,
  ],
  "a command that reads the realm's members": [
    { "realm/realm_private.h": "", "commands/own.h": '#include "realm/realm_private.h"' },
    /commands\/own\.c .*realm_private\.h/,
  ],
  "a ring in the realm": [
    {
      "realm/other.h": "",
      "realm/other.c": '#include "realm/own.h"',
      "realm/own.c": '#include "realm/other.h"',
    },
    /include each other/,
  ],
  "libc's chance": [rule("stdlib.h", "return rand();"), /rand/],
  "a file": [rule("stdio.h", 'return remove("x");'), /remove/],
  "a clock declared by hand": [rule("math.h", "long time(long *); return time(0);"), /time/],
  "a global": [rule("math.h", "static int calls; return ++calls;"), /calls/],
};

for (const [name, [files, finding]] of Object.entries(BREACHES)) {
  test(`the layer check finds ${name}`, (t) => {
    const { status, stderr } = check(t, files);
    assert.equal(status, 1);
    assert.match(stderr, /^check-layers: /);
    assert.match(stderr, finding);
  });
}
