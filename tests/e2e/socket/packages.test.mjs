import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "../support/daemon.mjs";

const SCRIPT = fileURLToPath(new URL("../../../scripts/install-packages", import.meta.url));

/** Runs it where no package is installed, and where each apt-get command fails twice with `error`. */
function installWithFailingApt(t, error) {
  const folder = scratchFolder(t);
  const calls = path.join(folder, "calls");
  const programs = {
    "dpkg-query": "exit 1",
    sudo: 'exec "$@"',
    sleep: "",
    "apt-get": `echo "$2" >> "${calls}"
      [ "$(grep -c "$2" "${calls}")" -gt 2 ] || { echo "${error}" >&2 && exit 100; }`,
  };
  for (const [name, body] of Object.entries(programs)) {
    writeFileSync(path.join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  const env = { PATH: `${folder}:${process.env.PATH}` };
  const result = spawnSync(SCRIPT, ["soak"], { env, encoding: "utf8" });
  return { ...result, calls: readFileSync(calls, "utf8").trim().split("\n") };
}

test("install-packages waits for apt's locks, and says so", (t) => {
  const locked = "E: Could not get lock /var/lib/apt/lists/lock. It is held by process 7 (apt-get)";
  const { status, stdout, stderr, calls } = installWithFailingApt(t, locked);
  assert.deepEqual([status, stderr], [0, ""]);
  assert.match(stdout, /Another program is using apt/);
  assert.deepEqual(calls, ["update", "update", "update", "install", "install", "install"]);
});

test("any other failure of apt ends it at once, with apt's words", (t) => {
  const { status, stderr, calls } = installWithFailingApt(t, "E: No space left on device");
  assert.deepEqual([status, stderr, calls], [1, "E: No space left on device\n", ["update"]]);
});
