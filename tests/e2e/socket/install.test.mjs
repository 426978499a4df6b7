import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { atEnd } from "../support/cleanup.mjs";
import { scratchFolder, startDaemon } from "../support/daemon.mjs";
import { newTab, Player } from "../support/player.mjs";

const root = fileURLToPath(new URL("../../../", import.meta.url));

/** Runs make on what is built already, since other tests are using that. */
function make(...words) {
  const env = { PATH: process.env.PATH };
  execFileSync("make", ["--assume-old=all", ...words], { cwd: root, env });
}

function find(folder, ...tests) {
  const output = execFileSync("find", [folder, ...tests, "-printf", "%P\n"], { encoding: "utf8" });
  return output.split("\n").filter(Boolean);
}

test("an installed loftd serves the client from under its prefix, and plays", async (t) => {
  const prefix = path.join(scratchFolder(t), "my games");
  make("install", `PREFIX=${prefix}`);
  writeFileSync(path.join(prefix, "share/loftkeeper/client/proof.html"), "installed");

  const daemon = await startDaemon(t);
  await daemon.stop();
  const runInstalled = ["sh", "-c", 'shift && exec "$0" "$@"', path.join(prefix, "bin/loftd")];
  await daemon.start({ "client-dir": undefined }, runInstalled);

  const visitor = new Player(daemon);
  assert.equal(String((await visitor.get("/proof.html")).bytes), "installed");
  const [script] = /assets\/main-\w+\.js/.exec((await visitor.get("/")).bytes);
  assert.equal((await visitor.get(`/${script}`)).status, 200);
  const tab = await newTab(daemon);
  await tab.play("flock.release", { birds: tab.tameBirds });
});

test("DESTDIR holds the files, readable by all, and the units name PREFIX alone", (t) => {
  const staged = scratchFolder(t);
  const umask = process.umask(0o077);
  atEnd(t, () => process.umask(umask));
  make("install", `DESTDIR=${staged}`, "PREFIX=/opt/loft");

  assert.deepEqual(find(staged, "-mindepth", "1", "!", "-perm", "-444"), []);
  for (const file of [
    "bin/loftkeeper-restic",
    "share/loftkeeper/grafana-dashboard.json",
    "share/loftkeeper/prometheus-alerts.yml",
  ]) {
    assert.ok(existsSync(path.join(staged, "opt/loft", file)), file);
  }
  for (const unit of ["loftkeeper.service", "loftkeeper@.service"]) {
    const text = readFileSync(path.join(staged, "opt/loft/lib/systemd/system", unit), "utf8");
    assert.match(text, /^ExecStart="\/opt\/loft\/bin\/loftd" serve$/m);
  }
});

test("an upgrade drops the old client, and uninstalling removes only what was installed", (t) => {
  const prefix = scratchFolder(t);
  const oldAsset = path.join(prefix, "share/loftkeeper/client/assets/old.js");
  make("install", `PREFIX=${prefix}`);
  writeFileSync(oldAsset, "");
  writeFileSync(path.join(prefix, "share/loftkeeper/realm.db"), "");

  make("install", `PREFIX=${prefix}`);
  assert.ok(!existsSync(oldAsset));
  make("uninstall", `PREFIX=${prefix}`);
  assert.deepEqual(find(prefix, "-type", "f"), ["share/loftkeeper/realm.db"]);
});
