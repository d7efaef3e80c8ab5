// The table of messages: each English sentence or part of one, and its Korean. In a pattern, {#a}
// stands for a number, {$a} for any text, {a} for another message, and (s) for a plural's letter.
// The first pattern that fits is taken.
import { boards } from "./boards";
import { controls } from "./controls";
import { faults } from "./faults";
import { findings } from "./findings";
import { remarks } from "./remarks";
import { rules } from "./rules";

export const messages: Record<string, string> = {
  ...controls,
  ...findings,
  ...rules,
  ...faults,
  ...remarks,
  ...boards,
  "{#n}": "{n}",
  "{#first} to {#last}": "{first}~{last}",
  "{one}, {others}": "{one}, {others}",
  "{sentence} {others}": "{sentence} {others}",
};
