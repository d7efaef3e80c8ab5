// Sees where a program spins or recurses. solutions/locator.hpp has the protocol.
import { Lines, type Place } from "./lines";

/** Enough to meet each branch of a loop. */
const wantedSamples = 400;
/** The gaps between samples vary, so that they do not fall in step with the loop. */
const maxTicksBetweenSamples = 97;

export class Watcher {
  private readonly stacks: number[][] = [];

  constructor(private readonly lines: Lines) {}

  /** Notes where the program is. Gives the ticks until the next sample, or nothing after the last. */
  sample(): number | undefined {
    const count = this.stacks.push(Lines.addressesIn(new Error()));
    return count < wantedSamples ? (count * count) % maxTicksBetweenSamples : undefined;
  }

  /** The loop is in the outermost function that still runs: those above it wait for it for ever. */
  reportOnLoop(): string {
    const stacks = this.lines.placesOf(this.stacks).map((stack) => stack.reverse());
    let places: Place[] = [];
    for (let depth = 0; stacks.some((stack) => depth < stack.length); ++depth) {
      const seen = stacks.flatMap((stack) => stack[depth] ?? []).filter(({ line }) => line > 0);
      if (seen.length > 0) places = seen;
      if (seen.some(({ line }) => line !== seen[0]?.line)) break;
    }
    return report("loop", places);
  }

  /** The innermost frames stand for all. */
  reportOnRecursion(overflow: Error, depth: number): string {
    const frames = Lines.addressesIn(overflow);
    const weight = Math.max(1, Math.round(depth / frames.length));
    return report("recursion", this.lines.placesOf([frames]).flat(), weight);
  }
}

function report(kind: string, places: Place[], weight = 1): string {
  const counts = new Map<string, number>();
  for (const { line, name } of places) {
    if (line > 0) counts.set(`${line} ${name}`, (counts.get(`${line} ${name}`) ?? 0) + 1);
  }
  // A place that is seen once is only where the stack happened to end.
  const weighed = (count: number): number => (count > 1 ? count * weight : count);
  return [...counts].map(([at, count]) => `\npincheck: ${kind} ${weighed(count)} ${at}\n`).join("");
}
