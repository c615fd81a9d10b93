// WebKit is the engine of every browser on an iPhone. Its Linux port speaks plain WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { scratchFolder } from "../support/scratch.js";
import { PAGE_ADDRESS, SCREENS, until } from "./driver.js";
import { doMainJob, findControl } from "./main-job.js";

const COMMAND_MS = 120_000;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Opens WebKit on a virtual screen until the test ends, and gives a way to send it commands. */
async function launchWebKit(t) {
  const port = await freePort();
  const home = scratchFolder();
  const driver = spawn(
    "xvfb-run",
    [
      "--auto-servernum",
      "--auth-file=Xauthority",
      "--server-args=-screen 0 1400x1000x24",
      "WebKitWebDriver",
      `--port=${port}`,
    ],
    {
      // A process group of its own, so that the screen and the browser end with it.
      detached: true,
      cwd: home,
      stdio: "ignore",
      // Where there is no GPU, an imitation of one is much slower than doing without.
      env: { PATH: process.env.PATH, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    },
  );
  await once(driver, "spawn");
  t.after(() => process.kill(-driver.pid));

  const address = `http://127.0.0.1:${port}`;
  async function post(path, body = {}) {
    const response = await fetch(`${address}/${path}`, {
      method: "POST",
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(COMMAND_MS),
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }
  await until(() => fetch(`${address}/status`).then(({ ok }) => ok, String), true);
  // With no window manager, a window cannot be resized once it is open.
  const { width, height } = SCREENS.desktop.viewport;
  const options = { args: ["--automation", `--geometry=${width}x${height}`] };
  const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": options } };
  const { sessionId } = await post("session", { capabilities });
  return (command, body) => post(`session/${sessionId}/${command}`, body);
}

test("WebKit does the main job", { skip: process.env.LIFE_WITHOUT_WEBKIT }, async (t) => {
  const send = await launchWebKit(t);
  const evaluate = (action, ...args) =>
    send("execute/sync", { script: `return (${action})(...arguments)`, args });
  async function sendToControl(name, command, body) {
    const [id] = Object.values(await evaluate(findControl, name));
    await send(`element/${id}/${command}`, body);
  }

  await send("url", { url: PAGE_ADDRESS });
  await evaluate(() => {
    window.faults = [];
    addEventListener("error", ({ message }) => window.faults.push(message));
    addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  });
  await doMainJob({
    evaluate,
    press: (name) => sendToControl(name, "click"),
    upload: (label, path) => sendToControl(label, "value", { text: path }),
  });
  assert.deepEqual(await evaluate(() => window.faults), []);
});
