// Starts the page.
import type { Scene } from "../protocol";
import { CheckTab } from "./check";
import { onClick } from "./dom";
import { sentence, startLanguageSwitch } from "./language";
import { requestIn } from "./link";
import { figuresOf, watchEvent } from "./picture";
import { PlayerTab } from "./player";
import { recalled, remember } from "./preferences";
import { RoundsTab } from "./rounds";
import { showTab, startTabs } from "./tabs";

/** It has every kind of piece. */
const firstBoard = `1
6
0 2 0 0 3 0
0 0 0 0 0 0
7 0 0 5 0 0
0 0 0 0 7 0
0 1 0 0 0 4
-1 0 0 0 0 0
`;

function startThemeSwitch(): void {
  const { dataset } = document.documentElement;
  dataset.theme = recalled("theme") ?? "";
  onClick("theme-switch", () => {
    const isDark = dataset.theme
      ? dataset.theme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    remember("theme", (dataset.theme = isDark ? "light" : "dark"));
  });
}

startLanguageSwitch();
startThemeSwitch();
startTabs();
const check = new CheckTab();
const player = new PlayerTab();

function followLink(): void {
  const request = requestIn(location.hash);
  if (!request) return;
  showTab("player", false);
  void player.open(request, false);
}

addEventListener("hashchange", followLink);
addEventListener(watchEvent, (event) => {
  const { board, start } = (event as CustomEvent<Scene>).detail;
  showTab("player");
  void player.open({ text: board, start }, true);
});
// Otherwise a file that misses its target would take the page's place.
for (const name of ["dragover", "drop"] as const) {
  addEventListener(name, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

void player.open({ text: firstBoard }, false).then((game) => {
  const promise = sentence("p", "check.promise", "caption");
  if (game) check.welcome(figuresOf([game.scene]), promise);
});
followLink();
new RoundsTab();
