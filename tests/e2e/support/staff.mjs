// Players with a role, who use the console's route.

import assert from "node:assert/strict";
import { admin } from "./admin.mjs";
import { newPlayer } from "./player.mjs";

/** A player who also has their `id`, and `run` for a command that must succeed. */
export async function newStaff(daemon, name, role, headers) {
  const player = await newPlayer(daemon, name, headers);
  admin(daemon, "role", name, role);

  async function run(type, fields) {
    const { outcome, body } = await player.post("/api/admin", { type, ...fields });
    assert.equal(outcome, "200", body.error?.message);
    return body;
  }

  return Object.assign(player, { id: (await player.identity()).id, run });
}
