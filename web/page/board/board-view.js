import { SMALLEST_RULED_PITCH } from "../../../bindings/pictures/layout.js";
import { isSameView } from "../../shared/geometry/placement.js";
import { create, position, setProperties, show } from "../platform/dom.js";
import { CellGrid } from "./cell-grid.js";
import { paintCells } from "./hexagon-cells.js";
import { joinArrows } from "./join-arrows.js";
import { latticeTile } from "./lattice.js";
import { paletteOf } from "./palette.js";

/** @import { RuleInfo, Status } from "../../../bindings/engine-types.js" */
/** @import { Placement } from "../../shared/geometry/placement.js" */

/**
 * @typedef {object} Picture
 * @property {Placement} placement
 * @property {Uint8Array} shades
 * @property {RuleInfo} rule
 * @property {Status} status
 */

/** Beyond these, the browser cannot keep up with a transition for each cell, or with elements. */
const MOST_CELLS = { withOwnTransition: 400, asElements: 6400 };
const WALL_PX = 3;

/** One board on the screen: as a CSS grid of elements or, with too many cells in view, a canvas. */
export class BoardView {
  #cells;
  #frame;
  #sheet;
  #grid;
  #canvas = create("canvas", { className: "dots" });
  #ghost = create("canvas", { className: "dots ghost" });
  #arrows = create("div");
  #lattice = create("div", { className: "lattice" });
  /** @type {Picture | null} */
  #shown = null;

  /** @param {HTMLElement} cells Inside a `.frame`; see `board.css`. */
  constructor(cells) {
    this.#cells = cells;
    this.#frame = /** @type {HTMLElement} */ (cells.closest(".frame"));
    this.#sheet = /** @type {HTMLElement} */ (cells.closest(".sheet"));
    this.#grid = new CellGrid(cells);
    cells.after(this.#ghost, this.#lattice);
    this.#frame.append(this.#arrows);
  }

  /**
   * @param {Picture} picture
   * @param {number} fadeMs How long births and deaths take; 0 for no fade.
   */
  show(picture, fadeMs) {
    const { placement, shades, rule } = picture;
    const { viewport } = placement;
    const before = this.#shown;
    this.#shown = picture;
    // When the view moves, each element shows another cell, which is no birth or death.
    const fades = fadeMs > 0 && before !== null && isSameView(before.placement, placement);
    const isGrid =
      !rule.isHexagonal && viewport.scale === 0 && shades.length <= MOST_CELLS.asElements;
    const isFew = isGrid && shades.length <= MOST_CELLS.withOwnTransition;

    this.#lay(picture);
    if (fades) setProperties(this.#frame, { "--fade": `${fadeMs}ms` });
    this.#cells.classList.toggle("fading", isFew && fades);
    show(this.#ghost, fades && !isFew);
    if (fades && !isFew && differ(before.shades, shades)) this.#fadeFrom(before);

    if (isGrid) {
      this.#canvas.remove();
      this.#grid.show(shades, paletteOf(rule, this.#cells));
    } else {
      this.#grid.clear();
      if (!this.#canvas.isConnected) this.#cells.append(this.#canvas);
      paintCells(this.#canvas, picture);
    }
  }

  /** Frees the elements of a board that is out of sight. */
  clear() {
    this.#shown = null;
    this.#grid.clear();
    this.#canvas.remove();
    delete this.#frame.dataset.edges;
  }

  /** @param {Picture} picture */
  #lay({ placement, status, rule }) {
    const { viewport, pitch, corner, window, sidesInView } = placement;
    const { top, right, bottom, left } = sidesInView;
    position(this.#frame, window);
    this.#frame.parentElement?.classList.toggle("hexagonal", rule.isHexagonal);
    setProperties(this.#frame, {
      "--columns": `${viewport.columns}`,
      "--rows": `${viewport.rows}`,
      "transform-origin": `${-window.left}px ${-window.top}px`,
      "--pitch": `${pitch}px`,
      "--walls": [top, right, bottom, left].map((side) => `${side ? WALL_PX : 0}px`).join(" "),
    });
    position(this.#sheet, {
      left: corner.x - window.left,
      top: corner.y - window.top,
      width: viewport.columns * pitch,
      height: viewport.rows * pitch,
    });
    this.#frame.dataset.edges = status.edges;
    this.#arrows.replaceChildren(...joinArrows(status, placement));
    this.#lattice.style.backgroundImage = latticeTile(this.#lattice, pitch);
    show(this.#lattice, !rule.isHexagonal && pitch >= SMALLEST_RULED_PITCH);
  }

  /** @param {Picture} picture */
  #fadeFrom(picture) {
    const ghost = this.#ghost;
    ghost.classList.remove("fading");
    ghost.classList.add("appearing");
    // Painting reads the ghost's style, and that gives the transition its starting point.
    paintCells(ghost, picture);
    ghost.classList.replace("appearing", "fading");
  }
}

/** @type {(a: Uint8Array, b: Uint8Array) => boolean} */
const differ = (a, b) => a.some((shade, index) => shade !== b[index]);
