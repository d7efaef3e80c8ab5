// The notices that must go with the third parties' code in the page.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";

const common = "/usr/share/common-licenses";

function section(title: string, ...files: string[]): string {
  return `${"=".repeat(80)}\n${title}\n\n${files.map((file) => fs.readFileSync(file, "utf8")).join("\n")}\n`;
}

/** These two packages bring no licence file, and hold other projects' code as WebAssembly. */
const noted: Record<string, [notice: string, ...files: string[]]> = {
  "@yowasp/clang": [
    "LLVM, Clang, LLD and libc++ (Apache-2.0 with LLVM exceptions, https://llvm.org/LICENSE.txt), and\n" +
      "wasi-libc (Apache-2.0 and MIT), packaged by YoWASP (ISC or Apache-2.0, https://yowasp.org).",
    `${common}/Apache-2.0`,
  ],
  pyodide: [
    "Pyodide, unchanged (MPL-2.0; its source is at https://github.com/pyodide/pyodide), and CPython\n" +
      "(Python Software Foundation License, https://docs.python.org/3/license.html).",
    `${common}/MPL-2.0`,
    fs.realpathSync("/usr/bin/python3").replace("/usr/bin/", "/usr/share/doc/") + "/copyright",
  ],
};

function packageSection(name: string): string {
  const folder = `node_modules/${name}`;
  const { version } = JSON.parse(fs.readFileSync(`${folder}/package.json`, "utf8")) as {
    version: string;
  };
  const own = fs.readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const [notice, ...files] = noted[name] ?? ["", ...own.map((file) => `${folder}/${file}`)];
  if (files.length === 0) throw new Error(`${name} has no licence file`);
  return section(`${name} ${version}\n${notice}`.trim(), ...files);
}

/** For the npm packages among those files, and for what the core is built from. */
export function licencesOf(bundledFiles: Iterable<string>): string {
  const packages = [...bundledFiles].flatMap(
    (file) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? [],
  );
  const emscripten = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
  const library = `${emscripten}/system/lib`;
  return [
    "The page holds code of these projects.\n",
    ...[...new Set(packages)].sort().map(packageSection),
    section(
      "Emscripten, with musl and libc++",
      `${emscripten}/LICENSE`,
      `${library}/libc/musl/COPYRIGHT`,
      `${library}/libcxx/LICENSE.TXT`,
    ),
    section("fmt", "/usr/share/doc/libfmt-dev/copyright"),
    section("JSON for Modern C++", "/usr/share/doc/nlohmann-json3-dev/copyright"),
    section("ICU", "/usr/share/doc/libicu-dev/copyright"),
  ].join("\n");
}
