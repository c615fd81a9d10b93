// The page's entry: joins the worker, the store, the actions and the views, and starts a game.
//
// Data goes round one way. `input/`, `views/` and `panel/` call `actions/`, which ask the game in
// `../worker` through `client/`. Its frames land in the store in `state/`, and the views and `board/`
// show what is there. `storage/` watches the store too, to save the user's work.

import { defaultMemoryLimit } from "../../bindings/memory-limit.js";
import { SOUP_WORKER_NAME } from "../shared/protocol.js";
import { createActions, showFailure } from "./actions/index.js";
import { FramePump } from "./client/frame-pump.js";
import { recoverFromCrashes } from "./client/recovery.js";
import { WorkerClient } from "./client/worker-client.js";
import { listenForImports } from "./input/imports.js";
import { listenToKeys } from "./input/keys.js";
import { listenToNavigation } from "./input/navigation.js";
import { listenToPointers } from "./input/pointers.js";
import { Autosave } from "./storage/autosave.js";
import { keepWork, tabId } from "./storage/keep-work.js";
import { SavedBoards } from "./storage/saved-boards.js";
import { mountPanel } from "./panel/panel.js";
import { StrokeJournal } from "./storage/stroke-journal.js";
import { watchMedia } from "./platform/dom.js";
import { startWorker } from "./start-worker.js";
import { readLinkOptions } from "./state/link-options.js";
import { createPageStore } from "./state/page-state.js";
import { describeDiagnostic } from "./text/sentences.js";
import { mountAbout } from "./views/about.js";
import { mountAnnouncer } from "./views/announcer.js";
import { mountBoardFields } from "./views/board-fields.js";
import { mountCoordinates } from "./views/coordinates.js";
import { mountCounters } from "./views/counters.js";
import { mountFileButtons } from "./views/file-buttons.js";
import { mountLegend } from "./views/legend.js";
import { mountMessages } from "./views/messages.js";
import { mountPresenting } from "./views/presenting.js";
import { mountStage } from "./views/stage.js";
import { mountStageLayout } from "./views/stage-layout.js";
import { mountStatusLine } from "./views/status-line.js";
import { mountTransport } from "./views/transport.js";

const store = createPageStore(tabId());
/** @param {unknown} error */
const onError = (error) => showFailure(store, error);

const { memory } = readLinkOptions(location.search).options;
// The worker reads the limit from its name.
const memoryLimit = memory ? memory * 2 ** 20 : defaultMemoryLimit();
const client = new WorkerClient(() => startWorker(`${memoryLimit}`));
const frames = new FramePump(client.api(), store, onError);
// Whatever the user asks for may change what there is to see. Its answer does not wait for that.
const worker = client.api(() => void frames.refresh());
const boards = new SavedBoards(() => localStorage);
const autosave = new Autosave(store, boards, {
  label: "Download it",
  run: () => actions.files.saveWhole(),
});
const storage = { boards, autosave, journal: new StrokeJournal() };
const actions = createActions(
  worker,
  store,
  storage,
  () => client.withdrawRequests(),
  () => startWorker(SOUP_WORKER_NAME),
);

keepWork(client, store, storage);
recoverFromCrashes(client, store, actions);

client.onNews((news) => {
  if (news.type === "progress") store.set({ task: news.task });
  if (news.type === "reply" || news.type === "crashed") {
    const { isCancelling, opening } = store.state;
    store.set({ task: null, isCancelling: isCancelling && opening !== null });
  }
  if (news.type === "halted") {
    store.set({ isRunning: false, error: { text: describeDiagnostic(news.error) } });
  }
  if (news.type === "halted" || news.type === "verdict") frames.refresh();
});

watchMedia("(prefers-reduced-motion: reduce)", (prefersCalm) => store.set({ prefersCalm }));
watchMedia("(prefers-color-scheme: dark)", (isDark) => store.set({ isDark }));

for (const mount of [
  mountCounters,
  mountFileButtons,
  mountMessages,
  mountAbout,
  mountStatusLine,
  mountCoordinates,
  mountTransport,
  mountBoardFields,
  mountAnnouncer,
  mountPanel,
  mountLegend,
  mountPresenting,
  mountStageLayout,
  mountStage,
  listenToPointers,
  listenToKeys,
  listenForImports,
  listenToNavigation,
]) {
  mount(store, actions);
}

client.start();
// These go out together, so that nothing the user does can come between them.
Promise.all([
  worker.formats(),
  actions.setup.startAfresh(),
  actions.playback.play(),
  actions.sharing.openLink(),
]).then(([formats]) => store.set({ formats, isReady: true }), onError);
