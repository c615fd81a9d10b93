import { boxOfCell, contains, isSameCell } from "../../shared/geometry/boxes.js";
import { cellAt } from "../../shared/geometry/placement.js";
import { byId } from "../platform/dom.js";
import { toolInHand } from "../state/page-state.js";
import { createDrags } from "./drags.js";

/** @import { Actions, Mount } from "../actions/index.js" */
/** @import { Pixel } from "../../shared/geometry/camera.js" */
/** @import { PageStore } from "../state/page-state.js" */
/** @import { Drag } from "./drags.js" */

/** The two fingers of a pinch never land together, and the first must not leave a mark. */
const SECOND_FINGER_MS = 120;
const TREMOR_PX = 6;
const WHEEL = { pixelsPerDoubling: 300, pinchPixelsPerDoubling: 70, pixelsPerLine: 33 };

/**
 * Mouse, pen and fingers. The next generation's board can be moved, but not drawn on.
 * @type {Mount}
 */
export function listenToPointers(store, actions) {
  listenInRoom(byId("room"), true, store, actions);
  listenInRoom(byId("next-room"), false, store, actions);
}

/**
 * @param {HTMLElement} room
 * @param {boolean} isEditable
 * @param {PageStore} store
 * @param {Actions} actions
 */
function listenInRoom(room, isEditable, store, actions) {
  const drags = createDrags(store, actions);
  /** @type {Map<number, Pixel>} Where each pressed pointer is. */
  const pressed = new Map();
  /** @type {Drag | null} */
  let drag = null;

  /** @param {MouseEvent} event */
  function pixelOf({ clientX, clientY }) {
    const { left, top } = room.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {Pixel | null} pixel */
  function pointAt(pixel) {
    const { frame, pointer, held, remark } = store.state;
    if (!frame || !isEditable) return;
    const { board } = frame.status;
    const under = pixel && cellAt(frame.placement, pixel);
    const cell = under && (!board || contains(board, boxOfCell(under))) ? under : null;
    if (isSameCell(cell, pointer) && (!held || isSameCell(cell, held.at))) return;
    store.set({ pointer: cell, held: held && cell ? { ...held, at: cell } : held });
    // The cell's explanation takes the place of a remark, unless that has a button to reach.
    if (cell && pressed.size === 0 && !remark?.offersUndo) store.set({ remark: null });
  }

  /** @param {boolean} isComplete */
  function endDrag(isComplete) {
    drag?.end?.(isComplete);
    drag = null;
  }

  room.addEventListener("pointerdown", (event) => {
    const pixel = pixelOf(event);
    room.setPointerCapture(event.pointerId);
    endDrag(false);
    pressed.set(event.pointerId, pixel);
    const { pointer: pointedBefore, isTeaching, panel } = store.state;
    store.set({ cursor: null, remark: null });
    pointAt(pressed.size === 1 ? pixel : null);
    if (pressed.size > 1) return;
    const canEdit = isEditable && event.button === 0 && store.state.pointer !== null;
    const tool = canEdit ? toolInHand(store.state) : "move";
    // A finger cannot hover, so while teaching its first tap on a cell only asks why.
    const isAsking =
      tool === "draw" &&
      (isTeaching || panel === "learn") &&
      !isSameCell(pointedBefore, store.state.pointer);
    drag =
      event.pointerType === "touch"
        ? hesitantly(drags[tool], pixel, !isAsking)
        : drags[tool](pixel);
  });

  room.addEventListener("pointermove", (event) => {
    const pixel = pixelOf(event);
    const before = [...pressed.values()];
    if (pressed.has(event.pointerId)) pressed.set(event.pointerId, pixel);
    if (pressed.size === 2) return pinch(before, [...pressed.values()], actions);
    if (drag || pressed.size === 0) pointAt(pixel);
    // A quick curve has more points than there are events.
    const points = event.getCoalescedEvents?.() ?? [];
    for (const point of points.length > 0 ? points : [event]) drag?.moveTo(pixelOf(point));
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    room.addEventListener(type, (event) => {
      if (pressed.delete(event.pointerId)) endDrag(type === "pointerup");
    });
  }

  // A finger always leaves, and its cell's explanation should stay to be read.
  room.addEventListener(
    "pointerleave",
    ({ pointerType }) => pointerType === "touch" || pointAt(null),
  );
  room.addEventListener("contextmenu", (event) => event.preventDefault());
  room.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      actions.view.zoom(doublingsOf(event), pixelOf(event));
    },
    { passive: false },
  );
}

/**
 * A drag that starts only once it is clear that no second finger is coming.
 * @param {(start: Pixel) => Drag} start
 * @param {Pixel} origin
 * @param {boolean} tapCounts
 * @returns {Drag}
 */
function hesitantly(start, origin, tapCounts) {
  const landedAt = performance.now();
  /** @type {Pixel[]} */
  const path = [];
  /** @type {Drag | null} */
  let drag = null;

  function catchUp() {
    drag ??= start(origin);
    for (const pixel of path.splice(0)) drag.moveTo(pixel);
  }

  return {
    moveTo(pixel) {
      if (!drag && path.length === 0 && distance(origin, pixel) < TREMOR_PX) return;
      path.push(pixel);
      if (performance.now() - landedAt > SECOND_FINGER_MS) catchUp();
    },
    end(isComplete) {
      if (isComplete && (tapCounts || path.length > 0)) catchUp();
      drag?.end?.(isComplete);
    },
  };
}

/**
 * Keeps what is under two fingers under them.
 * @param {Pixel[]} before
 * @param {Pixel[]} after
 * @param {Actions} actions
 */
function pinch([a, b], [c, d], { view }) {
  const middle = { x: (c.x + d.x) / 2, y: (c.y + d.y) / 2 };
  view.pan({ x: middle.x - (a.x + b.x) / 2, y: middle.y - (a.y + b.y) / 2 });
  view.zoom(Math.log2(Math.max(1, distance(c, d)) / Math.max(1, distance(a, b))), middle);
}

/**
 * A pinch on a touchpad arrives as a wheel with Ctrl held.
 * @param {WheelEvent} event
 */
function doublingsOf({ deltaY, deltaMode, ctrlKey }) {
  const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * WHEEL.pixelsPerLine;
  return -pixels / (ctrlKey ? WHEEL.pinchPixelsPerDoubling : WHEEL.pixelsPerDoubling);
}

/** @type {(a: Pixel, b: Pixel) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
