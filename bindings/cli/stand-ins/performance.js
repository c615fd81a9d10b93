// Stands in for the global in the command. Node takes over a millisecond to set up its own.

export const performance = { now: () => process.uptime() * 1000 };
