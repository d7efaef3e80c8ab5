// The parts of a result, for a solution that ran here or in its author's IDE.
import type { BrokenRule, Finding } from "../protocol";
import { element } from "./dom";
import { copy, save } from "./files";
import { button, sentence, type Words } from "./language";
import style from "./page.css";
import { figuresOf } from "./picture";

export type Status = "failed" | "passed" | "undecided" | "refused";

export function verdictOf(status: Status, headline: Words): HTMLElement {
  const verdict = sentence("h2", headline, "verdict");
  verdict.dataset.status = status;
  return verdict;
}

export function listOf(sentences: Words[]): HTMLElement {
  return element("ul", "", ...sentences.map((each) => sentence("li", each)));
}

export function folded(title: Words, ...content: Node[]): HTMLDetailsElement {
  return element("details", "", sentence("summary", title), ...content);
}

export function logOf(text: string): HTMLElement[] {
  return text ? [element("pre", "", text)] : [];
}

export function inputButtons(input: string, name: Words = "result.copy"): HTMLButtonElement[] {
  return [
    button(name, (pressed) => copy(input, pressed)),
    button("result.save-input", () => save("input.txt", input)),
  ];
}

export function worstCaseOf(title: Words, remark: Words, input: string): HTMLElement {
  const buttons = inputButtons(input, "result.copy-board");
  return folded(title, sentence("p", remark), element("div", "row", ...buttons));
}

function ruleOf(rule: BrokenRule): HTMLElement {
  const section = element(
    "section",
    "rule",
    sentence("h3", "result.rule"),
    sentence("p", rule.sentence),
  );
  section.dataset.rule = rule.name;
  if (rule.scenes.length > 0)
    section.append(
      folded("result.example", figuresOf(rule.scenes), sentence("p", rule.example, "caption")),
    );
  return section;
}

function mattersOf({ matters, passing }: Finding): HTMLElement[] {
  if (matters.length === 0) return [];
  const section = element(
    "section",
    "rule matters",
    sentence("h3", "matters.heading"),
    listOf(matters),
  );
  if (passing) section.append(folded("scene.passes", figuresOf([passing])));
  return [section];
}

/** `lead` stands right under the verdict. */
export function partsOf(finding: Finding, ...lead: Node[]): Node[] {
  const verdict = verdictOf("failed", finding.headline);
  verdict.dataset.kind = finding.kind;
  return [
    verdict,
    ...lead,
    figuresOf(finding.scenes),
    ...[...finding.captions, ...finding.remarks].map((each) => sentence("p", each)),
    ...finding.rules.map(ruleOf),
    ...mattersOf(finding),
    ...logOf(finding.log),
    endingOf(finding),
  ];
}

/** What is on the screen, pictures and language included, as a file that needs nothing else. */
function saveReport(pressed: HTMLElement): void {
  const report = document.implementation.createHTMLDocument("pincheck");
  const encoding = element("meta");
  encoding.setAttribute("charset", "utf-8");
  report.documentElement.lang = document.documentElement.lang;
  report.head.prepend(encoding, element("style", "", style));
  report.body.append(pressed.closest(".result")?.cloneNode(true) ?? "");
  for (const each of report.querySelectorAll("button, .hint")) each.remove();
  for (const each of report.querySelectorAll("details")) each.open = true;
  save("report.html", `<!doctype html>\n${report.documentElement.outerHTML}`);
}

function endingOf(finding: Finding): HTMLElement {
  const report = button("result.save-report", saveReport);
  const texts = [
    sentence("p", "result.input"),
    element("pre", "input", finding.input),
    sentence("p", "result.expected"),
    element("pre", "expected", finding.expected),
  ];
  return element(
    "section",
    "rule",
    element("div", "row", ...inputButtons(finding.input), report),
    folded("result.texts", ...texts),
    folded("result.more", listOf(finding.notes)),
  );
}
