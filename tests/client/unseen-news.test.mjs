import assert from "node:assert/strict";
import { test } from "node:test";
import { batch, signal } from "@preact/signals";
import { applyChange, game } from "../../client-web/src/state/game";
import {
  followUnseenNews,
  hasMissedNews,
  markNewsSeen,
  tellLater,
} from "../../client-web/src/state/unseen-news";
import { isVisible } from "../../client-web/src/state/visibility";
import { holdTime } from "./support/time.mjs";

const isLive = signal(false);
const acknowledged = [];
followUnseenNews(isLive, (through) => acknowledged.push(through));

function connect(id, news_latest, news_seen) {
  isLive.value = false;
  batch(() => {
    game.value = { player: { id }, loft: { news_latest, news_seen } };
    isLive.value = true;
  });
}

/** A page that has shown all three pieces of its keeper's news. */
function openPage(t) {
  const pass = holdTime(t);
  connect(t.name, 3, 3);
  acknowledged.length = 0;
  return pass;
}

const hear = (news_latest) => applyChange({ loft: { news_latest } });

test("news is acknowledged once, a second after it has been told", (t) => {
  const pass = openPage(t);
  hear(4);
  tellLater(() => {}, 3700);
  pass(4600);
  assert.deepEqual(acknowledged, []);
  pass(60_000);
  assert.deepEqual([acknowledged, hasMissedNews.value], [[4], false]);
});

test("news that a snapshot reveals waits for the report, and holds back later news", (t) => {
  const pass = openPage(t);
  connect(t.name, 5, 3);
  hear(6);
  pass(60_000);
  assert.deepEqual([acknowledged, hasMissedNews.value], [[], true]);
  markNewsSeen();
  assert.deepEqual([acknowledged, hasMissedNews.value], [[6], false]);
});

test("news that was shown just before a drop is acknowledged after it, with no report", (t) => {
  const pass = openPage(t);
  hear(4);
  isLive.value = false;
  pass(5000);
  assert.deepEqual(acknowledged, []);
  connect(t.name, 4, 3);
  assert.deepEqual([acknowledged, hasMissedNews.value], [[4], false]);
});

test("a hidden tab misses news, unless another tab shows it", (t) => {
  const pass = openPage(t);
  isVisible.value = false;
  hear(4);
  pass(60_000);
  isVisible.value = true;
  assert.deepEqual([acknowledged, hasMissedNews.value], [[], true]);
  applyChange({ loft: { news_seen: 4 } });
  assert.equal(hasMissedNews.value, false);
});

test("what one keeper has seen says nothing of the next one's news", (t) => {
  const pass = openPage(t);
  hear(9);
  pass(1000);
  connect("another", 2, 1);
  assert.deepEqual([acknowledged, hasMissedNews.value], [[9], true]);
});
