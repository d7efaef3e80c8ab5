// Runs a compiled solution, afresh each time. runtime/support.c is the other half of this file.
import { WASI, wasi } from "@bjorn3/browser_wasi_shim";

import type { Exit } from "../../protocol";
import { Ended, isFullStack, observationFile, type Process } from "../process";
import { descriptorsOf } from "./files";
import { maxMemoryBytes } from "./flags";
import { Lines } from "./lines";
import { MemoryUse } from "./memory";
import { Watcher } from "./watcher";

export interface Program {
  module: WebAssembly.Module;
  lines: Lines;
  /** The name under which it was compiled. */
  source: string;
  /** It calls a function with other arguments than that takes, which WebAssembly cannot do. */
  hasMismatch: boolean;
}

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  ticksLeft(): number;
  flush(): void;
  depth(): number;
}

/** A few milliseconds' worth. */
const ticksBetweenLooks = 1 << 20;
const bytesBetweenLooks = 16 << 20;
/** The line of a crash is among the innermost frames. */
const searchedFrames = 30;

/** A failed check, or an exception. */
class Failure extends Error {
  constructor(
    cause: string,
    readonly line = 0,
    readonly isException = false,
  ) {
    super(cause);
  }
}

class Execution {
  private readonly system: WASI;
  private readonly exports: Exports;
  private readonly memoryUse: MemoryUse;
  private readonly watcher: Watcher;
  private readonly maxTicks: number;
  private readonly watchesAfter: number;
  /** Those that it has been granted so far. */
  private ticks = 0;
  private uncheckedBytes = 0;
  private isWatched = false;
  private edges = { address: 0, length: 0 };

  constructor(
    private readonly program: Program,
    private readonly process: Process,
  ) {
    this.system = new WASI(["solution"], [], descriptorsOf(process), { debug: false });
    const instance = new WebAssembly.Instance(program.module, {
      // Nobody waits for a program that sleeps.
      wasi_snapshot_preview1: { ...this.system.wasiImport, poll_oneoff: () => wasi.ERRNO_NOTSUP },
      pincheck: {
        look: () => this.look(),
        noteEdges: (address: number, length: number) => (this.edges = { address, length }),
        grow: (start: number, bytes: number) => this.grow(start, bytes),
        fail: (cause: number, line: number) => {
          throw failureOf(this.textAt(cause), line);
        },
        raise: (type: number) => {
          throw new Failure(demangled(this.textAt(type)), 0, true);
        },
      },
    });
    this.exports = instance.exports as unknown as Exports;
    this.memoryUse = new MemoryUse(this.exports.memory);
    this.watcher = new Watcher(program.lines);
    this.maxTicks = process.setting("PINCHECK_MAX_TICKS") ?? Infinity;
    this.watchesAfter = (process.setting("PINCHECK_WAIT_MS") ?? Infinity) / 1000;
  }

  run(): Exit {
    const { process } = this;
    let code = 1;
    try {
      process.timed(() => (code = this.system.start({ exports: this.exports })));
      process.log(`\npincheck: ticks ${this.ticks - this.exports.ticksLeft()}\n`);
    } catch (error) {
      this.flush();
      this.explain(error);
    }
    if (process.isObserved) process.files[observationFile] = this.observation();
    process.peakBytes = this.memoryUse.bytes;
    if (process.peakBytes > process.command.memoryBytes) process.how = "out-of-memory";
    return process.exit(code);
  }

  /** The harness would take a positive place for a line, and an edge's line is not known. */
  private observation(): string {
    const { address, length } = this.edges;
    return [...new Uint32Array(this.exports.memory.buffer, address, length)]
      .map((count, edge) => (count > 0 ? `count ${-1 - edge} ${count}\n` : ""))
      .join("");
  }

  private look(): number {
    if (this.process.isOver()) throw new Ended();
    if (this.ticks >= this.maxTicks) {
      this.process.log("\npincheck: out of ticks\n");
      throw new Ended();
    }
    this.isWatched = this.process.seconds > this.watchesAfter;
    const granted = this.isWatched
      ? this.watcher.sample()
      : Math.min(ticksBetweenLooks, this.maxTicks - this.ticks);
    if (granted === undefined) throw new Ended();
    this.ticks += granted;
    return granted;
  }

  private grow(start: number, bytes: number): void {
    if (start + bytes > maxMemoryBytes) {
      if (this.memoryUse.keepsGrowing) this.process.end("out-of-memory");
      this.process.excuse("browser.memory");
      throw new Ended();
    }
    this.uncheckedBytes += bytes;
    if (this.uncheckedBytes > bytesBetweenLooks) {
      this.uncheckedBytes = 0;
      if (this.memoryUse.exceeds(this.process.command.memoryBytes))
        this.process.end("out-of-memory");
    }
    this.memoryUse.add(start, bytes);
  }

  private flush(): void {
    try {
      this.exports.flush();
    } catch {
      // A stray write may have spoilt the stream.
    }
  }

  /** Writes what a sanitizer or the C++ library would, which is what the harness reads. */
  private explain(error: unknown): void {
    const { process, program } = this;
    if (error instanceof Ended) {
      if (this.isWatched) process.log(this.watcher.reportOnLoop());
    } else if (isFullStack(error)) {
      const depth = this.exports.depth();
      if (this.watchesAfter < Infinity) process.log(this.watcher.reportOnRecursion(error, depth));
      else process.excuse(`deep ${depth}`);
    } else if (error instanceof WebAssembly.RuntimeError && program.hasMismatch) {
      process.excuse("browser.undeclared");
    } else if (error instanceof Failure && error.isException) {
      process.log(`\nterminate called after throwing an instance of '${error.message}'\n`);
      process.log(`    #0 ${program.source}:${this.lineOf(error)}\n`);
    } else if (error instanceof Error) {
      process.log(`\n${program.source}:${this.lineOf(error)}:1: runtime error: ${error.message}\n`);
    }
  }

  private lineOf(error: Error): number | "?" {
    if (error instanceof Failure && error.line > 0) return error.line;
    const stack = Lines.addressesIn(error).slice(0, searchedFrames);
    const line = this.program.lines.placesOf([stack])[0]?.[0]?.line ?? 0;
    return line > 0 ? line : "?";
  }

  private textAt(address: number): string {
    const bytes = new Uint8Array(this.exports.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}

/** The compiled part of libc++ stops where it would throw, and its checks begin with a header. */
function failureOf(cause: string, line: number): Failure {
  const thrown = /^(\w+) was thrown in -fno-exceptions mode/.exec(cause)?.[1];
  if (thrown) return new Failure(`std::${thrown}`, 0, true);
  return new Failure(cause.replace(/^.*assertion .* failed: /, "").trim(), line);
}

/** Enough for "St12out_of_range" and "5Error". */
function demangled(type: string): string {
  return type
    .replace(/^St\d+/, "std::")
    .replace(/^\d+/, "")
    .replace(/^i$/, "int")
    .replace(/^PKc$/, "const char*");
}

export function execute(program: Program, process: Process): Exit {
  return new Execution(program, process).run();
}
