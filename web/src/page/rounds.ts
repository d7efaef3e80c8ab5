// The second tab: the visitor runs the solution, and the page judges what it printed.
import type { Assessment, Paste, Round } from "../protocol";
import { byId, element, onClick } from "./dom";
import { copy, onDrop, refuseIfTooLarge, save, textOf } from "./files";
import { describe, plainHarness } from "./harness";
import { inWords, nothing, say, sentence, type Words } from "./language";
import { partsOf, verdictOf } from "./result";
import { recalled, remember } from "./storage";

export class RoundsTab {
  private readonly input = byId("round-input", HTMLTextAreaElement);
  private readonly output = byId("round-output", HTMLTextAreaElement);
  private readonly result = byId("round-result", HTMLElement);
  private readonly check = onClick("round-check", () => this.attempt(() => this.judge(false)));
  private readonly whole = onClick("round-whole", () => this.attempt(() => this.judge(true)));
  private readonly again = onClick("round-again", () =>
    this.attempt(() => this.replay(this.pastes.slice(0, -1), this.pastes.at(-1)?.output)),
  );
  private pastes: Paste[] = [];
  private isBusy = false;

  constructor() {
    onClick("round-copy", (button) => copy(this.input.value, button));
    onClick("round-save", () => save("input.txt", this.input.value));
    onClick("round-restart", () => {
      if (this.pastes.length === 0 || confirm(inWords("rounds.forget")))
        void this.attempt(() => this.replay([]));
    });
    this.output.addEventListener("input", () => this.setOutput(this.output.value));
    onDrop(byId("rounds", HTMLElement), (file) =>
      this.attempt(async () => this.setOutput(await textOf(file))),
    );
    void this.attempt(() => this.replay(recalled("pastes") ?? [], recalled("output") ?? ""));
  }

  private setOutput(text: string): void {
    if (this.output.value !== text) this.output.value = text;
    this.whole.hidden = true;
    say(byId("round-refusal", HTMLElement), nothing);
    remember("output", text);
  }

  private async attempt(action: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.check.disabled = this.isBusy = true;
    const refusal = await action().then(() => nothing, describe);
    say(byId("round-refusal", HTMLElement), refusal);
    this.whole.hidden = refusal[0] !== "paste.short";
    this.check.disabled = this.isBusy = false;
  }

  /** Starts over, and takes these pastes again. Another release may ask about other boards. */
  private async replay(pastes: Paste[], output = ""): Promise<void> {
    this.pastes = [];
    this.setOutput(output);
    this.begin(await plainHarness.ask("round", {}));
    this.result.replaceChildren(sentence("p", "rounds.about", "hint"));
    for (const paste of pastes) if (paste.input === this.input.value) await this.take(paste);
    remember("pastes", this.pastes);
  }

  private async judge(isWhole: boolean): Promise<void> {
    refuseIfTooLarge(this.output.value.length);
    await this.take({ input: this.input.value, output: this.output.value.toWellFormed(), isWhole });
    remember("pastes", this.pastes);
    this.setOutput("");
    this.result.focus();
  }

  private async take(paste: Paste): Promise<void> {
    const round = await plainHarness.ask("round", paste);
    this.pastes.push(paste);
    if (round.assessment) this.show(round.assessment, round.input !== null);
    this.begin(round);
  }

  private begin({ input }: Round): void {
    const done = this.pastes.length;
    const title: Words = input === null ? "rounds.over" : ["rounds.number", done + 1];
    say(byId("round-number", HTMLElement), title);
    say(this.again, ["rounds.again", done]).hidden = done === 0;
    byId("round-form", HTMLElement).hidden = this.check.hidden = input === null;
    this.input.value = input ?? "";
  }

  private show({ cases, stoppedAt, finding, remarks }: Assessment, hasMore: boolean): void {
    const failing = cases.flatMap(({ answer, given }, index): Words[] => {
      if (index === stoppedAt) return [["rounds.stops", index + 1]];
      return given === null || given === answer ? [] : [["rounds.wrong", index + 1, given, answer]];
    });
    const right = cases.filter(({ answer, given }) => given === answer).length;
    const tally: Words = ["rounds.tally", this.pastes.length, right, cases.length];
    const lead = [
      element("ul", "cases", ...failing.map((each) => sentence("li", each))),
      ...remarks.map((each) => sentence("p", each)),
    ];
    if (finding) {
      const more = right === cases.length && this.pastes.length === 1 ? "larger" : "narrow";
      const next = hasMore ? [sentence("p", `rounds.${more}`, "hint")] : [];
      this.result.replaceChildren(...partsOf(finding, sentence("p", tally), ...lead, ...next));
    } else {
      const next = hasMore ? "rounds.larger" : "rounds.passed";
      this.result.replaceChildren(
        verdictOf(right === cases.length && !hasMore ? "passed" : "undecided", tally),
        ...lead,
        sentence("p", next),
      );
    }
  }
}
