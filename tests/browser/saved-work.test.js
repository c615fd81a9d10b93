import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { decodeBoard } from "../../web/page/storage/board-code.js";
import { GENERATION_3, GENERATION_4, GLIDER } from "../support/samples.js";
import { VERSION_1 } from "../support/version-1.js";
import { boardFile, Driver, emptyRows, PAGE_ADDRESS, until } from "./driver.js";
import { onBothScreens, onDesktop, pageTest } from "./harness.js";

const secondTab = async (life, address) =>
  new Driver(await life.page.context().newPage()).open(address);

async function savedFiles({ page }) {
  const codes = await page.evaluate(() =>
    Object.values(localStorage).map((work) => JSON.parse(work).board),
  );
  return codes.map((code) => String(gunzipSync(decodeBoard(code))));
}

async function assertPausedTorus(life, iteration, rows) {
  await until(
    life.moment,
    (moment) => moment.iteration === iteration && moment.rows.join() === rows.join(),
  );
  assert.equal(await life.field("Edges").inputValue(), "wrap");
  assert.equal(await life.field("Rule").inputValue(), "B36/S23");
  assert.ok(await life.button("Play").isVisible());
}

onBothScreens("a link opens paused on the same board, rule, edges and generation", async (life) => {
  await life.upload("torus.rle", GLIDER.replace("B3/S23", "B36/S23:T6,5"));
  await life.press("Step");
  await until(life.iteration, "1");
  await life.press("Share link");
  await until(life.status, /Link copied. It works on this computer only/);
  const link = await life.clipboard();
  assert.equal(link, life.page.url());
  const rows = await life.rows();

  await life.press("Reset");
  await until(() => life.page.url(), PAGE_ADDRESS);
  await assertPausedTorus(await secondTab(life, link), "1", rows);
});

pageTest("a version 1 link still opens", { address: `${PAGE_ADDRESS}#${VERSION_1.code}` }, (life) =>
  assertPausedTorus(life, "7", VERSION_1.rows),
);

onDesktop("a version 1 autosave is still restored", async (life) => {
  await life.page.evaluate(({ key, work }) => localStorage.setItem(key, work), VERSION_1);
  await life.reload();
  await life.press("Restore");
  await assertPausedTorus(life, "11", VERSION_1.rowsAt11);
});

onDesktop("a damaged link gets a message, and the game runs on", async (life) => {
  await life.open(`${PAGE_ADDRESS}#${VERSION_1.code.slice(0, -9)}`);
  await life.reload();
  await until(life.alert, /link is damaged/);
  await until(life.iteration, (iteration) => iteration > 1);
  await life.open(`${PAGE_ADDRESS}#v2.abc`);
  await until(life.alert, /newer version/);
});

onDesktop("a pattern too large for a link is offered as a file", async (life) => {
  const noise = [...randomBytes(400_000)].map((byte, index) =>
    index % 700 ? "bo"[byte & 1] : "$",
  );
  await life.upload("noise.rle", `x = 0, y = 0\n${noise.join("")}!`);
  await life.press("Share link");
  await until(life.notices, /too large for a link/);
  assert.equal((await life.download(() => life.press("Download the file"))).name, "noise.rle");
  assert.equal(life.page.url(), PAGE_ADDRESS);
});

onBothScreens(
  "drawn work outlives reloads and random games, and Restore brings it back",
  async (life) => {
    assert.equal(await life.button("Restore").count(), 0);
    await life.upload("blank.txt", boardFile(emptyRows(3, 4), 5));
    await life.stroke([1, 0], [1, 2]);
    const drawn = await until(life.moment, ({ liveCount }) => liveCount === "3");
    await until(
      () => savedFiles(life),
      (files) => files.some((file) => file.includes("3o")),
    );

    for (let visit = 0; visit < 2; visit++) {
      await life.reload();
      await life.press("Reset");
      await until(life.iteration, (iteration) => iteration >= 3);
    }
    await life.page.getByRole("button", { name: "Restore" }).click();
    await until(life.moment, drawn);
    assert.ok(await life.button("Play").isVisible());
    assert.equal((await savedFiles(life)).length, 1);
  },
);

onDesktop("two tabs each keep their work", async (life) => {
  const other = await secondTab(life);
  await other.upload("theirs.txt", GENERATION_4);
  await life.page.bringToFront();
  await life.upload("mine.txt", GENERATION_3);
  await life.openTab("Files");
  const titles = () => life.page.locator("#saved-boards strong").allTextContents();
  await until(titles, ["mine.txt", "theirs.txt"]);
  await life.button("Open").last().click();
  await until(life.iteration, "4");
  await life.page.getByRole("listitem").filter({ hasText: "mine.txt" }).getByText("Delete").click();
  await until(titles, ["theirs.txt"]);
});

const BROKEN_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  },
};

for (const [problem, prepare] of Object.entries(BROKEN_STORAGE)) {
  pageTest(`storage that is ${problem} is reported, with a way out`, { prepare }, async (life) => {
    await life.upload("example.txt", GENERATION_3);
    await until(life.notices, new RegExp(`not being saved.*${problem}`));
    const { bytes } = await life.download(() => life.press("Download it"));
    assert.match(String(bytes), /Gen=3/);
  });
}

onBothScreens("the view is saved as a PNG", async (life) => {
  await life.upload("corner.txt", boardFile(["*.", ".."]));
  await life.openTab("Files");
  await life.settle();
  const { name, bytes } = await life.download(() => life.press("Save the view as a PNG"));
  const picture = await life.page.evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const context = new OffscreenCanvas(2, 2).getContext("2d");
      context.imageSmoothingEnabled = false;
      context.drawImage(image, 0, 0, 2, 2);
      const [red, green, blue, , ...beside] = context.getImageData(0, 0, 2, 1).data;
      return { width: image.width, live: `rgb(${red}, ${green}, ${blue})`, beside };
    },
    [...bytes],
  );
  const live = await life.page
    .locator("#board .alive")
    .evaluate((cell) => getComputedStyle(cell).backgroundColor);
  assert.equal(name, "generation-0.png");
  assert.deepEqual(picture, {
    width: (await life.boxOf("board")).width,
    live,
    beside: [255, 255, 255, 255],
  });
});

onDesktop(
  "neither undo, nor an edit after a run, nor an example displaces saved work",
  async (life) => {
    const saved = async () =>
      (await life.page.locator("#saved-boards strong").allTextContents()).sort();
    await life.openTab("Files");
    await life.upload("a.txt", GENERATION_3);
    await life.upload("b.rle", GLIDER);
    await until(saved, ["a.txt", "b.rle"]);
    const originals = await savedFiles(life);

    await life.keys("ControlOrMeta+Z");
    await until(life.moment, ({ nextText }) => nextText === GENERATION_4);
    await life.press("Step");
    await life.stroke([0, 0]);
    await until(saved, ["a.txt", "a.txt", "b.rle"]);
    await life.closePanel();
    await life.press("Example 2");
    await life.button("Restore").waitFor();
    const files = await savedFiles(life);
    assert.ok(files.length === 3 && originals.every((file) => files.includes(file)));
  },
);

onDesktop("Play while a file is opening does not leave the game running unseen", async (life) => {
  await life.press("Pause");
  await life.button("Example 1").evaluate((example) => {
    example.click();
    document.getElementById("play").click();
  });
  await until(life.status, /^Opened/);
  await until(() => life.page.evaluate(() => window.isQuietFor(25)));
  assert.equal(await life.iteration(), "3");
  assert.ok(await life.button("Play").isVisible());
});
