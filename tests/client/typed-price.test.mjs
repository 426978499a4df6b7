import assert from "node:assert/strict";
import { test } from "node:test";
import { readPrice } from "../../client-web/src/ui/shared/market/typed-price";

test("a thousand is a thousand, however it is grouped", () => {
  const ways = [
    "1000",
    "1.000",
    "1,000",
    "1 000",
    "1\u202f000",
    "1'000",
    " 1,000\u00a0G",
    "1.000,00",
  ];
  for (const typed of [...ways, "\ufeff1000\r\n", "１０００", "١٬٠٠٠", "१,०००"]) {
    assert.deepEqual(readPrice(typed), { price: 1000 }, typed);
  }
});

test("a price is read as any country writes it", () => {
  for (const locale of ["en", "de", "de-CH", "fr", "en-IN", "ar-EG", "fa", "bn"]) {
    for (const price of [1, 999, 12_345, 250_000, 1_000_000]) {
      assert.deepEqual(readPrice(price.toLocaleString(locale)), { price }, locale);
    }
  }
});

test("a mark that may be a decimal point or a slip is asked about", () => {
  for (const typed of ["1.5", "1,50", "1.00", "1.0000", "0.500", "1000.000", "1,000.500", ".5"]) {
    const { price, problem } = readPrice(typed);
    assert.equal(price, undefined, typed);
    assert.ok(problem.startsWith(`Which price is “${typed}”?`), problem);
  }
});

test("what is no price is refused with the cause", () => {
  for (const typed of ["", "-5", "1e3", "0x10", "2k", "10 20"]) {
    assert.match(readPrice(typed).problem, /^Type whole coins/, typed);
  }
  for (const typed of ["0", "1.000.001"]) {
    assert.match(readPrice(typed).problem, /from 1\sG to 1,000,000\sG/, typed);
  }
});
