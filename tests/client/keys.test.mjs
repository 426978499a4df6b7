import assert from "node:assert/strict";
import { test } from "node:test";
import { keyName } from "../../client-web/src/ui/kit/browser/key-name";

/** Presses, as what the key types and where it lies, each with the shortcut that it must be. */
const LAYOUTS = {
  QWERTY: { "f KeyF": "f", "F KeyF": "f", "1 Digit1": "1", "Escape Escape": "escape" },
  AZERTY: { "& Digit1": "1", "é Digit2": "2", "à Digit0": "0", "a KeyQ": "a", ", KeyM": "," },
  Dvorak: { "f KeyY": "f", "u KeyF": "u", "' KeyQ": "'", ", KeyW": ",", "s Semicolon": "s" },
  Russian: { "а KeyF": "f", "Е KeyT": "t", "ь KeyM": "m", "ж Semicolon": "ж" },
  Hebrew: { "כ KeyF": "f", "' KeyW": "w" },
  Hindi: { "ि KeyF": "f" },
  "Turkish F": { "ı KeyR": "ı", "r KeyI": "r" },
  "the number pad": { "1 Numpad1": "1", "End Numpad1": "end" },
};

for (const [layout, presses] of Object.entries(LAYOUTS)) {
  test(`shortcuts on ${layout}`, () => {
    for (const [press, shortcut] of Object.entries(presses)) {
      const [key, code] = press.split(" ");
      assert.equal(keyName({ key, code, shiftKey: false }), shortcut, press);
    }
  });
}

test("with Shift, the top row is what it types", () => {
  assert.equal(keyName({ key: "!", code: "Digit1", shiftKey: true }), "!");
  assert.equal(keyName({ key: "1", code: "Digit1", shiftKey: true }), "1");
});
