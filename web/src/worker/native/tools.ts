// LLVM's programs, which see only the files that they are given.
import { commands, Exit, runLLVM, type Tree } from "@yowasp/clang";

export interface ToolResult {
  code: number;
  /** Both streams. */
  printed: string;
  files: Tree;
}

/** Its own report of progress costs gigabytes. */
export async function loadTools(): Promise<void> {
  await runLLVM(undefined, {}, { fetchProgress: () => undefined });
}

export function runTool([name, ...words]: string[], files: Tree): ToolResult {
  const decoder = new TextDecoder();
  let printed = "";
  const print = (bytes: Uint8Array | null): void => {
    if (bytes) printed += decoder.decode(bytes, { stream: true });
  };
  try {
    const options = { synchronously: true, decodeASCII: false, stdout: print, stderr: print };
    const made = commands[name as keyof typeof commands](words, files, options) as Tree;
    return { code: 0, printed, files: made };
  } catch (error) {
    if (error instanceof Exit) return { code: error.code, printed, files: {} };
    throw error;
  }
}

/** From paths with slashes. */
export function treeOf(files: Record<string, string | Uint8Array>): Tree {
  const root: Tree = {};
  for (const [path, content] of Object.entries(files)) {
    const folders = path.split("/");
    const name = folders.pop() ?? path;
    folders.reduce((tree, folder) => (tree[folder] ??= {}) as Tree, root)[name] = content;
  }
  return root;
}
