import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { scratchFolder } from "../support/daemon.mjs";
import { HEDGEHOG, MACAW } from "../support/pets.mjs";
import { assertFails, outputOf } from "../support/program.mjs";
import { assertValid } from "../support/protocol.mjs";

const COLD_REST = { experiment: "energy", temperature_c: 10, activity: "rest", hours: 12 };
const WARM_REST = { ...COLD_REST, temperature_c: 30, hours: 24 };
const TRIP = { experiment: "trip", ...HEDGEHOG, temperature_c: 30, activity: "collecting" };
const SWING = { experiment: "swing", length_m: 0.85 };
const BALL = { experiment: "ball", speed_m_s: 1.2, rolling_resistance: 0.06 };

function run(experiment) {
  const result = JSON.parse(outputOf(["lab", "-"], { input: JSON.stringify(experiment) }));
  assertValid("Comparison", result);
  return result;
}

function assertWithin(share, actual, expected) {
  assert.ok(Math.abs(actual / expected - 1) <= share, `${actual} is not near ${expected}`);
}

test("each experiment gives its reference value", () => {
  for (const [experiment, expected, unit] of [
    [{ ...WARM_REST, ...MACAW }, 1.2 * 327.607, "kJ"],
    [{ ...WARM_REST, ...HEDGEHOG }, 1.2 * 270.627, "kJ"],
    [{ ...WARM_REST, ...HEDGEHOG, mass_kg: 1 }, 1.2 * 292.88, "kJ"],
    [{ ...COLD_REST, ...MACAW }, 360.368, "kJ"],
    [{ ...COLD_REST, ...HEDGEHOG }, 510.326, "kJ"],
    [{ ...COLD_REST, ...MACAW, hours: 10_000 }, (360.368 / 12) * 10_000, "kJ"],
    [{ ...COLD_REST, ...MACAW, hours: 0.025 }, (360.368 / 12) * 0.025, "kJ"],
    [{ ...TRIP, distance_m: 1200 }, 11.947 + (2.5 * 270.627 * 57.143) / 1440, "kJ"],
    [{ experiment: "learning", successes: 1 }, 8, "skill"],
    [{ experiment: "learning", successes: 10 }, 56.561, "skill"],
    [{ experiment: "learning", successes: 30 }, 91.803, "skill"],
    [{ ...SWING, amplitude_deg: 0.01 }, 1.8495, "s"],
    [{ ...SWING, amplitude_deg: 10 }, 1.85303, "s"],
    [{ ...SWING, amplitude_deg: 30 }, 1.88169, "s"],
    [BALL, 1.22324, "m"],
  ]) {
    const result = run(experiment);
    assertWithin(1e-5, result.simulated, expected);
    assertWithin(1e-5, result.closed_form, expected);
    assert.equal(result.unit, unit);
  }
});

test("a wide swing takes the exact period, of which the series falls short", () => {
  const { simulated, closed_form } = run({ ...SWING, amplitude_deg: 60 });
  assertWithin(1e-5, closed_form, 1.98423);
  assertWithin(1e-5, simulated, 1.8495 * 1.073182); // by the elliptic integral
});

test("an experiment can be a file", (t) => {
  const file = path.join(scratchFolder(t), "ball.json");
  writeFileSync(file, JSON.stringify(BALL));
  assert.deepEqual(JSON.parse(outputOf(["lab", file])), run(BALL));
  assertFails(["lab", `${file}.gone`], /ball\.json\.gone: It cannot be read/);
});

test("--checks prints twelve checks, and all pass", () => {
  const checks = JSON.parse(outputOf(["lab", "--checks"]));
  assertValid("LabChecks", { checks });
  assert.deepEqual(
    checks.map(({ species }) => species),
    [...Array(6).fill("macaw"), ...Array(6).fill("hedgehog")],
  );
  for (const { name, simulated, expected, passed } of checks) {
    assert.ok(passed, name);
    assertWithin(1e-5, simulated, expected);
  }
});

test("a bad experiment is refused with its cause", () => {
  const energy = { ...COLD_REST, ...MACAW };
  for (const [experiment, cause] of [
    [{ ...energy, hours: 10_001 }, /"hours" must be a number from 0 to 10000\./],
    [{ ...energy, hours: -1 }, /"hours" must be a number from 0 to 10000\./],
    [{ ...energy, hours: "12" }, /without quotes/],
    [{ ...energy, hours: undefined }, /The energy experiment needs "hours"/],
    [{ ...energy, mass_kg: 0 }, /"mass_kg" must be a number from 0.001 to 1000\./],
    [{ ...energy, species: "dodo" }, /no species "dodo". Choose from: macaw, hedgehog/],
    [{ ...energy, ...HEDGEHOG, activity: "flying" }, /A hedgehog has no activity "flying"/],
    [{ ...energy, colour: "red" }, /"colour"/],
    [{ ...TRIP, distance_m: 12_600_001 }, /"distance_m" must be a number from 0 to 12600000\./],
    [{ experiment: "learning", successes: 1.5 }, /"successes" must be a whole number/],
    [{ ...SWING, amplitude_deg: 180 }, /"amplitude_deg" must be a number from 0.001 to 179\./],
    [{ ...BALL, rolling_resistance: 0 }, /"rolling_resistance" must be a number from 0.001 to 1\./],
    [{ experiment: "alchemy" }, /Choose from: energy, trip, learning, swing, ball/],
    [{}, /"experiment" is missing/],
    [[], /object/],
  ]) {
    assertFails(["lab", "-"], cause, { input: JSON.stringify(experiment) });
  }
  assertFails(["lab", "-"], /over the limit of 1 MiB/, { input: " ".repeat(2 ** 20 + 1) });
  assertFails(["lab"], /FILE/);
});
