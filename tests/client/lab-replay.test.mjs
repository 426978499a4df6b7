// The Lab's stand-in does what the server's timeline says, at whatever moment is asked for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { catalog } from "../../client-web/src/state/game";
import { dayReplay } from "../../client-web/src/ui/pages/pets/lab/player/day-replay";
import { Playback } from "../../client-web/src/ui/pages/pets/lab/player/playback";

catalog.value = { pets: { macaw: { mass_kg: 1, coats: ["blue_and_gold", "scarlet"] } } };

/** Two hours from 08:00, with a meal of five minutes at 08:30. */
const DAY = {
  needs: { start_minute: 480, interval_minutes: 60, series: { satiety: [80, 60, 70] } },
  temperatures_c: [10, 20, 30],
  timeline: {
    0: { doing: "idling", activity: "perching", mood: "happy", bowl: { seeds: 1 } },
    30: { doing: "eating", activity: "eating", food: "seeds" },
    35: { doing: "idling", activity: "perching", bowl: { seeds: 0 } },
    60: { mood: "wistful" },
  },
};

const newReplay = () => dayReplay("macaw", DAY, 1);

test("a moment has the latest of each change, and levels between the samples", () => {
  const { pet } = newReplay().poseAt(480 + 90);
  assert.deepEqual(
    [pet.task.doing, pet.task.minutes_left, pet.mood, pet.bowl, pet.needs, pet.temperature_c],
    ["idling", 30, "wistful", { seeds: 0 }, { satiety: 65 }, 25],
  );
  assert.equal(newReplay().poseAt(480 + 34).pet.task.food, "seeds");
});

test("a short meal is on show for seconds, and playing stops at the end", () => {
  const playback = new Playback(false);
  playback.load(newReplay());
  let tenthsEating = 0;
  while (playback.isPlaying) {
    playback.advance(0.1);
    tenthsEating += Number(playback.standIn.value.pet.task.doing === "eating");
  }
  assert.ok(tenthsEating >= 29, `${tenthsEating} tenths of a second`);
  assert.equal(playback.position.value, 600);
  playback.toggle();
  assert.deepEqual([playback.position.value, playback.isPlaying], [480, true]);
});

test("new settings play from the start, but keep a moment that was paused at", () => {
  const playback = new Playback(false);
  playback.load(newReplay());
  playback.advance(1);
  playback.load(newReplay());
  assert.equal(playback.position.value, 480);
  playback.seek(555);
  playback.load(newReplay());
  assert.deepEqual([playback.position.value, playback.standIn.value.speed], [555, 0]);
});
