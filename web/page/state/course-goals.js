import { COURSE } from "../content/course.js";

/** @import { Goal } from "../content/course.js" */
/** @import { PageState } from "./page-state.js" */

/**
 * The step whose board is in view. The board's tag alone says so, and so undo and redo keep it true.
 * @param {PageState} state
 */
export const lessonOf = ({ frame }) => COURSE.find(({ id }) => id === frame?.tag.lesson);

/**
 * @param {Goal} goal
 * @param {Pick<PageState, "frame" | "prediction">} state
 */
export function isReached({ runsFor = 0, ...wanted }, { frame, prediction }) {
  if (!frame) return false;
  const { status, census } = frame;
  const verdict = frame.verdict?.since === status.firstGeneration ? frame.verdict : null;
  /** @type {Record<string, unknown>} */
  const facts = {
    generation: Number(status.generation),
    population: Number(status.population),
    is: verdict?.kind,
    period: Number(verdict?.period),
    growsEvery: Number(census?.growth?.period),
    isPredicted: prediction?.mistakes?.length === 0,
  };
  return (
    status.generation - status.firstGeneration >= runsFor &&
    Object.entries(wanted).every(([fact, value]) => facts[fact] === value)
  );
}

/**
 * Whether the board has run for long enough that it would have reached its goal by now.
 * @type {(goal: Goal, state: PageState) => boolean}
 */
export const isOverdue = ({ runsFor = 0 }, { frame }) =>
  frame !== null && frame.status.generation - frame.status.firstGeneration > 2 * runsFor;
