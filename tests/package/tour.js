/**
 * Makes every call of the API, so that each kind of value crosses to the engine and back. It uses
 * nothing but its argument, because its source is what the bundlers are given.
 */
export async function tour({ open, LifeError }) {
  const refusal = async (request) => {
    try {
      return await request();
    } catch (error) {
      return [error instanceof LifeError, error.name, error.message, error.line, error.column];
    }
  };
  const text = new Blob(["#N Glïder\nx = 3, y = 3\nbo$2bo$3o!"]);
  const gzipped = text.stream().pipeThrough(new CompressionStream("gzip"));
  const rules = (name) => `@RULE ${name}\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none`;
  const game = await open(gzipped, { name: "glider.rle.gz", marks: true, rules, onProgress() {} });
  await game.advance("4e30");
  const seen = [game.description, game.bounds, [...game.cells(game.bounds)], await game.identify()];
  game.setRule("B36/S23");
  seen.push(game.setEdges("wrap", { rows: 8, columns: 9 }), game.edges, game.board, game.rule);
  seen.push(game.save("mc"), game.save("life106"), game.generation, game.population);
  game.setRule("Fade");
  game.setCells([{ x: 0, y: 0 }], 2);
  seen.push(game.setGrid("K8*,8"), game.grid, game.states, game.family, [...game.cells()]);
  seen.push(await refusal(() => game.setEdges("cone")), await refusal(() => open("3o$-!")));
  game.dispose();
  return JSON.stringify(seen, (_, value) => (typeof value === "bigint" ? `${value}n` : value));
}
