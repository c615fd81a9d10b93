import { COURSE } from "../content/course.js";
import { DEFAULT_SPEED } from "../content/speeds.js";
import { isReached, lessonOf } from "../state/course-goals.js";
import { isNarrow, NO_CELLS_CHOSEN } from "../state/page-state.js";
import { readStepsDone, storeStepDone } from "../storage/course-progress.js";

/** @import { WorkerApi } from "../client/worker-client.js" */
/** @import { Lesson } from "../content/course.js" */
/** @import { PageStore } from "../state/page-state.js" */
/** @import { fileActions } from "./files.js" */
/** @import { predictionActions } from "./prediction.js" */
/** @import { sharingActions } from "./sharing.js" */

/**
 * Taking the course.
 * @param {WorkerApi} worker
 * @param {PageStore} store
 * @param {object} actions
 * @param {ReturnType<typeof fileActions>} actions.files
 * @param {ReturnType<typeof predictionActions>} actions.prediction
 * @param {ReturnType<typeof sharingActions>} actions.sharing
 */
export function courseActions(worker, store, { files, prediction, sharing }) {
  store.set({ stepsDone: readStepsDone() });

  let speedBefore = DEFAULT_SPEED;
  /** @type {Lesson | undefined} */
  let shown;
  store.watch(["frame", "prediction"], (state) => {
    const [before, lesson] = [shown, lessonOf(state)];
    shown = lesson;
    if (before && !lesson) store.set({ speed: speedBefore });
    if (!lesson || !state.frame) return;
    const { group } = state.frame.tag;
    if (group === state.solvedGroup) return;
    // However the pupil has left the exercise, the task still needs it.
    if (lesson.goal.isPredicted && !state.prediction) prediction.begin(state.frame.status.revision);
    if (!isReached(lesson.goal, store.state)) return;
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
  async function open({ id, title, board, closeUp, speed = DEFAULT_SPEED }) {
    if (!shown) speedBefore = store.state.speed;
    const tag = /** @type {const} */ ({ title, kind: "given", showsNext: false, lesson: id });
    await files.load(title, () => worker.open(board, "", tag));
    store.set({ speed, tool: "draw", remark: null });
    if (closeUp && isNarrow(store.state)) await worker.show(closeUp);
  }

  async function leave() {
    store.set({ ...NO_CELLS_CHOSEN, isRunning: false, held: null, remark: null });
    const { lesson, showsNext } = await worker.leaveCourse();
    store.set({ showsNext });
    // The history may have gone with a worker that died.
    if (lesson) await sharing.followAddress();
  }

  return {
    open,
    leave,

    /** At the first step that is not done. */
    resume: () => open(COURSE.find(({ id }) => !store.state.stepsDone.includes(id)) ?? COURSE[0]),

    /** @param {0 | 1} steps From the present one. Past the last, the course is left. */
    goOn(steps) {
      if (!shown) return;
      const next = COURSE[COURSE.indexOf(shown) + steps];
      return next ? open(next) : leave();
    },
  };
}
