// Runs loftd to its end, as a shell would.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { LOFTD } from "./daemon.mjs";
import { TIMEOUT_MS } from "./timeouts.mjs";

export function loftd(args, { input, env } = {}) {
  const options = { input, env: { ...process.env, ...env }, timeout: TIMEOUT_MS };
  return spawnSync(LOFTD, args, { ...options, encoding: "utf8" });
}

/** The output of a run that must succeed. */
export function outputOf(args, options) {
  const { status, stdout, stderr } = loftd(args, options);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "" });
  return stdout;
}

/** The run must fail with one line on standard error, which matches `cause`. */
export function assertFails(args, cause, options) {
  const { status, stdout, stderr } = loftd(args, options);
  assert.match(stderr, /^loftd: .*\n$/);
  assert.match(stderr, cause);
  assert.deepEqual({ status, stdout }, { status: 1, stdout: "" });
}
