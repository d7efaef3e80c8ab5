// The parts of a result, for a solution that ran here or in its author's IDE.
import type { BrokenRule, Finding } from "../protocol";
import { element } from "./dom";
import { copy, save } from "./files";
import { button, sentence } from "./language";
import { figuresOf } from "./picture";

export type Status = "failed" | "passed" | "undecided" | "refused";

export function verdictOf(status: Status, headline: string): HTMLElement {
  const verdict = sentence("h2", headline, "verdict");
  verdict.dataset.status = status;
  return verdict;
}

export function listOf(sentences: string[]): HTMLElement {
  return element("ul", "", ...sentences.map((each) => sentence("li", each)));
}

export function folded(title: string, ...content: Node[]): HTMLDetailsElement {
  return element("details", "", sentence("summary", title), ...content);
}

export function logOf(text: string): HTMLElement[] {
  return text ? [element("pre", "", text)] : [];
}

/** The judge's refusal matters whatever else was found, so it is not folded away. */
export function isWarning(note: string): boolean {
  return /\bjudge\b.*\brefuse|^It (spins|recurses|redirects|prints blank)|^Not tried|^Its (output format|main)/.test(
    note,
  );
}

export function inputButtons(input: string): HTMLButtonElement[] {
  return [
    button("Copy the input", (pressed) => copy(input, pressed)),
    button("Save as input.txt", () => save("input.txt", input)),
  ];
}

function ruleOf(rule: BrokenRule): HTMLElement {
  const section = element(
    "section",
    "rule",
    sentence("h3", "Broken rule"),
    sentence("p", rule.sentence),
  );
  section.dataset.rule = rule.name;
  if (rule.scenes.length > 0)
    section.append(
      folded(
        "A board that fails by this rule alone",
        figuresOf(rule.scenes),
        sentence("p", rule.example, "caption"),
      ),
    );
  return section;
}

/** `lead` stands right under the verdict. */
export function partsOf(finding: Finding, ...lead: Node[]): Node[] {
  const verdict = verdictOf("failed", finding.headline);
  verdict.dataset.kind = finding.kind;
  return [
    verdict,
    ...lead,
    figuresOf([...finding.earlierScenes, ...finding.scenes]),
    ...[...finding.captions, ...finding.notes.filter(isWarning)].map((each) => sentence("p", each)),
    ...finding.rules.map(ruleOf),
    ...logOf(finding.log),
    endingOf(finding),
  ];
}

/** The last of the parts, and the only one that a diagnosis changes. */
export function endingOf(finding: Finding): HTMLElement {
  const report = button("Save the report", () => save("report.md", finding.report));
  const texts = [
    sentence("p", "Input"),
    element("pre", "input", finding.input),
    sentence("p", "Right output"),
    element("pre", "expected", finding.expected),
  ];
  return element(
    "section",
    "rule",
    element("div", "row", ...inputButtons(finding.input), report),
    folded("The input and its right output", ...texts),
    folded("More about this finding", listOf(finding.notes.filter((note) => !isWarning(note)))),
  );
}
