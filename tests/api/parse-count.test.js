import assert from "node:assert/strict";
import { test } from "node:test";
import { parseCount } from "../../bindings/parse-count.js";

test("reads every spelling exactly", () => {
  for (const [text, count] of [
    ["0", 0n],
    [" 007 ", 7n],
    ["9007199254740993", 2n ** 53n + 1n],
    ["1,000,000", 1_000_000n],
    ["12_345", 12_345n],
    ["1\u202f000", 1000n],
    ["1e30", 10n ** 30n],
    ["2.5E+3", 2500n],
    ["1.50e1", 15n],
    ["2^100", 2n ** 100n],
    ["10 ** 3", 1000n],
    ["0^5", 0n],
    ["1^99999999999999999999", 1n],
    ["1e9999", 10n ** 9999n],
  ]) {
    assert.equal(parseCount(text), count, text);
  }
});

test("refuses what is not a whole number, or could be read two ways", () => {
  const texts = [
    "",
    "-1",
    "1.5",
    "1.000",
    "1,5",
    "1,000 000",
    "1.25e1",
    "1e-3",
    "0x10",
    "2^",
    "e9",
  ];
  for (const text of texts) {
    assert.throws(() => parseCount(text), { name: "LifeError", message: /whole number/ }, text);
  }
});

test("refuses an absurd number without working it out", () => {
  const nines = "9".repeat(400);
  for (const text of ["1e10000", `1e${nines}`, `2^${nines}`, `${nines}^26`, nines.repeat(26)]) {
    assert.throws(() => parseCount(text), { name: "LifeError", message: /limit of 10000 digits/ });
  }
});
