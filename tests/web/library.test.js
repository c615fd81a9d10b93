import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "../../bindings/engine.js";
import { factsOf, fileOf, PATTERNS } from "../../web/page/content/patterns.js";
import { NAMED_RULES } from "../../web/page/content/rules.js";

const engine = await createEngine();

function goTo(generation) {
  while (!engine.seek(BigInt(generation), 1000));
}

function populationAt(generation) {
  goTo(generation);
  return engine.status().population;
}

/** The cells in a box, as text. */
function cellsAt(generation, { x, y, width, height }) {
  goTo(generation);
  return engine.draw({ x, y, columns: Number(width), rows: Number(height), scale: 0 }).join();
}

/** The fewest generations after `start` that bring back what `look` saw then. */
function periodOf(look, start) {
  const first = look(start);
  return Array.from({ length: 300 }, (_, index) => index + 1).find(
    (gap) => look(start + gap) === first,
  );
}

function verdictAt(generation) {
  goTo(generation);
  while (engine.searchVerdict(1000));
  return engine.verdict()?.text;
}

const confirmVerdict = (pattern) => assert.equal(verdictAt(0), factsOf(pattern));

const CONFIRMATIONS = {
  "still life": () => assert.equal(verdictAt(0), "Still life since generation 0"),
  oscillator: confirmVerdict,
  spaceship: confirmVerdict,

  gun({ period }) {
    const box = engine.bounds();
    assert.equal(
      periodOf((generation) => cellsAt(generation, box), 1000),
      period,
    );
    assert.ok(populationAt(1000 + period) > populationAt(1000));
  },

  // This one flies up the screen.
  puffer({ period, speed }) {
    const frontAt = (generation) => {
      goTo(generation);
      return { x: -40n, y: engine.bounds().y, width: 120n, height: 150n };
    };
    assert.equal(
      periodOf((generation) => cellsAt(generation, frontAt(generation)), 2000),
      period,
    );
    const distance = Number(frontAt(2000).y - frontAt(2000 + period).y);
    assert.equal(`c/${period / distance} orthogonal`, speed);
    assert.ok(populationAt(2000 + period) > populationAt(2000));
  },

  // Settled means that only still lifes, blinkers and departing gliders are left.
  methuselah({ lifespan }) {
    const isSettled = (generation) => populationAt(generation) === populationAt(generation + 60);
    assert.ok(!isSettled(lifespan - 1));
    for (let later = 0; later < 20; later++) assert.ok(isSettled(lifespan + later));
  },
};

for (const pattern of PATTERNS) {
  test(`${pattern.name}: ${factsOf(pattern)}`, () => {
    const { warnings } = engine.open(new TextEncoder().encode(fileOf(pattern)), "", () => {});
    assert.deepEqual(warnings, []);
    CONFIRMATIONS[pattern.kind](pattern);
  });
}

test("the library has every kind of pattern", () => {
  assert.deepEqual(new Set(PATTERNS.map(({ kind }) => kind)), new Set(Object.keys(CONFIRMATIONS)));
});

test("each rule on the page is what the engine means by its name, in the engine's spelling", () => {
  for (const { name, rule } of NAMED_RULES) {
    engine.setRule(name);
    assert.equal(engine.status().rule, rule);
  }
});
