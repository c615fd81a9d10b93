export const HELP = `Conway's Game of Life, exact at any scale.

Usage:
  life run FILE        [--steps N] [--rule R] [--edges E] [--memory SIZE] [--format F] [-o OUT]
                       [--marks] [--rules DIR] [--size PIXELS] [--speed N] [--dark]
  life info FILE...    [--steps N] [--rule R] [--edges E] [--memory SIZE] [--identify] [--json]
                       [--marks] [--rules DIR]
  life census FILE...  [--steps N] [--rule R] [--edges E] [--memory SIZE] [--json]
  life soup --seed S --count N [--each] [--jobs J] [--rule R] [--json]
  life serve           [--port P]

Commands:
  run     Advance a pattern and print the result, in the input's format unless told.
  info    Print the rule, generation, population and bounds of patterns.
  census  Say when patterns settle and into which objects, or how they grow.
  soup    Search random 16 x 16 soups for rare objects and long lives. Ctrl+C prints what is found.
  serve   Serve the page to this computer alone.

FILE is a generation file (.txt), RLE, plaintext, Life 1.05, Life 1.06, macrocell or an apgcode,
gzipped or not. "-" is standard input. In place of FILE may stand an apgcode, such as xq4_153, or
soup:SEED:INDEX, such as soup:test:0, which is a soup of that search.

Options:
  --steps N         Generations to advance, such as 1000, 1e9 or 2^40. Default: run 1, info 0.
                    For census, how far to look if it would give up sooner.
  --rule R          Use this rule and not the file's, such as B36/S23, B2-a/S12, B2/S34H, /2/3,
                    R5,C0,M1,S34..58,B34..45,NM, WireWorld or the name of a rule file.
  --rules DIR       Where rule files are. A rule named N is read from DIR/N.rule.
  --marks           Keep the marks of LifeHistory and its like, which are otherwise dropped.
  --edges E         dead, wrap, infinite, klein, cross or sphere. A pattern with no board gets its
                    live cells' box.
  --memory SIZE     The engine's memory limit, from 1M to 3G. Default: 1G.
  --format F        generation, rle, cells, life105, life106, mc or apgcode. Or csv: the
                    population of each generation, in place of the pattern.
  -o, --output OUT  Write to OUT, whole or not at all. Its extension implies the format, and a
                    final .gz compresses. OUT.png and OUT.svg picture the last generation.
                    OUT.gif has a frame for the first and one for each step, up to 2000 steps.
                    Without --steps it is one loop of an oscillator or spaceship, or 120 frames.
  --size PIXELS     The most for a picture's longer side, up to 2048. Cells are as large as fit.
                    Default: 1024, with cells of at most 20.
  --speed N         A GIF's generations a second, up to 50. Default: 10.
  --dark            Draw a picture in the page's dark colours.
  --identify        Say what the pattern becomes: a still life, oscillator, spaceship or nothing.
  --json            Print a line of JSON for each file, for each soup, or for the totals.
  --seed S          Any text, which decides the soups. They are Catagolue's for that seed.
  --count N         How many soups to search.
  --each            Print each soup's census, in place of the totals.
  --jobs J          How many threads search. Default: one for each core.
  --port P          Default: 8080, or any free port if that is taken. 0 is any free port.
  -h, --help        Print this help.
  --version         Print the version.

The exit status is 0, 1 for bad input, 2 for bad usage, or 130 after Ctrl+C.
`;
