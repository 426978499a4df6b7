// Random play by the bots of tests/support/bots. They choose each command and a Tab sends it, so
// both the command and all that comes back are held to proto/.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Player } from "./player.mjs";

const PROGRAM = fileURLToPath(new URL("../../../build/bot", import.meta.url));

/**
 * Sends `count` commands to one loft, on each of its `tabs` in turn. `seed` is a whole number.
 * `afterEach` gets the tab, and the number of commands so far.
 */
export async function playRandomly(daemon, tabs, { seed, count, afterEach }) {
  const { body: catalog } = await new Player(daemon).get("/api/catalog");
  const bot = spawn(PROGRAM, [`${seed}`], { stdio: ["pipe", "pipe", "inherit"] });
  const choices = createInterface({ input: bot.stdout })[Symbol.asyncIterator]();
  const tell = (value) => bot.stdin.write(`${JSON.stringify(value)}\n`);
  const screens = new Map();
  let reply;
  try {
    tell(catalog);
    for (let step = 1; step <= count; step++) {
      const tab = tabs[step % tabs.length];
      tell({ state: tab.state, screen: screens.get(tab) ?? "none", reply });
      const { value: choice } = await choices.next();
      assert.ok(choice, "the bot has crashed");
      const { type, ...fields } = JSON.parse(choice);
      reply = await tab.send(type, fields);
      if (type === "screen.show" && reply.ok) {
        screens.set(tab, fields.screen);
      }
      await afterEach?.(tab, step);
    }
  } finally {
    bot.stdin.end();
  }
}
