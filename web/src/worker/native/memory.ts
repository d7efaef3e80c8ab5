// How much memory a program has in use. The judge does not count what it merely reserves, so a
// large region counts only as far as it was written to.
import { stackBytes } from "./flags";

/** The heap grows by less than this only to serve small objects, which are in use. */
const largeBytes = 1 << 20;
/** One page in sixteen is sampled, since reading an untouched one costs a fault. */
const sampledEvery = 1 << 16;
const sampledWords = 64;

export class MemoryUse {
  private smallBytes = 0;
  private readonly regions: [start: number, end: number][];

  constructor(private readonly memory: WebAssembly.Memory) {
    // The program's static data.
    this.regions = [[stackBytes, memory.buffer.byteLength]];
  }

  /** Whether the heap has grown by large steps again and again, and not by one for a pool. */
  get keepsGrowing(): boolean {
    return this.regions.length > 3;
  }

  add(start: number, bytes: number): void {
    if (bytes < largeBytes) this.smallBytes += bytes;
    else this.regions.push([start, start + bytes]);
  }

  exceeds(limit: number): boolean {
    return this.memory.buffer.byteLength - stackBytes > limit && this.bytes > limit;
  }

  get bytes(): number {
    const words = new Int32Array(this.memory.buffer);
    let bytes = this.smallBytes;
    for (const [start, end] of this.regions) {
      for (let at = start; at < end; at += sampledEvery) {
        if (words.subarray(at / 4, at / 4 + sampledWords).some(Boolean)) bytes += sampledEvery;
      }
    }
    return bytes;
  }
}
