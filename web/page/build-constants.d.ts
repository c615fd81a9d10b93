// What `scripts/build-page.js` supplies.

declare module "*.txt" {
  const text: string;
  export default text;
}

/** The bundled `worker/main.js`. */
declare const WORKER_SOURCE: string;
