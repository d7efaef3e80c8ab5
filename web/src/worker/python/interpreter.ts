// Pyodide as a fresh `python3` for each run. Starting it takes seconds, so it is started once, and
// its memory is put back before each run. That also undoes a run that was ended by force.
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

import checkSolution from "../../../../solutions/runtime/check_solution.py";
import locate from "../../../../solutions/runtime/locate.py";
import runSolution from "../../../../solutions/runtime/run_solution.py";
import processModule from "../../../runtime/process.py";
import type { Exit } from "../../protocol";
import { Ended, isFullStack, type Process } from "../process";
import { type FileSystem, Streams } from "./streams";

/** What Emscripten exports beneath Pyodide's interface, which would not survive the above. */
interface Module {
  HEAPU8: Uint8Array;
  memory: WebAssembly.Memory;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
  _sbrk(bytes: number): number;
}

/** Than CPython. */
const slowdown = 3;
const sigint = 2;
const pageBytes = 1 << 16;
/** Python asks for signals every few microseconds, and the clock is slow to read. */
const asksBetweenLooks = 256;

export class Interpreter {
  private readonly module: Module;
  private readonly streams: Streams;
  private saved = new Uint8Array();
  private process?: Process;
  private hasLackedMemory = false;

  static async start(): Promise<Interpreter> {
    return new Interpreter(
      await loadPyodide({ indexURL: "file:///", createPyodideModule, jsglobals: {} }),
    );
  }

  private constructor(pyodide: PyodideAPI) {
    this.module = (pyodide as unknown as { _module: Module })._module;
    this.streams = new Streams(pyodide.FS as FileSystem, {
      "/runtime/check_solution.py": checkSolution,
      "/runtime/locate.py": locate,
      "/runtime/run_solution.py": runSolution,
      "/runtime/pincheck_process.py": processModule,
    });
    this.limitTime(pyodide);
    this.limitMemory();
    this.evaluate("import sys; sys.path.insert(0, '/runtime'); import pincheck_process as process");
    this.evaluate("process.prepare()");
    this.save();
  }

  /** For a source that is known to compile. */
  importAhead(source: string): void {
    this.module.HEAPU8.set(this.saved);
    this.evaluate(`process.import_ahead(process.json.loads(${literalOf(source)}))`);
    this.save();
  }

  run(process: Process): Exit {
    const { module } = this;
    const { words, environment } = process.command;
    const stack = module.stackSave();
    let code = 1;
    module.HEAPU8.set(this.saved);
    this.streams.open(process);
    this.process = process;
    this.hasLackedMemory = false;
    process.slowdown = slowdown;
    try {
      process.timed(() => this.evaluate(`process.run(${literalOf([words, environment])})`));
    } catch (error) {
      if (isFullStack(error)) process.excuse("deep 0");
      else if (isExit(error)) code = error.status;
      else if (!(error instanceof Ended) && !this.lackedMemory()) throw error;
    } finally {
      this.process = undefined;
      module.stackRestore(stack);
    }
    process.peakBytes = module._sbrk(0) - this.saved.length;
    if (code !== 0 && this.lackedMemory()) process.how = "out-of-memory";
    return process.exit(code);
  }

  private lackedMemory(): boolean {
    return this.hasLackedMemory;
  }

  private evaluate(code: string): void {
    if (this.module._PyRun_SimpleString(this.module.stringToNewUTF8(code)) !== 0)
      throw new Error("Python failed before the solution began");
  }

  private save(): void {
    this.saved = this.module.HEAPU8.slice(0, this.module._sbrk(0));
  }

  /** The solution's own loops count ticks. This ends those of the library. */
  private limitTime(pyodide: PyodideAPI): void {
    let asks = 0;
    const signal = (): number =>
      ++asks % asksBetweenLooks === 0 && this.process?.isOver() ? sigint : 0;
    const buffer = Object.defineProperty({}, 0, { get: signal, set: () => undefined });
    pyodide.setInterruptBuffer(buffer as Int32Array);
  }

  private limitMemory(): void {
    const { memory } = this.module;
    const grow = memory.grow.bind(memory);
    memory.grow = (pages) => {
      const limit = this.process?.command.memoryBytes ?? Infinity;
      this.hasLackedMemory =
        memory.buffer.byteLength + pages * pageBytes > limit + this.saved.length;
      if (this.hasLackedMemory) throw new RangeError("the judge has no more memory");
      return grow(pages);
    };
  }
}

/** A Python string that holds the value as JSON. */
function literalOf(value: unknown): string {
  return JSON.stringify(JSON.stringify(value));
}

function isExit(error: unknown): error is { status: number } {
  return typeof error === "object" && error !== null && "status" in error;
}
