// An autosave as version 2 writes it. Never change this file: add another for a new version.

import { VERSION_1 } from "./version-1.js";

/** The keys of the browser's storage, for version 1's glider, renamed and left on generation 11. */
export const VERSION_2 = {
  "life.board.2k9frozen": `{"version":2,"id":"2k9frozen","group":"1g4frozen","title":"torus.rle","savedAt":1798200000000,"board":"${VERSION_1.code}","resetBoard":null,"generation":"7","showsNext":false}`,
  "life.left.2k9frozen.3t7frozen":
    '{"tab":"3t7frozen","at":1798200000000,"generation":"11","showsNext":false}',
  "life.name.1g4frozen": "My glider",
};
