// The manual's recipe for restic, with a real restic and a local repository.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { admin, assertSound, logged } from "../support/admin.mjs";
import { LOFTD, newDaemon, scratchFolder } from "../support/daemon.mjs";
import { newGuest } from "../support/player.mjs";

const PACKAGING = fileURLToPath(new URL("../../../packaging", import.meta.url));

test("a realm whose folder is deleted comes back from restic, passes its check and plays", async (t) => {
  const home = scratchFolder(t);
  const env = {
    HOME: home,
    PATH: [PACKAGING, path.dirname(LOFTD), process.env.PATH].join(":"),
    LOFTKEEPER_RESTIC_ENV: path.join(home, "restic.env"),
  };
  const settings = `RESTIC_REPOSITORY='${home}/far away'\nRESTIC_PASSWORD='coo $ coo'\n`;
  writeFileSync(env.LOFTKEEPER_RESTIC_ENV, settings);
  const recipe = (...words) => spawnSync("loftkeeper-restic", words, { env, encoding: "utf8" });
  assert.equal(recipe("init").status, 0);

  const flags = { "backup-command": "loftkeeper-restic save" };
  const withEnv = ["env", "-i", ...Object.entries(env).map((pair) => pair.join("="))];
  const daemon = newDaemon(t, flags);
  await daemon.start({}, withEnv);
  const player = await newGuest(daemon);
  await (await player.connect()).play("bird.rename", { bird: "1", name: "Phoenix" });
  admin(daemon, "backup");
  await logged(daemon, "backup_command");
  await daemon.kill();
  rmSync(path.dirname(daemon.database), { recursive: true });

  const restored = recipe("restore", "--db", daemon.database);
  assert.equal(restored.status, 0, restored.stderr);
  assertSound(daemon.database);
  await daemon.start({}, withEnv);
  const tab = await player.connect();
  assert.equal(tab.state.birds[1].name, "Phoenix");
  await tab.play("flock.release", { birds: tab.tameBirds });

  // An empty realm that saves itself there, as a new machine's might, is not taken for the real one.
  const empty = newDaemon(t, flags);
  await empty.start({}, withEnv);
  admin(empty, "backup");
  await logged(empty, "backup_command");
  const database = path.join(home, "again.db");
  const { status, stderr } = recipe("restore", "--db", database);
  assert.match(stderr, /holds several realms/);
  assert.deepEqual([status, existsSync(database)], [1, false]);

  const [{ tag }] = daemon.sql("SELECT tag FROM realm");
  const [, snapshot] = new RegExp(`^(\\w{8}) .* realm-${tag} `, "m").exec(stderr);
  assert.equal(recipe("restore", snapshot, "--db", database).status, 0);
  assertSound(database);
});
