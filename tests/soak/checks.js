/**
 * Runs in the page. After every change to the counters or the board, the live count must equal the
 * live cells shown if the whole board is in view, and be no less than them otherwise.
 */
export function auditCounters() {
  const audit = (window.audit = { changes: 0, exact: 0, exactCounts: new Set(), faults: [] });
  const [board, liveCount, iteration] = ["board", "live-count", "iteration"].map((id) =>
    document.getElementById(id),
  );

  function liveDots() {
    const canvas = board.querySelector("canvas");
    if (!canvas) return board.querySelectorAll(".alive").length;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] > 0) count++;
    return count;
  }

  audit.liveDots = liveDots;

  const observer = new MutationObserver(() => {
    const [counted, shown] = [BigInt(liveCount.textContent.replaceAll(",", "")), liveDots()];
    const hasAllWalls = !board.closest(".frame").style.getPropertyValue("--walls").includes("0px");
    const isWhole = hasAllWalls && window.lastFrame.placement.viewport.scale === 0;
    audit.changes++;
    if (isWhole) {
      audit.exact++;
      audit.exactCounts.add(counted);
    }
    if (isWhole ? counted !== BigInt(shown) : counted < shown) {
      audit.faults.push(`${counted} counted and ${shown} shown at ${iteration.textContent}`);
    }
  });
  for (const element of [board, liveCount, iteration]) {
    observer.observe(element, { childList: true, subtree: true, attributeFilter: ["class"] });
  }
}

/** The next generation of a bounded board under a B/S rule, cell by cell. */
export function nextRows(rows, rule, edges) {
  const [births, survivals] = rule.split("/");
  const wrapped = (index, length) => (edges === "wrap" ? (index + length) % length : index);
  const isAlive = (x, y) => rows[wrapped(y, rows.length)]?.[wrapped(x, rows[0].length)] === "*";
  const offsets = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));

  function next(x, y) {
    const count = offsets.filter(([dx, dy]) => (dx || dy) && isAlive(x + dx, y + dy)).length;
    return (isAlive(x, y) ? survivals : births).includes(count) ? "*" : ".";
  }

  return rows.map((row, y) => Array.from(row, (_, x) => next(x, y)).join(""));
}
