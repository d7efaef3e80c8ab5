// The page's language. An element keeps its sentence in data-say or data-label, so that a switch
// also changes the results that are on the screen.
import english from "../../../sentences/en.json";
import korean from "../../../sentences/ko.json";
import type { Id, Sentence } from "../protocol";
import { element, onClick } from "./dom";
import { recalled, remember } from "./storage";

/** One without arguments may be just its identifier. */
export type Words = Id | Sentence;
type Target = HTMLElement | SVGElement;

export const nothing: Sentence = ["text", ""];

let isKorean = (recalled("language") ?? navigator.language).startsWith("ko");

/** sentences/sentence.hpp says how. */
export function inWords(words: Words): string {
  const [id, ...parts] = typeof words === "string" ? [words] : words;
  let argument = "";
  const template = id === "text" ? "{0}" : (isKorean ? korean : english)[id];
  return template.replace(/\{(\d)\}|\(s\)/g, (_, index?: string) => {
    if (index === undefined) return argument === "1" ? "" : "s";
    const part = parts[Number(index)];
    return (argument = Array.isArray(part) ? inWords(part) : String(part));
  });
}

const stored = (words: Words): string => (Array.isArray(words) ? JSON.stringify(words) : words);
export const wordsIn = (data = ""): Words =>
  (data.startsWith("[") ? JSON.parse(data) : data) as Words;

export function say<Kind extends Target>(target: Kind, words: Words): Kind {
  target.dataset.say = stored(words);
  target.textContent = inWords(words);
  return target;
}

/** Names a control that has no text of its own. */
export function label<Kind extends Target>(target: Kind, words: Words): Kind {
  target.dataset.label = stored(words);
  target.setAttribute("aria-label", inWords(words));
  if (target instanceof HTMLButtonElement) target.title = inWords(words);
  return target;
}

export function sentence<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  words: Words,
  className = "",
): HTMLElementTagNameMap[Tag] {
  return say(element(tag, className), words);
}

export function button(
  words: Words,
  action: (button: HTMLButtonElement) => unknown,
  className = "",
): HTMLButtonElement {
  const made = sentence("button", words, className);
  made.addEventListener("click", () => action(made));
  return made;
}

export function sayAllIn(root: ParentNode): void {
  for (const each of root.querySelectorAll<Target>("[data-say]"))
    say(each, wordsIn(each.dataset.say));
  for (const each of root.querySelectorAll<Target>("[data-label]"))
    label(each, wordsIn(each.dataset.label));
}

export function startLanguageSwitch(): void {
  const apply = (): void => {
    document.documentElement.lang = isKorean ? "ko" : "en";
    control.lang = isKorean ? "en" : "ko";
    control.textContent = isKorean ? "English" : "한국어";
    sayAllIn(document);
  };
  const control = onClick("language-switch", () => {
    isKorean = !isKorean;
    remember("language", isKorean ? "ko" : "en");
    apply();
  });
  apply();
}
