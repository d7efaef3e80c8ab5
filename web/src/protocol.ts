// What the page, its workers and the core (core/host.hpp) say to each other.
import type catalogue from "../../sentences/en.json";

/** An identifier of the catalogues with its arguments; "text" stands for just its argument. */
export type Sentence = [Id | "text", ...(string | number | Sentence)[]];
export type Id = keyof typeof catalogue;

export const headings = ["up", "down", "left", "right"] as const;
export type Heading = (typeof headings)[number];

export interface Cell {
  row: number;
  column: number;
}

export interface Start extends Cell {
  heading: Heading;
}

export interface Scene {
  svg: string;
  title: Sentence;
  caption: Sentence;
  size: number;
  /** In the judge's format. */
  board: string;
  start: Start | null;
  /** Otherwise it shows what the solution does. */
  isByTheRules: boolean;
}

export interface BrokenRule {
  name: string;
  sentence: Sentence;
  example: Sentence;
  scenes: Scene[];
}

export interface Finding {
  kind: string;
  headline: Sentence;
  /** "FILE:LINE" or "FILE:FIRST-LAST", where a line is known. */
  site: string;
  scenes: Scene[];
  captions: Sentence[];
  matters: Sentence[];
  /** The nearest board on which it is right. */
  passing: Scene | null;
  rules: BrokenRule[];
  remarks: Sentence[];
  notes: Sentence[];
  log: string;
  input: string;
  expected: string;
}

export type Outcome =
  | { status: "failed"; finding: Finding }
  | {
      status: "passed" | "undecided";
      headline: Sentence;
      remarks: Sentence[];
      notes: Sentence[];
      /** The input on which it worked most. */
      slowest: string | null;
      /** The one on which it needed most memory, and how much. */
      mostMemory: { input: string; remark: Sentence } | null;
    };

export type Language = "native" | "python";

export interface CheckRequest {
  language: Language;
  /** Of the file; pasted text has none. */
  name: string | null;
  text: string;
  seed: number;
  seconds: number;
}

export interface PlayRequest {
  text: string;
  /** From 0. */
  case?: number;
  /** Without one, the best game is played. */
  start?: Start | null;
  /** Edits: a new size, and a tile for some cells. */
  size?: number;
  tile?: number;
  cells?: Cell[];
}

export interface Step {
  /** One off the board for the wall. */
  entered: Cell;
  /** The same, unless that is a wormhole. */
  left: Cell;
  isSentBack: boolean;
  score: number;
}

export interface Game {
  scene: Scene;
  tiles: number[];
  steps: Step[];
  answer: number;
  cases: number;
  isChosenStart: boolean;
  notes: Sentence[];
}

export interface Assessment {
  cases: { answer: number; given: number | null }[];
  stoppedAt: number | null;
  finding: Finding | null;
  remarks: Sentence[];
}

export interface Round {
  /** Of the output that was given. */
  assessment: Assessment | null;
  /** What to run next, if that would tell more. */
  input: string | null;
}

export interface Paste {
  /** What the output answers. */
  input: string;
  output: string;
  /** The visitor says that an output which ends early is all that there was. */
  isWhole: boolean;
}

export interface Jobs {
  check: { request: CheckRequest; value: Outcome };
  play: { request: PlayRequest; value: Game };
  round: { request: Partial<Paste>; value: Round };
  output: { request: { text: string }; value: null };
}

export type Reply<Value> =
  { value: Value } | { refusal: Sentence; log: string } | { error: string };

/** What a worker tells the page while it checks a solution. */
export type News =
  | { job: "compiling" }
  | { job: "running" }
  | { job: "searching"; boards: number }
  | { job: "minimizing"; input: string; size: number; pieces: number };

/** A program to run: Command of support/process.hpp. */
export interface Command {
  job: "run";
  words: string[];
  environment: string[];
  files: Record<string, string>;
  input: string;
  /** Its own limit, and the time left until the search's deadline. */
  seconds: number;
  deadline: number;
  outputBytes: number;
  memoryBytes: number;
}

/** Exit of support/process.hpp. */
export interface Exit {
  how: "exited" | "timed-out" | "out-of-memory" | "stopped";
  code: number;
  seconds: number;
  output: string;
  outputBytes: number;
  peakBytes: number;
  errors: string;
  files: Record<string, string>;
}

/** Files by name, each gzipped and in parts of base64. */
export type Assets = Record<string, string[]>;

export type ToWorker = { assets: Assets } | { job: keyof Jobs; request: object };
export type FromWorker = { news: News } | { reply: Reply<unknown> };
