// The realm that the release of format 1 wrote. tests/support/formats/README.md lists its accounts.

import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { newDaemon } from "./daemon.mjs";

const FORMAT_1 = new URL("../../support/formats/format-1.db.gz", import.meta.url);

export const GUEST_95_COOKIE = "loft_24082734c94cf823=PyVp4xGXSWxRSLMz2eE31G9jrB9O_GYNkyANNoQ4A68";

export function writeFormat1(file) {
  writeFileSync(file, gunzipSync(readFileSync(FORMAT_1)), { mode: 0o600 });
  return file;
}

/** A daemon on a copy of it, which has not been started yet. */
export function daemonOnFormat1(t, flags = {}) {
  const daemon = newDaemon(t, flags);
  writeFormat1(daemon.database);
  return daemon;
}
