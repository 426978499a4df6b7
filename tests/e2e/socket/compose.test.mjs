// Holds docker-compose.yml to the daemon and to Caddy, as far as that can be done with no engine.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { LOFTD, scratchFolder } from "../support/daemon.mjs";

const fromRoot = (file) => fileURLToPath(new URL(`../../../${file}`, import.meta.url));
const COMPOSE = readFileSync(fromRoot("docker-compose.yml"), "utf8");

test("Compose takes every option of `loftd serve` from .env", () => {
  const help = execFileSync(LOFTD, ["serve", "--help"], { encoding: "utf8" });
  const variables = [...help.matchAll(/^ {2}--([a-z-]+)/gm)].map(
    ([, flag]) => `LOFTD_${flag.toUpperCase().replaceAll("-", "_")}`,
  );
  const [service] = /^ {2}loftd:\n.*?\n\n/ms.exec(COMPOSE);
  const taken = [...service.matchAll(/(?:- (?=\w+$)|\$\{)(LOFTD_\w+)/gm)].map(([, name]) => name);
  assert.deepEqual(taken.sort(), variables.sort(), "name each under `environment` of loftd");
});

/** What Caddy makes of the configuration that its container's command gives it, as JSON text. */
function caddyConfiguration(t, publicUrl) {
  const folder = scratchFolder(t);
  const adapt = `cat > Caddyfile && exec "${fromRoot("build/caddy")}" adapt`;
  writeFileSync(path.join(folder, "caddy"), `#!/bin/sh\n${adapt}\n`, { mode: 0o755 });
  const [, block] = /^ {6}- \|\n((?: {8}.*\n)+)/m.exec(COMPOSE);
  const script = block.replace(/^ {8}/gm, "").replaceAll("$$", "$");
  const env = {
    PATH: `${folder}:${process.env.PATH}`,
    HOME: folder,
    PUBLIC_URL: publicUrl,
    UPSTREAM: "127.0.0.1:8080",
  };
  return execFileSync("sh", ["-ec", script], { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
}

test("its Caddy takes a public URL with a slash at the end, or a path", (t) => {
  for (const [url, prefix] of [
    ["https://loft.example.org", undefined],
    ["https://loft.example.org/games/pigeons", "/games/pigeons"],
  ]) {
    const configuration = caddyConfiguration(t, url);
    assert.equal(caddyConfiguration(t, `${url}/`), configuration);
    assert.ok(configuration.includes('"host":["loft.example.org"]'));
    assert.ok(configuration.includes('"dial":"127.0.0.1:8080"'));
    assert.equal(/"strip_path_prefix":"(.*?)"/.exec(configuration)?.[1], prefix);
    assert.equal(/"Location":\["(.*?)\/"/.exec(configuration)?.[1], prefix);
  }
});
