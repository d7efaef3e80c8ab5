// The files that Python sees: the build folder, the judge's input, and devices for its output.
import { observationFile, outputFile, type Process } from "../process";

/** Emscripten's, for which Pyodide has no types. */
export interface FileSystem {
  streams: unknown[];
  mkdir(path: string): void;
  chdir(path: string): void;
  unlink(path: string): void;
  symlink(target: string, path: string): void;
  writeFile(path: string, content: string | Uint8Array): void;
  open(path: string, mode: "r" | "w"): void;
  close(stream: unknown): void;
  makedev(major: number, minor: number): number;
  registerDevice(device: number, operations: object): void;
  mkdev(path: string, device: number): void;
}

const folder = "/work";
const inputFile = "/input";
/** Emscripten and Pyodide have taken the low numbers. */
const deviceFamily = 200;

export class Streams {
  private process?: Process;

  constructor(
    private readonly system: FileSystem,
    runtime: Record<string, string>,
  ) {
    system.mkdir("/runtime");
    system.mkdir(folder);
    system.chdir(folder);
    for (const [path, text] of Object.entries(runtime)) system.writeFile(path, text);
    for (const name of ["stdin", "stdout", "stderr"]) system.unlink(`/dev/${name}`);
    system.symlink(inputFile, "/dev/stdin");
    const devices: Record<string, (process: Process, bytes: Uint8Array) => void> = {
      "/dev/stdout": (process, bytes) => process.write("output", bytes),
      "/dev/stderr": (process, bytes) => process.write("errors", bytes),
      [`${folder}/${outputFile}`]: (process, bytes) => process.write("file", bytes),
      [`${folder}/${observationFile}`]: (process, bytes) =>
        process.append(observationFile, new TextDecoder().decode(bytes)),
      "/dev/excuse": (process, bytes) => process.excuse(new TextDecoder().decode(bytes)),
    };
    Object.entries(devices).forEach(([path, take], index) => {
      const write = (_stream: unknown, heap: Int8Array, offset: number, length: number): number => {
        if (this.process) take(this.process, new Uint8Array(heap.buffer, offset, length));
        return length;
      };
      system.registerDevice(system.makedev(deviceFamily, index), { write });
      system.mkdev(path, system.makedev(deviceFamily, index));
    });
  }

  /** The run before may have closed the standard streams, or left others open. */
  open(process: Process): void {
    const { system } = this;
    const { files, input } = process.command;
    this.process = process;
    for (const stream of system.streams) if (stream) system.close(stream);
    system.chdir(folder);
    system.writeFile("solution.py", files["solution.py"] ?? "");
    system.writeFile(inputFile, new TextEncoder().encode(input));
    system.open(inputFile, "r");
    system.open("/dev/stdout", "w");
    system.open("/dev/stderr", "w");
  }
}
