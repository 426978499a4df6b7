import assert from "node:assert/strict";
import { test } from "node:test";
import { asText } from "../../client-web/src/ui/pages/loft/spreadsheet-text";

test("harmless names stay as they are", () => {
  const names = ["Juniper 2", "🐦 Pip", "🐦 2", "Tom;-)", "Tom;-D", "7 Up", "May", "Marco 1", "鳩"];
  assert.deepEqual(names.map(asText), names);
});

test("formulas, numbers, dates and truth values are kept text", () => {
  const formulas = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "＝1+1", "\u200b=A1"];
  const values = ["007", "1/2", "50%", "$5", "1e5", "3 PM", "March 1", "1-Jan", "TRUE", "#N/A"];
  for (const name of [...formulas, ...values]) {
    assert.equal(asText(name), `'${name}`);
  }
});

test("a formula after a semicolon is kept text too", () => {
  for (const formula of ["=1+1", "=now", "-cmd|x!y", "@SUM(A:A)", ' "+A1']) {
    assert.equal(asText(`a;${formula}`), `a;'${formula}`);
  }
});
