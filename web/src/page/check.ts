// The first tab: a solution in, a verdict out.
import type { CheckRequest, Outcome } from "../protocol";
import { Checking, Stuck } from "./checking";
import { byId, element, onClick } from "./dom";
import { Editor } from "./editor";
import example from "./example.cpp";
import { onDrop, refuseIfTooLarge, textOf } from "./files";
import { describe, Refusal, Stopped } from "./harness";
import { button, inWords, say, sentence, type Words } from "./language";
import { folded, inputButtons, listOf, logOf, partsOf, verdictOf, worstCaseOf } from "./result";
import { type Choice, isSourceName, languageOf, lineOfError, needsGcc } from "./source";
import { recalled, remember } from "./storage";
import { showTab } from "./tabs";

/** Python is three times slower here, and so gets as far as on the command line. */
const usualSeconds = { c: 20, cpp: 20, python: 120 };

const commentedExample = (): string => `// ${inWords("check.example-comment")}\n${example}`;

export class CheckTab {
  private readonly kept = recalled("code");
  private readonly editor = new Editor(byId("editor", HTMLElement), this.kept?.text ?? "", {
    onNewText: () => queueMicrotask(() => this.adopt()),
    onEdit: () => this.followText(),
    onRun: () => void this.check(),
  });
  private readonly language = byId("language", HTMLSelectElement);
  private readonly result = byId("check-result", HTMLElement);
  private readonly run = onClick("run", () => this.check());
  private readonly stop = onClick("stop", () => this.checking?.stop());
  private readonly example = onClick("example", () => this.checkExample());
  /** Of the file that the editor holds, and of one that is being put into it. */
  private name: string | null = null;
  private comingName: string | null = null;
  /** By the visitor, for this text. */
  private isLanguageChosen = false;
  private checking?: Checking;
  /** What the result is about. */
  private checkedText?: string;

  constructor() {
    const file = byId("file", HTMLInputElement);
    onClick("open", () => file.click());
    file.addEventListener("change", () => {
      if (file.files?.[0]) void this.open(file.files[0]);
      // The same file can then be opened again, once it is mended.
      file.value = "";
    });
    onDrop(byId("check", HTMLElement), (dropped) => this.open(dropped));
    this.language.addEventListener("change", () => {
      this.isLanguageChosen = true;
      this.setSource(null, this.language.value as Choice);
    });
    onClick("language-switch", () => this.translateExample());
    this.setSource(this.kept?.name ?? null, this.kept?.language ?? "cpp");
    this.followText();
  }

  /** Fills the place of the result until there is one. */
  welcome(...parts: Node[]): void {
    if (!this.result.hasChildNodes() && !this.checking) this.result.append(...parts);
  }

  private async open(file: File): Promise<void> {
    try {
      this.put(await textOf(file), isSourceName(file.name) ? file.name : null);
    } catch (error) {
      this.result.replaceChildren(verdictOf("refused", describe(error)));
    }
  }

  private put(text: string, name: string | null): void {
    this.comingName = name;
    this.editor.text = text;
  }

  /** The editor has a new text. */
  private adopt(): void {
    this.checking?.stop();
    const name = this.comingName;
    this.comingName = null;
    this.isLanguageChosen = false;
    this.setSource(name, languageOf(this.editor.text, name));
    this.editor.mark();
  }

  private followText(): void {
    const { text } = this.editor;
    byId("outdated", HTMLElement).hidden = text === (this.checkedText ?? text);
    // It would take the place of the visitor's own code.
    this.example.hidden = text.trim() !== "" && !text.endsWith(example);
    const seen = this.isLanguageChosen ? undefined : languageOf(text, null);
    if (seen && (seen === "python") !== (this.language.value === "python"))
      this.setSource(null, seen);
    else this.keep();
  }

  private setSource(name: string | null, language?: Choice | "java"): void {
    byId("file-name", HTMLElement).textContent = this.name = name;
    if (language && language !== "java") {
      this.editor.language = this.language.value = language;
      byId("seconds", HTMLInputElement).placeholder = String(usualSeconds[language]);
    }
    this.keep();
  }

  private keep(): void {
    const language = this.language.value as Choice;
    remember("code", { text: this.editor.text, name: this.name, language });
  }

  private translateExample(): void {
    const { text } = this.editor;
    if (text.replace(/^.*\n/, "") !== example) return;
    if (text === this.checkedText) this.checkedText = commentedExample();
    this.editor.firstLine = commentedExample().replace(/\n.*/s, "");
  }

  private async checkExample(): Promise<void> {
    this.put(commentedExample(), "example.cpp");
    // The editor tells of the new text first.
    await Promise.resolve();
    await this.check();
  }

