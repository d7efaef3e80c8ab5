// The page's end of a worker that holds the harness.
import type { FromWorker, Jobs, News, Reply, ToWorker } from "../protocol";
import { unpack } from "../unpack";
import { assetsOf, loadAssets, NotLoaded } from "./assets";
import type { Words } from "./language";

/** Bad input, with what a compiler said of it. */
export class Refusal extends Error {
  constructor(
    readonly words: Words,
    readonly log = "",
  ) {
    super();
  }
}

export class Stopped extends Error {}

export class Harness {
  onNews?: (news: News) => void;
  private worker?: Worker;
  private readonly sent = new Set<string>();
  private readonly waiting: { resolve(reply: Reply<unknown>): void; reject(error: Error): void }[] =
    [];
  private loading = Promise.resolve();
  private stops = 0;

  constructor(private readonly kind: keyof typeof assetsOf) {}

  /** Starts the worker if need be, and sends it the assets that it lacks. */
  load(more: string[] = [], onProgress?: (share: number) => void): Promise<void> {
    const stops = this.stops;
    const load = async (): Promise<void> => {
      const script = `${this.kind}-worker`;
      const names = [script, ...assetsOf[this.kind], ...more].filter(
        (name) => !this.sent.has(name),
      );
      const assets = await loadAssets(names, onProgress);
      const code =
        assets[script] && new Blob([await unpack(assets[script])], { type: "text/javascript" });
      if (stops !== this.stops) throw new Stopped();
      if (code) this.start(code);
      this.worker?.postMessage({ assets } satisfies ToWorker);
      for (const name of names) this.sent.add(name);
    };
    return (this.loading = this.loading.then(load, load));
  }

  /** Throws a Refusal for bad input. Replies come in the order of the requests. */
  async ask<Job extends keyof Jobs>(
    job: Job,
    request: Jobs[Job]["request"],
  ): Promise<Jobs[Job]["value"]> {
    await this.load();
    const reply = await new Promise<Reply<unknown>>((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.worker?.postMessage({ job, request } satisfies ToWorker);
    });
    if ("refusal" in reply) throw new Refusal(reply.refusal, reply.log);
    if ("value" in reply) return reply.value as Jobs[Job]["value"];
    // Nothing is known of its state.
    this.stop();
    throw new Error(reply.error);
  }

  /** Ends whatever it is doing. The next request starts a new worker. */
  stop(reason: Error = new Stopped()): void {
    ++this.stops;
    this.worker?.terminate();
    this.worker = undefined;
    this.loading = Promise.resolve();
    this.sent.clear();
    for (const request of this.waiting.splice(0)) request.reject(reason);
  }

  private start(code: Blob): void {
    const worker = (this.worker = new Worker(URL.createObjectURL(code)));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker !== this.worker) return;
      if ("news" in data) this.onNews?.(data.news);
      else this.waiting.shift()?.resolve(data.reply);
    };
    worker.onerror = (event) => this.stop(new Error(event.message));
  }
}

/** For all but a solution, so that stopping one leaves the rest of the page as it is. */
export const plainHarness = new Harness("plain");

/** One sentence on whatever was thrown. */
export function describe(error: unknown): Words {
  if (error instanceof Refusal) return error.words;
  if (error instanceof NotLoaded) return ["page.not-loaded", error.message];
  return ["page.failed", error instanceof Error ? error.message : String(error)];
}
