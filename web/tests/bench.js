// Seconds from the button to a finding, with the compiler loaded and the page's own options, on the
// faulty C, C++ and Python programs of corpus/; and what each round of pasted output names.
// `ci/web bench` runs it.
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { basename, extname, join } from "node:path";

import { check, handIn, open, resultOf, root, scratch, setOptions, visit } from "./support.js";

const folders = ["solutions/wrong", "causes/open", "causes/set-aside"];
const languages = [
  { name: "C and C++", pattern: /\.c(pp)?$/, target: 15, warmUp: ["a.c", "int main() { oops }"] },
  { name: "Python", pattern: /\.py$/, target: 10, warmUp: ["a.py", "if"] },
];

function programsIn(places, pattern) {
  const pathsIn = (folder) =>
    fs.readdirSync(join(root, "corpus", folder)).map((file) => join(folder, file));
  return places.flatMap(pathsIn).filter((path) => pattern.test(path));
}

function secondsToVerdict() {
  return new Promise((resolve) => {
    const [result, started] = [document.getElementById("check-result"), performance.now()];
    new MutationObserver(() => {
      if (result.querySelector(".verdict")) resolve((performance.now() - started) / 1000);
    }).observe(result, { childList: true });
    document.getElementById("run").click();
  });
}

visit("from button to finding", {}, async (page) => {
  for (const { name, pattern, target, warmUp } of languages) {
    await check(page, ...warmUp);
    const paths = programsIn(folders, pattern);
    const times = [];
    for (const path of paths) {
      await open(page, basename(path), fs.readFileSync(join(root, "corpus", path)));
      await setOptions(page, { seconds: "" });
      const seconds = await page.evaluate(secondsToVerdict);
      const { status, kind = status, rules } = await resultOf(page);
      console.log(`${seconds.toFixed(1).padStart(5)} s  ${path}: ${kind} ${rules.join(" ")}`);
      if (status === "failed") times.push(seconds);
    }
    times.sort((one, other) => one - other);
    console.log(
      `${name}: ${times.length} of ${paths.length} found, ` +
        `${times.filter((each) => each < target).length} in under ${target} s; ` +
        `median ${times[times.length >> 1].toFixed(1)} s, at most ${times.at(-1).toFixed(1)} s`,
    );
  }
});

/** Runs it as a console would show it, and stops it as a visitor would. */
function runnerOf(path) {
  const file = join(root, "corpus", path);
  const program = join(scratch, "program");
  const compiler = { ".c": "gcc", ".cpp": "g++" }[extname(path)];
  if (compiler) execFileSync(compiler, ["-w", "-O1", file, "-o", program, "-lm"]);
  const [command, ...words] = compiler
    ? ["stdbuf", "-oL", program]
    : [...(path.endsWith(".py") ? ["python3", "-u"] : ["java"]), file];
  return (input) => {
    const largest = input.match(/^100 ?$/gm)?.length ?? 0;
    const seconds = (compiler ? 1 : 4) * (1 + 2 * largest);
    const { stdout, stderr } = spawnSync(command, words, { input, timeout: 1000 * seconds });
    return `${stdout}${stderr}`;
  };
}

/** The result of each round. */
async function playRounds(page, path) {
  const [run, results] = [runnerOf(path), []];
  await page.click("#round-restart");
  await page.locator("#round-check:disabled").waitFor({ state: "detached" });
  while (await page.isVisible("#round-check"))
    results.push(await handIn(page, run(await page.inputValue("#round-input"))));
  return results;
}

visit("rounds of pasted output", {}, async (page) => {
  await page.click("#rounds-tab");
  for (const path of programsIn(["solutions/right"], /./)) {
    const results = await playRounds(page, path);
    console.log(`${path}: ${results.map(({ status }) => status).join(", ")}`);
  }
  for (const path of programsIn(["causes/set-aside"], /\.(c|cpp|java|py)$/)) {
    const labels = JSON.parse(fs.readFileSync(join(root, "corpus", path, "../labels.json")));
    const results = await playRounds(page, path);
    const named = results.map(({ status, rules }) => rules.join("+") || status).join(", ");
    console.log(`${path}: ${named}; broken: ${labels[basename(path)].broken.join(" ")}`);
  }
});
