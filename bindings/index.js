// The package's public API, described in docs/api.md. What is exported here is a promise.

export { open } from "./game.js";
export { LifeError } from "./life-error.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./engine-types.js").Box} Box */
/** @typedef {import("./engine-types.js").Census} Census */
/** @typedef {import("./engine-types.js").Diagnostic} Diagnostic */
/** @typedef {import("./engine-types.js").Edges} Edges */
/** @typedef {import("./engine-types.js").SearchExtent} SearchExtent */
/** @typedef {import("./engine-types.js").Verdict} Verdict */
