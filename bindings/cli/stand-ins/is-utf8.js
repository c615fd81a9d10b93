// Stands in for the package isutf8 in the command. That would slow the opening of a large file.

export { isUtf8 as default } from "node:buffer";
