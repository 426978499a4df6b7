// Players who keep pets, and what the tests of those share.

import { newGuest } from "./player.mjs";

export const MACAW = { species: "macaw" };
export const HEDGEHOG = { species: "hedgehog" };

/** The fields of lab.day for a macaw at a steady 10 °C. */
export const COLD_DAY = {
  ...MACAW,
  mass_kg: 1,
  temperature_c: 10,
  night_drop_c: 0,
  diet: "balanced",
  portions: 4,
  exercise_minutes: 0,
  trip_m: 0,
  visits: 3,
  days: 1,
};

/** Fields that each of the Lab's queries accepts. */
export const LAB_QUERIES = {
  "lab.open": HEDGEHOG,
  "lab.day": COLD_DAY,
  "lab.learning": { sessions: 10, stamina: 100, hours_between: 0 },
  "lab.swing": { length_m: 0.85, amplitude_deg: 30, damping_per_s: 0 },
  "lab.ball": { speed_m_s: 1.2, rolling_resistance: 0.06 },
  "lab.checks": MACAW,
};

/** SQL that holds every pet as it is for the next hour, so that it can be compared exactly. */
export const PETS_STAND_STILL = "UPDATE pets SET accounted_ms = accounted_ms + 3600000;";

/** A new guest who has adopted both pets, and the tab that did it. */
export async function newPetKeeper(daemon, options) {
  const player = await newGuest(daemon);
  const tab = await player.connect(options);
  await tab.play("pet.adopt", { ...MACAW, coat: "scarlet", name: "Rio" });
  await tab.play("pet.adopt", { ...HEDGEHOG, coat: "brown", name: "Bo" });
  return { player, tab };
}
