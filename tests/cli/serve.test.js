import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/scratch.js";
import { life, startServer } from "../support/command.js";

/** Sends the path as it is, where `fetch` would resolve its dots first. */
function statusOf({ hostname, port }, path) {
  return new Promise((resolve, reject) => {
    get({ hostname, port, path }, (reply) => resolve(reply.resume().statusCode)).on(
      "error",
      reject,
    );
  });
}

test("serves the page on loopback, and nothing else", async (t) => {
  const address = await startServer(t, ["--port", "0"]);
  assert.equal(address.hostname, "127.0.0.1");

  const page = await fetch(address);
  assert.equal(page.headers.get("content-type"), "text/html; charset=utf-8");
  assert.equal(await page.text(), readFileSync(join(ROOT, "dist/index.html"), "utf8"));
  assert.equal(await statusOf(address, "/index.html?x=1"), 200);

  for (const path of ["/life.cjs", "/package.json", "/../package.json", "/%", "//"]) {
    assert.equal(await statusOf(address, path), 404, path);
  }
  assert.equal((await fetch(address, { method: "POST" })).status, 405);
});

test("a port that was asked for and is taken is an error", async (t) => {
  const { port } = await startServer(t, ["--port", "0"]);
  const stderr = `life: port ${port}: address already in use\n`;
  assert.deepEqual(life(["serve", "--port", port]), { status: 1, stdout: "", stderr });
});

test("with no port given, a second server finds a free one", async (t) => {
  const [first, second] = [await startServer(t, []), await startServer(t, [])];
  assert.notEqual(first.port, second.port);
  assert.equal(await statusOf(second, "/"), 200);
});
