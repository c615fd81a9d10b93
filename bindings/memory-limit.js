const MIB = 2 ** 20;

export const MEMORY_LIMITS = { least: MIB, most: 3072 * MIB };

/**
 * What a browser tells of its device. Only Chromium tells the memory, in GiB, and only a page's own
 * thread knows of touch.
 * @typedef {{ userAgent?: string, deviceMemory?: number, maxTouchPoints?: number }} Device
 */

/**
 * An eighth of the device's memory, and at most 1 GiB. A phone or tablet gets less, because it ends
 * a large tab without first refusing it anything.
 * @param {Device} [device]
 * @returns {number} In bytes.
 */
export function defaultMemoryLimit(device = globalThis.navigator ?? {}) {
  const isHandheld = isPhoneOrTablet(device);
  if (!device.deviceMemory) return (isHandheld ? 256 : 1024) * MIB;
  return Math.min((device.deviceMemory * 1024) / 8, isHandheld ? 512 : 1024) * MIB;
}

/** @param {Device} device */
function isPhoneOrTablet({ userAgent = "", maxTouchPoints = 0 }) {
  // An iPad calls itself a Macintosh.
  return /Mobi|Android/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 0);
}
