// The page's language. An element keeps its English in data-say or data-label, so that a switch
// also changes the results that are on the screen.
import { element, onClick } from "./dom";
import { recalled, remember } from "./preferences";
import { inKorean } from "./translate";

let isKorean = (recalled("language") ?? navigator.language).startsWith("ko");

function translated(english: string): string {
  return (isKorean ? inKorean(english) : undefined) ?? english;
}

export function say<Target extends HTMLElement | SVGElement>(
  target: Target,
  english: string,
): Target {
  target.dataset.say = english;
  target.textContent = translated(english);
  return target;
}

/** Names a control that has no text of its own. */
export function label<Target extends HTMLElement | SVGElement>(
  target: Target,
  english: string,
): Target {
  target.dataset.label = english;
  target.setAttribute("aria-label", translated(english));
  if (target instanceof HTMLButtonElement) target.title = translated(english);
  return target;
}

export function sentence<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  english: string,
  className = "",
): HTMLElementTagNameMap[Tag] {
  return say(element(tag, className), english);
}

export function button(
  english: string,
  action: (button: HTMLButtonElement) => unknown,
  className = "",
): HTMLButtonElement {
  const made = sentence("button", english, className);
  made.addEventListener("click", () => action(made));
  return made;
}

export function startLanguageSwitch(): void {
  const apply = (): void => {
    document.documentElement.lang = isKorean ? "ko" : "en";
    control.lang = isKorean ? "en" : "ko";
    control.textContent = isKorean ? "English" : "한국어";
    for (const each of document.querySelectorAll<HTMLElement>("[data-say]")) {
      // The document's own elements begin with their English as their text.
      say(each, each.dataset.say ? each.dataset.say : each.textContent.trim().replace(/\s+/g, " "));
    }
    for (const each of document.querySelectorAll<HTMLElement>("[data-label]"))
      label(each, each.dataset.label ?? "");
  };
  const control = onClick("language-switch", () => {
    isKorean = !isKorean;
    remember("language", isKorean ? "ko" : "en");
    apply();
  });
  apply();
}
