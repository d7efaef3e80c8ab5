// The worker for C and C++.
import { serve, tell } from "../serve";

import { compile, loadSupport } from "./compiler";
import { Lines } from "./lines";
import { execute, type Program } from "./program";
import { loadTools } from "./tools";

let program: Program | undefined;

serve({
  async prepare() {
    await Promise.all([loadTools(), loadSupport()]);
  },

  run(process) {
    const [name, source = ""] = process.command.words;
    if (name === "./solution" && program) return execute(program, process);
    tell({ job: "compiling" });
    const { code, printed, files } = compile(process.command);
    const bytes = files.solution as Uint8Array<ArrayBuffer> | undefined;
    if (bytes) {
      const [module, lines] = [new WebAssembly.Module(bytes), new Lines(bytes, source)];
      program = { module, lines, source, hasMismatch: printed.includes("signature mismatch") };
    }
    process.log(printed);
    return process.exit(code);
  },
});
