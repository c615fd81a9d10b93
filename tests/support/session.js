import { createEngine } from "../../bindings/engine.js";
import { createSession } from "../../web/worker/session.js";

export const FRAME_REQUEST = { area: { width: 400, height: 300 }, pointed: null, heldAt: null };

/** The worker's logic over the real engine, with a file open and a clock that the test turns. */
export async function startSession(t, text) {
  const engine = await createEngine();
  t.after(engine.dispose);
  const clock = { time: 0 };
  const news = [];
  const session = createSession(
    engine,
    (item) => news.push(item),
    () => clock.time,
  );
  await session.requests.open(text, "");
  return { ...session, engine, clock, news };
}
