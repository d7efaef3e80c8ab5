// The worker for Python.
import { serve, tell } from "../serve";

import { Interpreter } from "./interpreter";

let interpreter: Interpreter;
let started: Promise<Interpreter> | undefined;

serve({
  async prepare() {
    interpreter = await (started ??= Interpreter.start());
  },

  run(process) {
    const { words, files } = process.command;
    if (!words.includes("/runtime/check_solution.py")) return interpreter.run(process);
    const exit = interpreter.run(process);
    tell({ job: "compiling" });
    if (exit.code === 0) interpreter.importAhead(files["solution.py"] ?? "");
    return exit;
  },
});
