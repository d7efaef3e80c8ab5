// Starts the page.
import type { Scene } from "../protocol";
import { CheckTab } from "./check";
import { byId, ignoreSecondClicks, onClick } from "./dom";
import { describe } from "./harness";
import { inWords, sentence, startLanguageSwitch } from "./language";
import { requestIn } from "./link";
import { figuresOf, watchEvent } from "./picture";
import { gameOf, PlayerTab } from "./player";
import { RoundsTab } from "./rounds";
import { forgetAll, recalled, remember } from "./storage";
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
const player = new PlayerTab(firstBoard);
for (const id of ["check", "rounds"]) ignoreSecondClicks(byId(id, HTMLElement));
onClick("forget", () => {
  if (confirm(inWords("page.forget-all"))) forgetAll();
});

function followLink(): void {
  if (!location.hash) return;
  showTab("player", false);
  void player.open(requestIn(location.hash));
  // A reload should show what the visitor has made of the board since.
  history.replaceState(null, "", location.pathname + location.search);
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

gameOf({ text: firstBoard }).then(
  ({ scene }) => check.welcome(figuresOf([scene]), sentence("p", "check.promise", "caption")),
  (error: unknown) => check.welcome(sentence("p", describe(error), "refusal")),
);
followLink();
new RoundsTab();
