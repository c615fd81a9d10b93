// A link and an autosave as version 1 wrote them. People have these, so they must open for ever:
// never change this file, and add another beside it for a new version.

const code =
  "v1.H4sIAAAAAAAAA1N2jgjycVUIyC-21TXS0TVScE_NszXnqlCwVTDWUaiEUEWlOakKtgpOxmb6wUbGViFmOqZcSfkqRkn5Ksb5ilwA1QtqPUQAAAA";

/** A glider at generation 7 on a HighLife torus. The autosave was left on generation 11. */
export const VERSION_1 = {
  code,
  text: "#CXRLE Pos=-2,-2 Gen=7\nx = 3, y = 3, rule = B36/S23:T6,5\nbo$2bo$3o!\n",
  key: "life.work.mjlxk2a0frozen",
  work: `{"version":1,"id":"mjlxk2a0frozen","title":"torus.rle","savedAt":1766649600000,"board":"${code}","generation":"11","showsNext":false}`,
  rows: ["..*...", "...*..", ".***..", "......", "......"],
  rowsAt11: ["......", "...*..", "....*.", "..***.", "......"],
};
