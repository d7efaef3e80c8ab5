// One check of a solution, from loading its compiler to its outcome.
import type { CheckRequest, News, Outcome } from "../protocol";
import { precompiledHeaderFor } from "../worker/native/flags";
import { Harness, Stopped } from "./harness";
import type { Words } from "./language";

/** A running program is heard from many times a second, unless it is inside one library call. */
const secondsOfSilence = { running: 15, compiling: 180 };

const harnesses = { native: new Harness("native"), python: new Harness("python") };

export class Stuck extends Stopped {}

export class Checking {
  /** The smallest failing input so far. */
  failingInput?: string;
  private readonly harness: Harness;
  private patience = secondsOfSilence.compiling;
  private searchStarted?: number;
  private abandon?: (reason: Error) => void;

  constructor(
    private readonly request: CheckRequest,
    /** The share is left out where there is no telling. */
    private readonly onActivity: (activity: Words, share?: number) => void,
  ) {
    this.harness = harnesses[request.language];
  }

  /** Throws Stopped, Stuck or a Refusal. */
  async run(): Promise<Outcome> {
    const { harness, request } = this;
    const header = request.language === "python" ? undefined : precompiledHeaderFor(request.text);
    const loading = harness.load(header ? [header] : [], (share) => {
      if (this.abandon) this.onActivity(`check.loading-${request.language}`, share);
    });
    await new Promise((resolve, reject) => {
      this.abandon = reject;
      loading.then(resolve, reject);
    });
    this.abandon = undefined;
    this.onActivity(`check.starting-${request.language}`);
    harness.onNews = (news) => this.hear(news);
    // It counts its own ticks and not the clock, which jumps when the computer sleeps.
    const watchdog = setInterval(() => {
      if (--this.patience < 0) this.stop(new Stuck());
    }, 1000);
    try {
      return await harness.ask("check", request);
    } finally {
      clearInterval(watchdog);
    }
  }

  stop(reason = new Stopped()): void {
    this.abandon?.(reason);
    this.abandon = undefined;
    this.harness.stop(reason);
  }

  private hear(news: News): void {
    // A second build starts the search anew.
    if (news.job === "compiling") this.searchStarted = undefined;
    this.patience =
      this.searchStarted === undefined ? secondsOfSilence.compiling : secondsOfSilence.running;
    if (news.job === "compiling") {
      this.onActivity("check.compiling");
    } else if (news.job === "searching") {
      this.failingInput = undefined;
      this.searchStarted ??= performance.now();
      const share = (performance.now() - this.searchStarted) / 1000 / this.request.seconds;
      this.onActivity(["check.searching", news.boards.toLocaleString("en")], Math.min(share, 1));
    } else if (news.job === "minimizing") {
      this.failingInput = news.input;
      this.onActivity(["check.minimizing", news.size, news.pieces]);
    }
  }
}
