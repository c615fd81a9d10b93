import { COURSE } from "../content/course.js";
import { DEFAULT_SPEED } from "../content/speeds.js";
import { isReached, lessonOf } from "../state/course-goals.js";
import { NO_CELLS_CHOSEN } from "../state/page-state.js";
import { readStepsDone, storeStepDone } from "../storage/course-progress.js";

/** @import { WorkerApi } from "../client/worker-client.js" */
/** @import { Lesson } from "../content/course.js" */
/** @import { PageStore } from "../state/page-state.js" */
/** @import { fileActions } from "./files.js" */
/** @import { predictionActions } from "./prediction.js" */
/** @import { setupActions } from "./setup.js" */

const NARROW_PX = 600;

/**
 * Taking the course.
 * @param {WorkerApi} worker
 * @param {PageStore} store
 * @param {object} actions
 * @param {ReturnType<typeof fileActions>} actions.files
 * @param {ReturnType<typeof predictionActions>} actions.prediction
 * @param {ReturnType<typeof setupActions>} actions.setup
 */
export function courseActions(worker, store, { files, prediction, setup }) {
  store.set({ stepsDone: readStepsDone() });

  /** @type {Lesson | undefined} */
  let shown;
  store.watch(["frame", "prediction"], (state) => {
    const [before, lesson] = [shown, lessonOf(state)];
    shown = lesson;
    if (before && !lesson) store.set({ prediction: null });
    const group = state.frame?.tag.group;
    if (!lesson || group === state.solvedGroup || !isReached(lesson.goal, state)) return;
    const isKept = storeStepDone(lesson.id) === null;
    store.set({
      solvedGroup: group,
      stepsDone: [...state.stepsDone, lesson.id],
      remark: {
        text: isKept ? "Well done." : "Well done. This browser cannot keep your progress.",
      },
    });
  });

  store.watch(
    ["isRunning"],
    (state) => state.isRunning && lessonOf(state)?.closeUp && worker.fit(),
  );

  /** @param {Lesson} lesson */
  async function open({ id, title, board, goal, closeUp, speed = DEFAULT_SPEED }) {
    store.set({ prediction: null });
    const tag = /** @type {const} */ ({ title, kind: "given", showsNext: false, lesson: id });
    await files.load(title, () => worker.open(board, "", tag));
    store.set({ speed, tool: "draw", remark: null });
    if (closeUp && store.state.area.width < NARROW_PX) await worker.show(closeUp);
    if (goal.isPredicted) await prediction.start();
  }

  async function leave() {
    store.set({ ...NO_CELLS_CHOSEN, isRunning: false, held: null, remark: null });
    const { lesson, showsNext } = await worker.leaveCourse();
    store.set({ showsNext });
    if (lesson) await setup.startAfresh();
  }

  return {
    open,
    leave,

    /** At the first step that is not done. */
    resume: () => open(COURSE.find(({ id }) => !store.state.stepsDone.includes(id)) ?? COURSE[0]),

    /** @param {0 | 1} steps From the present one. Past the last, the course is left. */
    goOn(steps) {
      const next = COURSE[COURSE.findIndex((one) => one === lessonOf(store.state)) + steps];
      return next ? open(next) : leave();
    },
  };
}
