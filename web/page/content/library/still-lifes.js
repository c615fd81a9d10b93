// Patterns that never change, in families.

/** @import { Row } from "../patterns.js" */

/** @type {Row[]} */
export const STILL_LIFES = [
  ["Block", "33", "Conway’s Cambridge group, 1970", "The commonest still life."],
  ["Tub", "252", "Conway’s Cambridge group, 1970", "Four cells in a ring."],
  ["Boat", "352", "Conway’s Cambridge group, 1970", "Five cells that hold each other steady."],
  ["Ship", "356", "Conway’s Cambridge group, 1970", "A boat with another cell. It never sails."],
  ["Barge", "25a4", "Conway’s Cambridge group, 1970", "A long tub."],
  ["Long boat", "25ac", "Conway’s Cambridge group, 1970", "A barge with another cell."],
  ["Beehive", "2552", "Conway’s Cambridge group, 1970", "Six cells in a ring."],
  ["Loaf", "2596", "Conway’s Cambridge group, 1970", "A beehive with a side pushed out."],
  ["Pond", "6996", "", "Eight cells in a ring."],
  ["Mango", "259a4", "", "Eight cells in a leaning ring."],
  ["Snake", "3123", "Conway’s Cambridge group, 1970", "Six cells in a line that winds."],
  ["Aircraft carrier", "3146", "", "Halves that hold each other steady."],
  ["Eater", "31e8", "Bill Gosper, 1971", "The fishhook, waiting for a glider."],
  ["Honey farm", "y1696z2552wgw2552zy1343", "", "Four beehives."],
];
