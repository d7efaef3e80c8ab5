// From the browser's stack traces to lines of the solution. No verdict rests on them.
import { runTool } from "./tools";

export interface Place {
  line: number;
  /** Of the function. */
  name: string;
}

// As many frames as Firefox keeps. Chromium would keep ten.
Error.stackTraceLimit = 128;

export class Lines {
  private readonly known = new Map<number, Place[]>();

  constructor(
    private readonly program: Uint8Array,
    private readonly source: string,
  ) {}

  /** The program's frames, innermost first, as offsets in its file. */
  static addressesIn(error: Error): number[] {
    const frames = [...(error.stack ?? "").matchAll(/wasm-function\[\d+\]:(0x[0-9a-f]+)/g)];
    // The core's frames lie below those of the program, with the worker's in between.
    const own = /\b_start\b.*/.exec(error.stack ?? "");
    const end = own ? own.index + own[0].length : Infinity;
    return frames.filter((frame) => frame.index < end).map((frame) => Number(frame[1]));
  }

  /** The places of each stack that lie in the source, innermost first. */
  placesOf(stacks: number[][]): Place[][] {
    this.lookUp([...new Set(stacks.flat())].filter((address) => !this.known.has(address)));
    return stacks.map((stack) => stack.flatMap((address) => this.known.get(address) ?? []));
  }

  private lookUp(addresses: number[]): void {
    if (addresses.length === 0) return;
    const words = [
      "addr2line",
      "--obj=program",
      "--inlines",
      "--output-style=JSON",
      "--functions=short",
    ];
    const code = codeOffsetOf(this.program);
    const { printed } = runTool(
      [...words, ...addresses.map((address) => `0x${Math.max(0, address - code).toString(16)}`)],
      { program: this.program },
    );
    // An address has several places where functions were inlined.
    type Entry = { Symbol?: { FileName: string; FunctionName: string; Line: number }[] };
    (JSON.parse(printed) as Entry[]).forEach((entry, index) => {
      const places = (entry.Symbol ?? [])
        .filter(({ FileName }) => FileName.endsWith(this.source))
        .map(({ Line, FunctionName }) => ({ line: Line, name: plainName(FunctionName) }));
      this.known.set(addresses[index] ?? 0, places);
    });
  }
}

/** The debugging information counts its addresses from the content of the code section. */
function codeOffsetOf(program: Uint8Array): number {
  const [headerBytes, codeSection] = [8, 10];
  for (let at = headerBytes; at < program.length;) {
    const section = program[at++];
    // The size has seven bits in a byte, the lowest first.
    let size = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7)
      size |= ((byte = program[at++] ?? 0) & 0x7f) << shift;
    if (section === codeSection) return at;
    at += size;
  }
  return 0;
}

function plainName(name: string): string {
  if (name.includes("operator()")) return "a lambda";
  return /^__(original_)?main/.test(name) ? "main" : name.replace(/\(.*/, "");
}
