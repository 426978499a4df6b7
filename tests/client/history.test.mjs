import assert from "node:assert/strict";
import { test } from "node:test";
import * as entries from "../../client-web/src/ui/route/history";

/** As much of a browser's history as the client uses. */
class History {
  entries = [{ state: null, hash: "#/town" }];
  index = 0;

  get state() {
    return this.entries[this.index].state;
  }

  replaceState(state, _title, hash) {
    this.entries[this.index] = { state, hash };
    location.hash = hash;
  }

  pushState(state, title, hash) {
    this.entries.length = ++this.index;
    this.replaceState(state, title, hash);
  }

  go(steps) {
    if (this.entries[this.index + steps]) {
      this.index += steps;
      location.hash = this.entries[this.index].hash;
      dispatchEvent(new Event("popstate"));
    }
  }
}

let shown;
location.hash = "#/town";
globalThis.history = new History();
entries.followHistory(() => {
  shown = location.hash;
  entries.rewriteEntry(shown);
});

function open(...hashes) {
  for (const hash of hashes) {
    entries.pushEntry(hash);
  }
}

function closeDownTo(hash) {
  entries.markClosed();
  entries.rewriteEntry(hash);
}

function after(steps) {
  history.go(steps);
  return shown;
}

test("Back closes what is open, and Forward opens it again", () => {
  open("#/garden", "#/garden/lab/day");
  assert.equal(after(-1), "#/garden");
  assert.equal(after(1), "#/garden/lab/day");
});

test("neither Back nor Forward reopens a closed Lab, whichever benches were seen", () => {
  open("#/shop", "#/garden", "#/garden/lab/day", "#/garden/lab/ball");
  closeDownTo("#/garden");
  open("#/journal");
  assert.deepEqual([-1, -1, 1, 1].map(after), ["#/garden", "#/shop", "#/garden", "#/journal"]);
});

test("after an offer, one Back leaves the bird's card", () => {
  open("#/loft", "#/loft/bird/2", "#/loft/bird/2/offer/2/sale");
  closeDownTo("#/loft/bird/2");
  assert.equal(after(-1), "#/loft");
});

test("a link to the open screen does not forget what was closed there", () => {
  open("#/shop", "#/garden", "#/garden/lab/day", "#/garden/lab/ball");
  closeDownTo("#/garden");
  history.replaceState(null, "", "#/garden");
  history.go(0);
  assert.equal(after(-1), "#/shop");
});
