// Our licence, and the notices that must go with the third parties' code in the page.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";

type Notice = [title: string, ...texts: string[]];

const read = (file: string): string => fs.readFileSync(file, "utf8");
const debian = (name: string): string => read(`/usr/share/doc/${name}/copyright`);
const stored = (name: string): string => read(`../third-party/${name}.txt`);

const emscripten = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
const library = (file: string): string => read(`${emscripten}/system/lib/${file}`);
const firstComment = (source: string): string => source.slice(2, source.indexOf("*/"));

/** These two packages bring no licence file, and hold other projects' code. */
const contents: Record<string, Notice[]> = {
  "@yowasp/clang": [
    [
      "YoWASP's package (ISC or Apache-2.0, https://yowasp.org) and runtime",
      stored("yowasp-runtime"),
    ],
    [
      "LLVM, Clang, LLD, libc++ and compiler-rt, and the WASI adapter and bindings of Wasmtime and jco\n" +
        "(all Apache-2.0 with LLVM exceptions)",
      library("libcxx/LICENSE.TXT"),
      stored("llvm"),
    ],
    ["Henry Spencer's regex, in LLVM", stored("spencer-regex")],
    ["xxHash, in LLVM", stored("xxhash")],
    ["wasi-libc, with musl and dlmalloc (see below)", stored("wasi-libc")],
    ["cloudlibc, in wasi-libc", stored("cloudlibc")],
    ["musl-fts, in wasi-libc", stored("musl-fts")],
    ["nanotar", stored("nanotar")],
  ],
  pyodide: [
    [
      "Pyodide, unchanged (MPL-2.0; its source is at https://github.com/pyodide/pyodide), with its\n" +
        "library hiwire (https://github.com/pyodide/hiwire) and Emscripten's runtime (see below)",
      read("/usr/share/common-licenses/MPL-2.0"),
    ],
    ["CPython 3.14.2, with the patches in Pyodide's source", stored("cpython")],
    [
      "mpdecimal, mimalloc and others in CPython (this build has no OpenSSL)",
      stored("cpython-incorporated"),
    ],
    ["HACL*, in CPython", stored("hacl")],
    ["Expat", stored("expat")],
    ["libffi", stored("libffi")],
    ["zlib", stored("zlib")],
    ["bzip2", debian("bzip2")],
    ["Zstandard (zstd)", stored("zstd")],
    ["liblzma of XZ Utils (public domain, https://tukaani.org/xz)"],
    ["SQLite (public domain, https://www.sqlite.org)"],
    ["MiniLZ4", firstComment(read(`${emscripten}/third_party/mini-lz4.js`))],
    ["stackframe and error-stack-parser", stored("stackframe")],
  ],
};

function packageNotices(name: string): Notice[] {
  const folder = `node_modules/${name}`;
  const { version } = JSON.parse(read(`${folder}/package.json`)) as { version: string };
  const held = contents[name];
  if (held) return held.map(([title, ...texts]) => [`In ${name} ${version}:\n${title}`, ...texts]);
  const own = fs.readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  if (own.length === 0) throw new Error(`${name} has no licence file`);
  return [[`${name} ${version}`, ...own.map((file) => read(`${folder}/${file}`))]];
}

/** For pincheck, for the npm packages among those files, and for what the core is built from. */
export function licencesOf(bundledFiles: Iterable<string>): string {
  const packages = [...bundledFiles].flatMap(
    (file) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? [],
  );
  const notices: Notice[] = [
    ["pincheck", read("../LICENSE"), "The page also holds code of the projects below.\n"],
    ...[...new Set(packages)].sort().flatMap(packageNotices),
    ["Emscripten", read(`${emscripten}/LICENSE`)],
    ["musl", library("libc/musl/COPYRIGHT")],
    ["dlmalloc, by Doug Lea (public domain, https://creativecommons.org/publicdomain/zero/1.0/)"],
    ["libc++, libc++abi, libunwind and compiler-rt", library("libcxx/LICENSE.TXT")],
    ["fmt", debian("libfmt-dev")],
    ["JSON for Modern C++", debian("nlohmann-json3-dev")],
    ["ICU", debian("libicu-dev")],
    ["Unicode's data and code, in ICU, CPython, LLVM and libc++", stored("unicode")],
  ];
  const rule = "=".repeat(80);
  return notices
    .map(([title, ...texts]) => [`${rule}\n${title}\n`, ...texts].join("\n"))
    .join("\n");
}
