import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeText } from "../../bindings/decode-text.js";
import { decodeBoard, encodeBoard } from "../../web/page/storage/board-code.js";
import { MOST_SAVED_BOARDS, SavedBoards } from "../../web/page/storage/saved-boards.js";
import { VERSION_1 } from "../support/version-1.js";

const textOf = async (code) => new TextDecoder().decode(await decodeText(decodeBoard(code)));

function savedOver(entries) {
  return new SavedBoards(() => ({
    length: entries.size,
    key: (index) => [...entries.keys()][index],
    getItem: (key) => entries.get(key),
    setItem: (key, value) => entries.set(key, value),
    removeItem: (key) => entries.delete(key),
  }));
}

test("a version 1 code gives its file", async () => {
  assert.equal(await textOf(VERSION_1.code), VERSION_1.text);
});

test("a code is safe in an address and gives back its text, at any length", async () => {
  for (const length of [1, 2, 3, 50_000]) {
    const text = Array.from({ length }, (_, index) => (index * index * 7919) % 10_007).join();
    const code = await encodeBoard(new TextEncoder().encode(text));
    assert.match(code, /^v1\.[\w-]+$/);
    assert.equal(await textOf(code), text);
  }
});

test("a code that is cut anywhere is refused, and a changed one is never misread", async () => {
  const { code, text } = VERSION_1;
  for (let index = 0; index < code.length; index++) {
    await assert.rejects(textOf(code.slice(0, index)), { name: "LifeError" });
    const changed =
      code.slice(0, index) + (code[index] === "Q" ? "R" : "Q") + code.slice(index + 1);
    assert.ok([text, "LifeError"].includes(await textOf(changed).catch(({ name }) => name)));
  }
});

test("the saved reads version 1, and leaves alone what it does not understand", () => {
  const strangers = [
    ["life.work.new", '{"version":2}'],
    ["life.work.torn", '{"vers'],
    ["other", "null"],
  ];
  const entries = new Map([[VERSION_1.key, VERSION_1.work], ...strangers]);
  const saved = savedOver(entries);
  const [work] = saved.list();
  assert.deepEqual(saved.list(), [JSON.parse(VERSION_1.work)]);

  for (let count = 1; count <= MOST_SAVED_BOARDS; count++) {
    saved.put({ ...work, id: `later ${count}`, savedAt: work.savedAt + count });
  }
  assert.equal(saved.list().length, MOST_SAVED_BOARDS);
  assert.equal(saved.list()[0].id, `later ${MOST_SAVED_BOARDS}`);
  assert.deepEqual([...entries].slice(0, strangers.length), strangers);
});
