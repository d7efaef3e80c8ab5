// A worker gets its files from the page, since one that was opened from a disk may fetch nothing.
// The libraries do fetch, so this module replaces that, and must be imported before them.
import type { Assets } from "../protocol";
import { unpack } from "../unpack";

const received = new Map<string, string[]>();

export function receive(assets: Assets): void {
  for (const [name, parts] of Object.entries(assets)) received.set(name, parts);
}

/** Nothing if the page has not sent it. Each is given once, to free its memory. */
export async function takeAsset(name: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const parts = received.get(name);
  received.delete(name);
  return parts && new Uint8Array(await unpack(parts));
}

// Pyodide refuses to start in a classic worker, the only kind that a page on a disk can have.
Object.assign(globalThis, { importScripts: undefined });

globalThis.fetch = async (resource) => {
  const url = resource instanceof Request ? resource.url : resource.toString();
  const name = url.slice(url.lastIndexOf("/") + 1);
  const bytes = await takeAsset(name);
  if (!bytes) throw new TypeError(`${name} is not a part of the page`);
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
};
