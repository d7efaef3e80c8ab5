// Seconds from the button to a finding, with the compiler loaded and the page's own options, on the
// faulty C, C++ and Python programs of corpus/. `ci/web bench` runs it.
import * as fs from "node:fs";
import { basename, join } from "node:path";

import { check, open, resultOf, root, setOptions, visit } from "./support.js";

const folders = ["solutions/wrong", "causes/open", "causes/set-aside"];
const languages = [
  { name: "C and C++", pattern: /\.c(pp)?$/, target: 15, warmUp: ["a.c", "int main() { oops }"] },
  { name: "Python", pattern: /\.py$/, target: 10, warmUp: ["a.py", "if"] },
];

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
    const paths = folders
      .flatMap((folder) => fs.readdirSync(join(root, "corpus", folder)).map((file) => join(folder, file)))
      .filter((path) => pattern.test(path));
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
