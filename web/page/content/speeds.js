/**
 * Generations a second. Those above 60 come to a power of two for each frame, which is the
 * engine's cheapest stride.
 */
export const SPEEDS = [1, 2, 4, 6, 10, 15, 30, 60, 250, 1000, 4000, 16_000, Infinity];

export const DEFAULT_SPEED = 6;
