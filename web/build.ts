// Makes the page: `build.ts CORE-FOLDER PAGE-FOLDER`, from this folder. ci/web calls it.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

import * as esbuild from "esbuild";

import { licencesOf } from "./licences";
import { compileFlags, judgesStandard, precompiledHeaders } from "./src/worker/native/flags";
import { loadTools, runTool, treeOf } from "./src/worker/native/tools";

/** Progress is shown part by part, and one is parsed in a few milliseconds. */
const partBytes = 1_500_000;

const [coreFolder = "", pageFolder = ""] = process.argv.slice(2).map((path) => resolve(path));
const cacheFolder = join(coreFolder, "cache");
const bundledFiles = new Set<string>();
/** The scripts that hold each asset. */
const manifest: Record<string, string[]> = {};

function digestOf(...contents: (string | Uint8Array)[]): string {
  return contents
    .reduce((hash, each) => hash.update(each), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
}

/** Compiling the headers and gzipping the compiler take a minute. */
function cached(key: string, make: () => Uint8Array): Buffer {
  const file = join(cacheFolder, key);
  if (!fs.existsSync(file)) {
    fs.writeFileSync(`${file}.new`, make());
    fs.renameSync(`${file}.new`, file);
  }
  return fs.readFileSync(file);
}

/** A page on a disk can load nothing but classic scripts. Their names change with their content. */
function addAsset(name: string, content: Uint8Array): void {
  const digest = digestOf(content);
  const gzipped = cached(`${digest}.gz`, () => gzipSync(content));
  const scripts = (manifest[name] = [] as string[]);
  for (let start = 0; start < gzipped.length; start += partBytes) {
    const script = `assets/${name}-${digest}-${scripts.length}.js`;
    const part = gzipped.subarray(start, start + partBytes).toString("base64");
    fs.writeFileSync(join(pageFolder, script), `pincheckPart("${script}", "${part}");\n`);
    scripts.push(script);
  }
}

function bundle(entry: string, define: Record<string, string> = {}): Uint8Array {
  const { outputFiles, metafile } = esbuild.buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    charset: "utf8",
    target: "es2022",
    loader: { ".py": "text", ".cpp": "text", ".css": "text" },
    alias: { "pincheck-core": join(coreFolder, "core.mjs") },
    external: ["node:*", "ws", "fs", "fs/promises"],
    // The libraries look for their files beside themselves; src/worker/assets.ts goes by the name.
    define: { "import.meta.url": '"file:///"', ...define },
  });
  for (const file of Object.keys(metafile.inputs)) bundledFiles.add(file);
  return outputFiles[0]?.contents ?? new Uint8Array();
}

function addCompiled(name: string, words: string[], files: Record<string, string>): void {
  const version = fs.readFileSync("node_modules/@yowasp/clang/package.json");
  const compile = (): Uint8Array => {
    const result = runTool([...words, "-o", name], treeOf(files));
    if (result.code !== 0) throw new Error(result.printed);
    return result.files[name] as Uint8Array;
  };
  addAsset(name, cached(digestOf(version, JSON.stringify([words, files])), compile));
}

function addNativeSupport(): void {
  const read = (path: string): [string, string] => [
    path,
    fs.readFileSync(`runtime/${path}`, "utf8"),
  ];
  const headers = Object.fromEntries(
    ["include/__assertion_handler", "include/bits/stdc++.h", "include/gnu.h"].map(read),
  );
  addAsset("headers.json", Buffer.from(JSON.stringify(headers)));
  addCompiled(
    "support.o",
    ["clang", "-O2", "-Wall", "-Werror", "-c", "support.c"],
    Object.fromEntries([read("support.c")]),
  );
  for (const [name, header] of Object.entries(precompiledHeaders)) {
    const words = ["clang++", ...compileFlags, judgesStandard, "-fpch-instantiate-templates"];
    // The compiler wants to find the file that it was made from, so that is the header itself.
    const path = header === "iostream" ? "/usr/include/c++/v1/iostream" : `include/${header}`;
    addCompiled(name, [...words, "-w", "-x", "c++-header", path], headers);
  }
}

fs.rmSync(pageFolder, { recursive: true, force: true });
fs.mkdirSync(join(pageFolder, "assets"), { recursive: true });
fs.mkdirSync(cacheFolder, { recursive: true });

const copied = {
  [coreFolder]: ["core.wasm"],
  "node_modules/@yowasp/clang/gen": [
    "llvm.core.wasm",
    "llvm.core2.wasm",
    "llvm.core3.wasm",
    "llvm.core4.wasm",
    "llvm-resources.tar",
  ],
  "node_modules/pyodide": ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
};
for (const [folder, names] of Object.entries(copied)) {
  for (const name of names) addAsset(name, fs.readFileSync(join(folder, name)));
}
await loadTools();
addNativeSupport();
addAsset("plain-worker", bundle("src/worker/plain.ts"));
addAsset("native-worker", bundle("src/worker/native/main.ts"));
addAsset("python-worker", bundle("src/worker/python/main.ts"));

fs.writeFileSync(
  join(pageFolder, "page.js"),
  bundle("src/page/main.ts", { MANIFEST: JSON.stringify(manifest) }),
);
for (const name of ["index.html", "page.css"])
  fs.copyFileSync(`src/page/${name}`, join(pageFolder, name));
fs.writeFileSync(join(pageFolder, "LICENSES.txt"), licencesOf(bundledFiles));
