// A street's invitations, and the links to replays.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin } from "../support/admin.mjs";
import { Player } from "../support/player.mjs";
import { flyRound, newStreet, readStreet, roundDueMs } from "../support/street.mjs";
import { newTown } from "../support/town.mjs";

const invitationOf = async (tab) => (await tab.play("street.invite")).result.invitation;
const altered = (code) => code.slice(0, -1) + (code.endsWith("0") ? "1" : "0");

test("an invitation leads to its keeper's street, until that is full or they leave", async (t) => {
  const town = await newTown(t, 10);
  const [odette, piet, ...others] = await town.connect();
  const stranger = new Player(town.daemon);
  await piet.play("street.found");
  assert.equal(await odette.refusal("street.invite"), "not_on_street");
  await odette.play("street.found");
  const invitation = await invitationOf(odette);
  const look = (code) => stranger.get(`/api/street-invitation/${code}`);
  const { name } = (await readStreet(odette)).street;
  assert.deepEqual((await look(invitation)).body, {
    street_id: "2",
    street: name,
    keeper: "Odette",
    free_roofs: 7,
  });

  const last = others.pop();
  const piets = invitation.replace(/^2-1-/, "1-2-");
  for (const code of [altered(invitation), invitation.slice(0, -1), piets, "-", "9".repeat(90)]) {
    assert.equal((await look(code)).outcome, "404 no_such_invitation");
    assert.equal(await last.refusal("street.join", { invitation: code }), "no_such_invitation");
  }
  assert.equal(await piet.refusal("street.join", { invitation }), "on_a_street");
  const typed = [invitation.toUpperCase(), ` http://realm/#/street-invite/${invitation}).`];
  for (const [index, tab] of others.entries()) {
    await tab.play("street.join", { invitation: typed[index] ?? invitation });
  }
  assert.equal(await last.refusal("street.join", { invitation }), "street_full");
  await odette.play("street.leave");
  assert.equal(await last.refusal("street.join", { invitation }), "invitation_ended");
  assert.equal((await look(invitation)).outcome, "404 invitation_ended");
});

test("an invitation to a street lets nobody into a realm", async (t) => {
  const { town, tabs } = await newStreet(t, 1);
  admin(town.daemon, "set", "admission", "invite");
  const invite = await invitationOf(tabs[0]);
  const stranger = new Player(town.daemon);
  assert.equal((await stranger.post("/api/guest", { invite })).outcome, "403 invite_unknown");
});

test("a replay's link needs no account, obeys the moderators, and lasts two weeks", async (t) => {
  const { town } = await newStreet(t, 1);
  admin(town.daemon, "rename", "Odette", '"><b>&%s');
  await flyRound(town, 1);
  const [odette] = await town.connect();
  const [{ id }] = (await readStreet(odette)).mixes;
  const { link, own_side, ...mix } = (await odette.play("mix.read", { mix: id })).result;
  const code = link.replace("mix-", "");
  const stranger = new Player(town.daemon);
  const replay = (text = code) => stranger.get(`/api/replay/${text}`);
  const page = async () => (await stranger.get(`/${link}`)).bytes.toString();
  assert.deepEqual((await replay()).body, mix);

  assert.match(await page(), /og:title" content="[^"<]*&#34;&#62;&#60;b&#62;&#38;%s[^"<]*">/);
  assert.doesNotMatch(await page(), /<b>|<title>Loftkeeper/);
  const picture = new URL((await page()).match(/og:image" content="(.*)"/)[1]);
  assert.equal((await stranger.get(picture.pathname)).headers["content-type"], "image/png");
  for (const wrong of [altered(code), code.replace(/^\d+/, "4"), await invitationOf(odette), ""]) {
    assert.equal((await replay(wrong)).outcome, "404 no_such_replay");
  }
  assert.equal((await stranger.get(`/${altered(link)}`)).status, 404);

  admin(town.daemon, "rename", '"><b>&%s', "Odile");
  assert.match(await page(), /<title>.*Odile/);
  admin(town.daemon, "set", "admission", "invite");
  assert.equal((await replay()).outcome, "401 not_logged_in");
  assert.doesNotMatch(await page(), /Odile/);
  assert.equal((await town.players[0].get(`/api/replay/${code}`)).outcome, "200");
  admin(town.daemon, "set", "admission", "open");
  admin(town.daemon, "ban", "Odile", "Spam");
  assert.doesNotMatch((await page()) + (await replay()).bytes, /Odile/);

  const ends = roundDueMs(1) + 14 * 86_400_000;
  await town.skipTo(ends - 600_000);
  assert.equal((await replay()).outcome, "200");
  await town.skipTo(ends);
  assert.equal((await replay()).outcome, "404 replay_expired");
});
