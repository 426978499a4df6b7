// Announcements: whom they reach, and how long they last.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertAdminFails } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { newTab, Player } from "../support/player.mjs";

const shownToNewcomer = async (daemon) => (await newTab(daemon)).snapshot.realm;
const minutesOf = ({ age_seconds, due_in_seconds }) => (age_seconds + due_in_seconds) / 60;

test("a message reaches those who come later, also after a crash, until it runs out", async (t) => {
  const daemon = await startDaemon(t);
  admin(daemon, "announce", "An earlier one", "60");
  admin(daemon, "announce", "Races at six");
  await daemon.kill();
  await daemon.start();
  const { announcement } = await shownToNewcomer(daemon);
  assert.deepEqual([announcement.text, minutesOf(announcement)], ["Races at six", 10]);
  const { body } = await new Player(daemon).get("/api/realm");
  assert.equal(body.announcement.text, "Races at six");

  await daemon.stop();
  daemon.sql("UPDATE announcement SET made_at = made_at - 600, ends_at = ends_at - 600");
  await daemon.start();
  assert.equal(await shownToNewcomer(daemon), undefined);
});

test("a countdown stands beside the message, and ends with the daemon or when withdrawn", async (t) => {
  const daemon = await startDaemon(t);
  const tab = await newTab(daemon);
  admin(daemon, "announce", "Races at six");
  assert.equal(admin(daemon, "announce-restart", "5", "A new version."), "Players told: 1.\n");
  await tab.settle();
  assert.equal(
    tab.events("announcement")[1].text,
    "The realm restarts in 5 minutes. A new version.",
  );
  for (const { restart } of [tab.broadcasts("realm").at(-1), await shownToNewcomer(daemon)]) {
    assert.deepEqual([restart.text, minutesOf(restart)], ["A new version.", 5]);
  }

  await daemon.stop();
  assertAdminFails(daemon, ["announce-restart", "5"], /no daemon is running/);
  await daemon.start();
  const later = await newTab(daemon);
  assert.deepEqual(Object.keys(later.snapshot.realm), ["announcement"]);

  admin(daemon, "announce-restart", "1");
  admin(daemon, "unannounce");
  await later.settle();
  assert.deepEqual(later.broadcasts("realm").at(-1), {});
  await daemon.kill();
  await daemon.start();
  assert.equal(await shownToNewcomer(daemon), undefined);
});
