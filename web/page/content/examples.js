import example from "./example.txt";
import secondExample from "./second-example.txt";

export const EXAMPLES = [
  { label: "Example 1", fileName: "example.txt", text: example },
  { label: "Example 2", fileName: "second-example.txt", text: secondExample },
];
