// The three tabs, which arrow keys also move between.
import { byId } from "./dom";
import { recalled, remember } from "./storage";

const names = ["check", "rounds", "player"] as const;
export type Name = (typeof names)[number];

function tabOf(name: Name): HTMLButtonElement {
  return byId(`${name}-tab`, HTMLButtonElement);
}

export function showTab(shown: Name, takesFocus = true): void {
  for (const name of names) {
    tabOf(name).ariaSelected = String(name === shown);
    tabOf(name).tabIndex = name === shown ? 0 : -1;
    byId(name, HTMLElement).hidden = name !== shown;
  }
  remember("tab", shown);
  if (takesFocus) tabOf(shown).focus();
}

export function startTabs(): void {
  names.forEach((name, index) => {
    tabOf(name).addEventListener("click", () => showTab(name));
    tabOf(name).addEventListener("keydown", ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step) showTab(names.at((index + step) % names.length) ?? name);
    });
  });
  showTab(recalled("tab") ?? "check", false);
}
