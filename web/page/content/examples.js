import birthOfABlock from "./birth-of-a-block.txt";
import growingT from "./growing-t.txt";

export const EXAMPLES = [
  { label: "The birth of a block", fileName: "birth-of-a-block.txt", text: birthOfABlock },
  { label: "A growing T", fileName: "growing-t.txt", text: growingT },
];
