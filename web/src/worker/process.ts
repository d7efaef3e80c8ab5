// One run of a program, in any language: what it has printed, and whether it may go on.
import type { Command, Exit } from "../protocol";

/** Thrown through a program's frames to end it. */
export class Ended extends Error {}

/** Where harness/subjects/process/program.cpp looks for what a solution wrote to a file. */
export const outputFile = "redirected-output";
/** And for how often it took each loop or edge. */
export const observationFile = "observation";

/** Beyond this, output goes to the core while the program runs. */
const maxHeldOutput = 8 << 20;
/** Of the error output, only the end tells anything. */
const maxHeldErrors = 1 << 18;

interface Listeners {
  onOutput(text: string): void;
  onLife(): void;
}

export class Process {
  how: Exit["how"] = "exited";
  /** How many times slower the browser is, which is not the solution's doing. */
  slowdown = 1;
  peakBytes = 0;
  readonly files: Exit["files"] = {};

  private started = performance.now();
  private stopped?: number;
  private output = "";
  private errors = "";
  private outputBytes = 0;
  private excuseMade?: string;
  private readonly decoder = new TextDecoder();

  constructor(
    readonly command: Command,
    private readonly listeners: Listeners,
  ) {}

  /** A number from its environment. */
  setting(name: string): number | undefined {
    const entry = this.command.environment.find((each) => each.startsWith(`${name}=`));
    return entry === undefined ? undefined : Number(entry.slice(name.length + 1));
  }

  get isObserved(): boolean {
    return this.setting("PINCHECK_OBSERVATION") !== undefined;
  }

  /** Runs the program, and counts the time of that alone. */
  timed(program: () => void): void {
    this.listeners.onLife();
    this.started = performance.now();
    try {
      program();
    } finally {
      this.stopped = performance.now();
    }
  }

  get seconds(): number {
    return ((this.stopped ?? performance.now()) - this.started) / 1000;
  }

  isOver(): boolean {
    this.listeners.onLife();
    const { seconds, deadline, outputBytes } = this.command;
    if (this.how !== "exited") return true;
    if (this.seconds > deadline) this.how = "stopped";
    if (this.seconds > seconds * this.slowdown || this.outputBytes > outputBytes)
      this.how = "timed-out";
    return this.how !== "exited";
  }

  end(how: Exit["how"]): never {
    this.how = how;
    throw new Ended();
  }

  write(stream: "output" | "errors" | "file", bytes: Uint8Array): void {
    const text = this.decoder.decode(bytes);
    this.outputBytes += bytes.length;
    if (stream === "errors") this.log(text);
    else if (stream === "output") this.output += text;
    else this.append(outputFile, text);
    if (this.output.length > maxHeldOutput) {
      this.listeners.onOutput(this.output.toWellFormed());
      this.output = "";
    }
    if (this.outputBytes > this.command.outputBytes) this.end("timed-out");
  }

  append(file: string, text: string): void {
    this.files[file] = (this.files[file] ?? "") + text;
  }

  log(text: string): void {
    this.errors += text;
    if (this.errors.length > 2 * maxHeldErrors) this.errors = this.errors.slice(-maxHeldErrors);
  }

  /** The browser is to blame for the end of this run; core/in_browser.hpp has the protocol. */
  excuse(cause: string): void {
    this.excuseMade = `pincheck: browser: ${cause}\n`;
  }

  exit(code: number): Exit {
    return {
      how: this.how,
      code,
      seconds: this.seconds / this.slowdown,
      output: this.output,
      outputBytes: this.outputBytes,
      peakBytes: this.peakBytes,
      errors: this.excuseMade ?? this.errors.toWellFormed(),
      files: this.files,
    };
  }
}

/** Browsers word it differently, and Firefox has a class of its own for it. */
export function isFullStack(error: unknown): error is Error {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}
