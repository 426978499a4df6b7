// A realm with a row in every table.

import { admin } from "./admin.mjs";
import { startDaemon } from "./daemon.mjs";
import { HEDGEHOG, MACAW } from "./pets.mjs";
import { newPlayer } from "./player.mjs";
import { NEWEST_BIRD_STRAYS, restage, timePasses } from "./staging.mjs";

/**
 * Odette, player 1, is online. She has both pets, a sold bird, a flock outside, an away report, a
 * pair on eggs, a toss under way, and a stray at the Trap.
 */
export async function furnishedRealm(t) {
  const daemon = await startDaemon(t);
  const player = await newPlayer(daemon, "Odette");
  admin(daemon, "grant", "Odette", "5000");
  const first = await player.connect();
  await first.play("pet.adopt", { ...MACAW, coat: "scarlet", name: "Rio" });
  await first.play("pet.adopt", { ...HEDGEHOG, coat: "brown", name: "Bo" });
  await first.play("shop.buy", { item: "trap" });
  await first.play("dealer.sell", { birds: [first.birds()[0]] });

  await restage(daemon, timePasses(120) + NEWEST_BIRD_STRAYS);
  const tab = await player.connect();
  await tab.play("flock.release", { birds: ["2"] });
  await tab.play("nest.pair", { cock: "3", hen: "5" });
  await tab.play("toss.release", { site: "lighthouse", birds: ["4"] });
  await tab.play("trap.begin");
  return { daemon, player, tab };
}
