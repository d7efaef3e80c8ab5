// Loads the files that build.ts has packed into scripts.
import type { Assets } from "../protocol";

/** The scripts that hold each asset. */
declare const MANIFEST: Record<string, string[]>;

const compiler = [
  "llvm.core.wasm",
  "llvm.core2.wasm",
  "llvm.core3.wasm",
  "llvm.core4.wasm",
  "llvm-resources.tar",
];

/** What each worker needs besides its own script. */
export const assetsOf = {
  plain: ["core.wasm"],
  native: ["core.wasm", ...compiler, "support.o", "headers.json"],
  python: ["core.wasm", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
};

const parts = new Map<string, Promise<string>>();
const received = new Map<string, string>();
Object.assign(window, {
  pincheckPart: (script: string, part: string) => received.set(script, part),
});

function loadPart(path: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = path;
    // A script that is cut short loads without handing over its part.
    script.onload = script.onerror = () => {
      const part = received.get(path);
      script.remove();
      if (part !== undefined) {
        resolve(part);
        return;
      }
      parts.delete(path);
      reject(new NotLoaded(path));
    };
    document.head.append(script);
  });
}

/** Its message is the file's path. */
export class NotLoaded extends Error {}

export async function loadAssets(
  names: string[],
  onProgress?: (share: number) => void,
): Promise<Assets> {
  const total = names.flatMap((name) => MANIFEST[name] ?? []).length;
  let done = 0;
  const load = async (path: string): Promise<string> => {
    const part = parts.get(path) ?? loadPart(path);
    parts.set(path, part);
    await part;
    onProgress?.(++done / total);
    return part;
  };
  const entries = names.map(
    async (name) => [name, await Promise.all((MANIFEST[name] ?? []).map(load))] as const,
  );
  return Object.fromEntries(await Promise.all(entries));
}
