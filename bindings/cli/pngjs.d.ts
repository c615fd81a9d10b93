// The function behind `PNG.sync.write`. The rest of pngjs would only lengthen the command's start.
declare module "pngjs/lib/packer-sync.js" {
  import type { PackerOptions } from "pngjs";

  export default function pack(
    image: { width: number; height: number; data: Uint8Array },
    options: PackerOptions,
  ): Uint8Array;
}
