/** Work that was stopped at its caller's wish. It has changed nothing. */
export class Cancelled extends Error {}
