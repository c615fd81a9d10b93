import { COURSE } from "../content/course.js";
import { byId, create, onClicks, setText, show } from "../platform/dom.js";
import { isOverdue, lessonOf } from "../state/course-goals.js";

/** @import { Mount } from "../actions/index.js" */

/**
 * The course's list of steps, or the step in hand.
 * @type {Mount}
 */
export function mountCourseBox(store, { course }) {
  const hint = byId("lesson-hint", HTMLDetailsElement);
  onClicks({
    "resume-course": course.resume,
    "next-step": () => course.goOn(1),
    "step-again": () => course.goOn(0),
    "leave-course": course.leave,
  });

  const buttons = COURSE.map((lesson) =>
    create("button", { onclick: () => course.open(lesson) }, lesson.title),
  );
  byId("steps").append(...buttons.map((button) => create("li", {}, button)));
  store.watch(["stepsDone"], ({ stepsDone }) => {
    COURSE.forEach(({ id }, index) =>
      buttons[index].classList.toggle("done", stepsDone.includes(id)),
    );
    const isUnderWay = stepsDone.length > 0 && COURSE.some(({ id }) => !stepsDone.includes(id));
    setText(byId("resume-course"), isUnderWay ? "Go on with the course" : "Start the course");
  });

  let shown = "";
  store.watch(["frame", "solvedGroup"], (state) => {
    const lesson = lessonOf(state);
    const group = lesson && state.frame?.tag.group;
    const isSolved = group === state.solvedGroup;
    const isMissed = lesson?.hint && !isSolved && isOverdue(lesson.goal, state);
    show(byId("lesson-miss"), Boolean(isMissed));
    const before = shown;
    shown = `${group} ${isSolved}`;
    if (shown === before) return;

    const hadFocus = byId("learn-tab").contains(document.activeElement);
    document.body.classList.toggle("in-course", lesson !== undefined);
    show(byId("lesson"), lesson !== undefined);
    show(byId("course"), lesson === undefined);
    byId("learn-tab").scrollTop = 0;
    // The button that was pressed may be hidden now, and a new step is to be read from its top.
    if (hadFocus && !isSolved) byId(lesson ? "lesson-title" : "resume-course").focus();
    if (!lesson) return;

    const number = COURSE.indexOf(lesson) + 1;
    setText(byId("lesson-title"), `Step ${number} of ${COURSE.length}: ${lesson.title}`);
    setText(byId("lesson-text"), isSolved ? lesson.outcome : lesson.task);
    setText(byId("lesson-hint-text"), lesson.hint ?? "");
    show(hint, !isSolved && lesson.hint !== undefined);
    hint.open = false;
    byId("lesson").classList.toggle("solved", isSolved);
    byId("next-step").classList.toggle("primary", isSolved);
    setText(byId("next-step"), number === COURSE.length ? "Finish" : isSolved ? "Next" : "Skip");
  });
}
