// What the worker does depends on how long its work takes. These make that the same on any machine.

/**
 * From now on, the worker's clock moves by `tickMs` each time it is read, and at no other time. Each
 * reading takes `sleepMs` of real time, for work that has to outlast a key press.
 */
export const fakeWorkerClock = ({ page }, settings) =>
  page
    .workers()
    .at(-1)
    .evaluate(({ tickMs, sleepMs = 0 }) => {
      // Only shared memory lets a thread sleep, and only WebAssembly gives it to every page.
      const { buffer } = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
      let time = performance.now();
      performance.now = () => {
        Atomics.wait(new Int32Array(buffer), 0, 0, sleepMs);
        return (time += tickMs);
      };
    }, settings);

/** Lets the worker's clock run by itself again, from the time that it shows. */
export const releaseWorkerClock = ({ page }) =>
  page
    .workers()
    .at(-1)
    .evaluate(() => {
      const realNow = Performance.prototype.now.bind(performance);
      const lead = performance.now() - realNow();
      performance.now = () => realNow() + lead;
    });
