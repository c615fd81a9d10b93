/**
 * Prints the head of a Markdown table, and gives a function that prints each row as it is known.
 * @param {Record<string, number>} columns Each heading, with its width.
 */
export function startTable(columns) {
  const widths = Object.entries(columns).map(([heading, width]) => Math.max(heading.length, width));
  /** @param {string[]} cells */
  const printRow = (...cells) => {
    console.log(`| ${widths.map((width, i) => (cells[i] ?? "").padEnd(width)).join(" | ")} |`);
  };
  printRow(...Object.keys(columns));
  printRow(...widths.map((width) => "-".repeat(width)));
  return printRow;
}
