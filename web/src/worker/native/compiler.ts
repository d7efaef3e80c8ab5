// Plays `clang` and `clang++` for the core, which chooses the standard and reads the complaints.
import type { Command } from "../../protocol";
import { takeAsset } from "../assets";
import {
  compileFlags,
  judgesStandard,
  linkFlags,
  precompiledHeaderFor,
  precompiledHeaders,
} from "./flags";
import { runTool, treeOf, type ToolResult } from "./tools";

/** What the build has made of web/runtime, by path. */
const support: Record<string, string | Uint8Array> = {};
const precompiled = new Map<string, Uint8Array>();

export async function loadSupport(): Promise<void> {
  const [object, headers] = [await takeAsset("support.o"), await takeAsset("headers.json")];
  if (object) support["support.o"] = object;
  if (headers) Object.assign(support, JSON.parse(new TextDecoder().decode(headers)));
  for (const name of Object.keys(precompiledHeaders)) {
    const header = await takeAsset(name);
    if (header) precompiled.set(name, header);
  }
}

/** If it succeeds, its files have "solution". */
export function compile({ words, files }: Command): ToolResult {
  const isGnu = /\b__(gcd|lg)\b/.test(files["solution.cpp"] ?? "");
  const extensions = isGnu ? ["-include", "include/gnu.h"] : [];
  const run = (flags: string[], more: Record<string, Uint8Array> = {}): ToolResult =>
    runTool(
      [...words, ...compileFlags, ...flags, ...extensions, ...linkFlags, "-o", "solution"],
      treeOf({ ...files, ...support, ...more }),
    );
  const name = precompiledHeaderFor(files["solution.cpp"] ?? "");
  const header = name && precompiled.get(name);
  if (!header || !words.includes(judgesStandard) || words.includes("-isystem")) return run([]);
  const result = run(["-include-pch", name, "-Xclang", "-fno-validate-pch"], { [name]: header });
  // The header may declare a name, such as `index`, that the source has for itself.
  const mayBeTheHeader = /redefinition|redeclar|conflict/.test(result.printed);
  return result.code !== 0 && mayBeTheHeader ? run([]) : result;
}
