// A program's streams. Whatever file it opens, it gets the judge's input, and whatever it writes to
// a file can be found.
import {
  ConsoleStdout,
  type Fd,
  File,
  OpenFile,
  PreopenDirectory,
  wasi,
} from "@bjorn3/browser_wasi_shim";

import type { Process } from "../process";

/** A terminal would make the C library flush each line. */
class Sink extends ConsoleStdout {
  override fd_fdstat_get(): { ret: number; fdstat: wasi.Fdstat } {
    return { ret: wasi.ERRNO_SUCCESS, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }
}

class AnyFile extends PreopenDirectory {
  constructor(private readonly open: (path: string, writes: boolean) => Fd) {
    super("/", new Map());
  }

  override fd_fdstat_get(): { ret: number; fdstat: wasi.Fdstat } {
    const fdstat = new wasi.Fdstat(wasi.FILETYPE_DIRECTORY, 0);
    fdstat.fs_rights_base = fdstat.fs_rights_inherited = ~0n;
    return { ret: wasi.ERRNO_SUCCESS, fdstat };
  }

  override path_open(_flags: number, path: string, how: number): { ret: number; fd_obj: Fd } {
    return { ret: wasi.ERRNO_SUCCESS, fd_obj: this.open(path, (how & wasi.OFLAGS_CREAT) !== 0) };
  }
}

export function descriptorsOf(process: Process): Fd[] {
  const input = new File(new TextEncoder().encode(process.command.input), { readonly: true });
  const sink = (stream: "output" | "errors" | "file"): Fd =>
    new Sink((bytes) => process.write(stream, bytes));
  const open = (path: string, writes: boolean): Fd => {
    if (!path.startsWith("dev/"))
      process.log(`pincheck: redirected ${writes ? "output" : "input"}\n`);
    return writes ? sink(path === "dev/stdout" ? "output" : "file") : new OpenFile(input);
  };
  return [new OpenFile(input), sink("output"), sink("errors"), new AnyFile(open)];
}