  private request(): CheckRequest {
    const { text } = this.editor;
    const [seed, seconds] = [byId("seed", HTMLInputElement), byId("seconds", HTMLInputElement)];
    if (!text.trim()) throw new Refusal("check.no-text");
    refuseIfTooLarge(text.length, this.name);
    if (!seconds.validity.valid) throw new Refusal(["check.bad-seconds", seconds.min, seconds.max]);
    if (!seed.validity.valid) throw new Refusal(["check.bad-seed", seed.min, seed.max]);
    const language = this.language.value as Choice;
    return {
      language: language === "python" ? "python" : "native",
      name: this.name ?? (language === "c" ? "solution.c" : null),
      text: text.replace(/^\uFEFF/, "").toWellFormed(),
      seed: seed.value ? seed.valueAsNumber : Math.floor(Math.random() * Number(seed.max)),
      seconds: seconds.value ? seconds.valueAsNumber : usualSeconds[language],
    };
  }

  private async check(): Promise<void> {
    if (this.checking) return;
    this.checkedText = this.editor.text;
    this.followText();
    this.editor.noteCheck();
    this.result.replaceChildren();
    if (languageOf(this.editor.text, this.name) === "java") {
      const go = button("check.by-output", () => showTab("rounds"));
      this.show(verdictOf("undecided", "check.no-java"), element("div", "row", go));
      return;
    }
    try {
      const request = this.request();
      this.checking = new Checking(request, showActivity);
      this.setBusy(true);
      this.showOutcome(await this.checking.run(), request.seed);
    } catch (error) {
      this.showError(error);
    } finally {
      this.checking = undefined;
      this.setBusy(false);
    }
  }

  private setBusy(isBusy: boolean): void {
    const hadFocus = [this.run, this.stop, this.example].some(
      (each) => each === document.activeElement,
    );
    this.run.hidden = this.example.disabled = isBusy;
    this.stop.hidden = byId("progress", HTMLElement).hidden = !isBusy;
    if (hadFocus) (isBusy ? this.stop : this.run).focus();
  }

  private show(...parts: Node[]): void {
    this.result.replaceChildren(...parts);
    // A screen reader then reads it, and a narrow screen scrolls to it; but typing goes on.
    if (!this.editor.hasFocus) this.result.focus({ preventScroll: true });
    this.result.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  private showOutcome(outcome: Outcome, seed: number): void {
    if (outcome.status === "failed") {
      outcome.finding.notes.push(["check.used-seed", seed]);
      const [, first, last = first] = /:(\d+)(?:-(\d+))?$/.exec(outcome.finding.site) ?? [];
      this.show(
        ...partsOf(outcome.finding, ...(first ? this.pointAt(Number(first), Number(last)) : [])),
      );
      return;
    }
    const { slowest, mostMemory } = outcome;
    const limits = byId("limits", HTMLElement).lastElementChild?.cloneNode(true) ?? "";
    this.show(
      verdictOf(outcome.status, outcome.headline),
      ...outcome.remarks.map((remark) => sentence("p", remark)),
      outcome.status === "passed"
        ? element("section", "rule", sentence("h3", "check.limits"), limits)
        : this.otherWay(),
      ...(slowest === null ? [] : [worstCaseOf("check.worst-case", "check.slowest", slowest)]),
      ...(mostMemory === null
        ? []
        : [worstCaseOf("check.worst-memory", mostMemory.remark, mostMemory.input)]),
      folded("check.tried", listOf([...outcome.notes, ["check.used-seed", seed]])),
    );
  }

  private showError(error: unknown): void {
    const input = this.checking?.failingInput;
    if (error instanceof Stopped && input !== undefined) {
      const actions = element("div", "row", ...inputButtons(input));
      this.show(
        verdictOf("failed", "check.stopped-early"),
        actions,
        element("pre", "input", input),
      );
    } else if (error instanceof Stuck) {
      this.show(verdictOf("undecided", "check.stuck"), this.otherWay());
    } else if (error instanceof Stopped) {
      this.show(verdictOf("undecided", "check.stopped"));
    } else if (error instanceof Refusal) {
      const line = lineOfError(error.log);
      const help = error.log
        ? [...(line ? this.pointAt(line, line) : []), ...logOf(error.log), this.otherWay()]
        : [];
      const verdict = needsGcc(error.log)
        ? verdictOf("undecided", "check.needs-gcc")
        : verdictOf("refused", error.words);
      this.show(verdict, ...help);
    } else {
      this.show(verdictOf("undecided", describe(error)), this.otherWay());
    }
  }

  private pointAt(first: number, last: number): Node[] {
    this.editor.mark(first, last);
    const name: Words = [first === last ? "check.go-to-line" : "check.go-to-lines", first, last];
    return [
      element(
        "div",
        "row",
        button(name, () => this.editor.goTo(first)),
      ),
    ];
  }

  private otherWay(): HTMLElement {
    const go = button("check.by-output", () => showTab("rounds"), "quiet");
    return element("p", "hint", sentence("span", "check.own-ide"), go);
  }
}

function showActivity(activity: Words, share?: number): void {
  const bar = byId("bar", HTMLProgressElement);
  say(byId("activity", HTMLElement), activity);
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}
