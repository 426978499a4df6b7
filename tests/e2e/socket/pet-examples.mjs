// One example of each command for the pets and their Lab, for commands.test.mjs. Each is played on a
// loft of its own, with 1,000 coins and two pets whose clocks stand still.

import assert from "node:assert/strict";
import { HEDGEHOG, LAB_QUERIES, MACAW } from "../support/pets.mjs";
import { newTab } from "../support/player.mjs";

/** SQL for a new pair of pets: a trick half learnt, a full basket, and chores to do. */
export const PETS_WITH_A_PAST = `
  UPDATE pets SET wave_skill = 50, hygiene = 10, water = 10 WHERE species = 'macaw';
  UPDATE pets SET basket_coins = 7, dish_ml = 0 WHERE species = 'hedgehog';
  UPDATE pets SET minute = 0, doing = 'sleeping', activity = 'sleep'
    WHERE player_id = 1 AND species = 'macaw';`;

function startsTask(species, doing, fields) {
  return async (send, tab) => {
    await send(fields);
    const { task } = tab.state[species];
    assert.deepEqual([task.doing, task.with_keeper], [doing, true]);
  };
}

export const PET_EXAMPLES = {
  // First, since only the first loft's macaw is asleep.
  async "pet.wake"(send, tab) {
    const { happiness } = tab.state.macaw.needs;
    const { macaw } = (await send(MACAW)).patch;
    assert.deepEqual(
      [macaw.task.doing, macaw.hindrance, macaw.needs],
      ["idling", null, { happiness: happiness - 5 }],
    );
  },
  async "pet.adopt"(_send, _tab, daemon) {
    const tab = await newTab(daemon);
    const fields = { ...HEDGEHOG, coat: "cinnamon", name: "Igel" };
    const { patch, events } = await tab.play("pet.adopt", fields);
    assert.deepEqual(Object.keys(patch), ["hedgehog"]);
    assert.deepEqual([patch.hedgehog.coat, patch.hedgehog.owned], ["cinnamon", ["ball"]]);
    assert.deepEqual(events, [{ kind: "pet_adopted", day: 1, name: "Igel", ...HEDGEHOG }]);
  },
  async "pet.rename"(send) {
    assert.deepEqual((await send({ ...MACAW, name: "Ара" })).patch, { macaw: { name: "Ара" } });
  },
  async "pet.feed"(send) {
    const { loft, macaw } = (await send({ ...MACAW, food: "pellets" })).patch;
    assert.deepEqual([loft, macaw.bowl], [{ coins: 997 }, { pellets: 1 }]);
  },
  async "pet.water"(send) {
    assert.equal((await send(MACAW)).patch.macaw.needs.water, 100);
    assert.equal((await send(HEDGEHOG)).patch.hedgehog.dish_ml, 120);
  },
  async "pet.climate"(send, tab) {
    await send({ ...HEDGEHOG, climate: "warm" });
    const { appliance, temperature_c, weather_c } = tab.state.hedgehog;
    assert.deepEqual([appliance, Math.round(temperature_c - weather_c)], ["lamp", 7]);
  },
  "pet.cuddle": startsTask("hedgehog", "cuddling", HEDGEHOG),
  "pet.rest": startsTask("macaw", "resting", MACAW),
  async "pet.buy"(send) {
    assert.deepEqual((await send({ ...MACAW, item: "rope" })).patch, {
      loft: { coins: 975 },
      macaw: { owned: ["rope"], in_use: ["rope"] },
    });
  },
  async "pet.use"(send, tab) {
    const hat = { ...HEDGEHOG, item: "hat" };
    await tab.play("pet.buy", hat);
    assert.deepEqual((await send({ ...hat, on: false })).patch, { hedgehog: { in_use: [] } });
    assert.deepEqual((await send({ ...hat, on: true })).patch, { hedgehog: { in_use: ["hat"] } });
  },
  async "pet.trace"(send, tab) {
    await tab.play("macaw.swing", { amplitude_deg: 40 });
    assert.equal((await send(MACAW)).result.samples[0], 40);
    await tab.play("hedgehog.roll", { toy: "ball", speed_m_s: 1.2 });
    assert.equal((await send(HEDGEHOG)).result.samples.at(-1).toFixed(2), "1.22");
  },
  async "macaw.clean"(send) {
    assert.equal((await send()).patch.macaw.needs.hygiene, 100);
  },
  "macaw.fly": startsTask("macaw", "flying"),
  "macaw.play": startsTask("macaw", "toying"),
  "macaw.swing": startsTask("macaw", "swinging", { amplitude_deg: 30 }),
  async "macaw.train"(send) {
    const { task, tricks } = (await send({ trick: "turn" })).patch.macaw;
    assert.equal(tricks.turn.skill, { practising: 8, fumbling: 1.6 }[task.doing]);
  },
  async "macaw.perform"(send, tab) {
    const { pay } = tab.state.macaw.tricks.wave;
    const { patch, events } = await send({ trick: "wave" });
    assert.deepEqual([patch.loft.coins, events[0].coins], [1000 + pay, pay]);
    assert.deepEqual(patch.macaw.tricks, { wave: { pay: 0 } });
  },
  "hedgehog.roll": startsTask("hedgehog", "chasing", { toy: "ball", speed_m_s: 1 }),
  async "hedgehog.explore"(send) {
    const { task, hindrance } = (await send({ distance_m: 1200 })).patch.hedgehog;
    assert.deepEqual([task.doing, task.minutes, hindrance.code], ["exploring", 58, "busy"]);
  },
  async "hedgehog.sell_finds"(send) {
    assert.deepEqual((await send()).patch, {
      loft: { coins: 1007 },
      hedgehog: { foraging: { basket_coins: 0 } },
    });
  },
  async "lab.open"(send, tab) {
    for (const species of [MACAW, HEDGEHOG]) {
      const { diets, scenarios } = (await send(species)).result;
      assert.equal(scenarios.length, 6);
      for (const settings of [
        ...scenarios.map((scenario) => scenario.settings),
        ...diets.map((diet) => ({ ...scenarios[0].settings, diet })),
      ]) {
        await tab.play("lab.day", { ...species, ...settings });
      }
    }
  },
  async "lab.day"(send) {
    const { bmr_kj_day, metabolism, budget, needs } = (await send(LAB_QUERIES["lab.day"])).result;
    assert.deepEqual([bmr_kj_day, metabolism.current_kj_day, budget.cold], [327.6, 655.2, 327.6]);
    assert.equal(needs.series.satiety.length, 1 + 1440 / needs.interval_minutes);
    const flown = (await send({ ...LAB_QUERIES["lab.day"], exercise_minutes: 15 })).result;
    assert.equal(flown.budget.routine.flying, 27.3, "15 minutes at 8 times 327.6 kJ a day");
    const doingAt = (time) => flown.timeline[time - needs.start_minute].doing;
    assert.deepEqual([doingAt(9 * 60), doingAt(22 * 60)], ["flying", "sleeping"]);
    assert.notEqual(doingAt(9 * 60 + 15) ?? "flying", "flying");
    assert.deepEqual(flown.temperatures_c, Array(needs.series.satiety.length).fill(10));
  },
  async "lab.learning"(send) {
    const { skill, ideal, failed, success_chance } = (await send(LAB_QUERIES["lab.learning"]))
      .result;
    assert.deepEqual([skill[1], ideal[10], success_chance], [8, 56.56, 0.9]);
    assert.equal(failed.length, 1, "one session in ten fails");
    assert.ok(skill[failed[0]] < ideal[failed[0]] && skill[failed[0] - 1] === ideal[failed[0] - 1]);
  },
  async "lab.swing"(send) {
    const { period, small_angle_period_s } = (await send(LAB_QUERIES["lab.swing"])).result;
    const seconds = [period.simulated, period.closed_form, small_angle_period_s];
    assert.deepEqual(
      seconds.map((each) => each.toFixed(4)),
      ["1.8817", "1.8817", "1.8495"],
    );
  },
  async "lab.ball"(send) {
    const { distance, time } = (await send(LAB_QUERIES["lab.ball"])).result;
    assert.deepEqual(
      [distance.simulated.toFixed(3), time.simulated.toFixed(3)],
      ["1.223", "2.039"],
    );
  },
  async "lab.checks"(send) {
    const { checks } = (await send(HEDGEHOG)).result;
    assert.deepEqual(
      checks.map(({ species, passed }) => [species, passed]),
      Array(6).fill(["hedgehog", true]),
    );
  },
};
