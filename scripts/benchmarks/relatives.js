// Life's relatives beside bgolly.

import { join } from "node:path";
import { PATTERNS } from "./contenders.js";
import { race } from "./race.js";
import { soupFile } from "./soup-file.js";

const BUGS = "R5,C0,M1,S34..58,B34..45,NM";

race("2048 x 2048 Brian's Brain", await soupFile(2048, { rule: "/2/3" }), 128, "Generations");
race("2048 x 2048 Star Wars", await soupFile(2048, { rule: "345/2/4" }), 128, "Generations");
race("1024 x 1024 Bugs", await soupFile(1024, { rule: BUGS }), 500, "Larger than Life");
for (const exponent of [20, 24]) {
  race("primes.mc", join(PATTERNS, "WireWorld/primes.mc"), 2 ** exponent, "RuleLoader");
}
console.log("\nEvery population agrees with bgolly's.");
