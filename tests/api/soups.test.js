import assert from "node:assert/strict";
import { test } from "node:test";
import { SoupTotals } from "../../bindings/soups.js";

const SOUPS = 60;
// Few values, so that every list is cut in the middle of a tie.
const lifespanOf = (soup) => 100 + (soup % 4);
const apgcodeOf = (soup) => `xs${soup % 25}`;

/** Sums batches of one soup each, leaving out short lifespans as the engine does. */
function sum(order) {
  const totals = new SoupTotals();
  for (const soup of order) {
    const generations = lifespanOf(soup);
    const batch = {
      totals: [{ apgcode: apgcodeOf(soup), name: null, count: 1n, firstSoup: 0 }],
      lifespans: generations >= totals.leastLifespan ? [{ soup: 0, generations }] : [],
      growing: soup % 5 === 0 ? [0] : [],
      unsettled: soup === 7 ? [0] : [],
    };
    totals.add(batch, soup, 1);
  }
  return { ...totals, objects: totals.objects, rarest: totals.rarest };
}

const inOrder = Array.from({ length: SOUPS }, (_, soup) => soup);
const ten = (first, step) => Array.from({ length: 10 }, (_, i) => first + i * step);

test("ties go to the earlier soup", () => {
  const { soups, longestLived, rarest, objects, growing, unsettled } = sum(inOrder);
  assert.equal(soups, SOUPS);
  assert.deepEqual(
    longestLived.map(({ soup }) => soup),
    ten(3, 4),
  );
  assert.deepEqual(
    rarest.map(({ firstSoup }) => firstSoup),
    ten(10, 1),
  );
  assert.deepEqual(objects[0], { apgcode: "xs0", name: null, count: 3n, firstSoup: 0 });
  assert.deepEqual(growing, { count: 12, firstSoups: ten(0, 5) });
  assert.deepEqual(unsettled, { count: 1, firstSoups: [7] });
});

test("the order of the batches makes no difference", () => {
  for (const stride of [7, 13, 31, SOUPS - 1]) {
    assert.deepEqual(sum(inOrder.map((i) => (i * stride) % SOUPS)), sum(inOrder));
  }
});
