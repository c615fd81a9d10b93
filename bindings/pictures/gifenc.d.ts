// gifenc has no types. Its source is imported because its build cannot be parted from the quantiser.
declare module "gifenc/src/index.js" {
  interface FrameOptions {
    /** The first frame's serves all that have none. */
    palette?: number[][];
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array;
  };
}
