// A worker's life: it loads the core, and passes the page's requests to it one by one.
import { receive } from "./assets";

import createCore, { type Core } from "pincheck-core";

import type { Command, Exit, FromWorker, News, Reply, ToWorker } from "../protocol";
import { Process } from "./process";

/** What plays the operating system for the programs of one language. */
export interface System {
  /** Takes up the assets that have come since the last request. */
  prepare(): Promise<void>;
  run(process: Process): Exit;
}

/** The page needs no more, and each message costs it a moment. */
const millisecondsBetweenNews = 100;
const lastTold = new Map<News["job"], number>();

export function tell(news: News): void {
  const isFrequent = news.job === "running" || news.job === "searching";
  const now = performance.now();
  if (isFrequent && now < (lastTold.get(news.job) ?? 0) + millisecondsBetweenNews) return;
  lastTold.set(news.job, now);
  postMessage({ news } satisfies FromWorker);
}

function call(core: Core, request: object): Reply<unknown> {
  const text = core.stringToNewUTF8(JSON.stringify(request));
  const answer = core._pincheck_call(text);
  const reply = JSON.parse(core.UTF8ToString(answer)) as Reply<unknown>;
  core._free(text);
  core._free(answer);
  return reply;
}

export function serve(system?: System): void {
  let core: Core | undefined;

  function host(text: string): string {
    const request = JSON.parse(text) as Command | News;
    if (request.job !== "run") {
      tell(request);
      return "null";
    }
    const process = new Process(request, {
      onOutput: (output) => core && call(core, { job: "output", text: output }),
      onLife: () => tell({ job: "running" }),
    });
    try {
      return JSON.stringify(system?.run(process));
    } catch (error) {
      // It must not unwind the core, whose destructors would not run.
      return JSON.stringify({ error: String(error) });
    }
  }

  async function answer(job: string, request: object): Promise<Reply<unknown>> {
    try {
      core ??= await createCore({ host });
      await system?.prepare();
      return call(core, { ...request, job });
    } catch (error) {
      return { error: String(error) };
    }
  }

  let queue = Promise.resolve();
  onmessage = ({ data }: MessageEvent<ToWorker>) => {
    queue = queue.then(async () => {
      if ("assets" in data) receive(data.assets);
      else postMessage({ reply: await answer(data.job, data.request) } satisfies FromWorker);
    });
  };
}
