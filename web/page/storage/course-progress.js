// The steps of the course that are done. Each has a key of its own, `life.course.ID`, so that tabs
// never write over each other.

import { COURSE } from "../content/course.js";
import { problemWith } from "./problems.js";

/** @param {string} id */
const keyOf = (id) => `life.course.${id}`;

/** None, where the storage is blocked. */
export function readStepsDone() {
  /** @type {string[]} */
  let done = [];
  problemWith(() => {
    done = COURSE.map(({ id }) => id).filter((id) => localStorage.getItem(keyOf(id)));
  });
  return done;
}

/** @param {string} id Gives the problem, if the storage refuses. */
export const storeStepDone = (id) => problemWith(() => localStorage.setItem(keyOf(id), "done"));
