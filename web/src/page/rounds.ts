// The second tab: the visitor runs the solution, and the page judges what it printed.
import type { Assessment, Round } from "../protocol";
import { byId, element, onClick } from "./dom";
import { copy, onDrop, refuseIfTooLarge, save, textOf } from "./files";
import { describe, plainHarness } from "./harness";
import { nothing, say, sentence, type Words } from "./language";
import { partsOf, verdictOf } from "./result";

export class RoundsTab {
  private readonly input = byId("round-input", HTMLTextAreaElement);
  private readonly output = byId("round-output", HTMLTextAreaElement);
  private readonly result = byId("round-result", HTMLElement);
  private readonly check = onClick("round-check", () => this.attempt(() => this.judge()));
  private number = 0;

  constructor() {
    onClick("round-copy", (button) => copy(this.input.value, button));
    onClick("round-save", () => save("input.txt", this.input.value));
    onClick("round-restart", () => this.attempt(() => this.restart()));
    onDrop(byId("rounds", HTMLElement), (file) =>
      this.attempt(async () => {
        this.output.value = await textOf(file);
      }),
    );
    void this.attempt(() => this.restart());
  }

  private async attempt(action: () => Promise<void>): Promise<void> {
    const refusal = say(byId("round-refusal", HTMLElement), nothing);
    this.check.disabled = true;
    await action().catch((error: unknown) => say(refusal, describe(error)));
    this.check.disabled = false;
  }

  private async restart(): Promise<void> {
    this.number = 0;
    this.begin(await plainHarness.ask("round", {}));
    this.result.replaceChildren(sentence("p", "rounds.about", "hint"));
  }

  private async judge(): Promise<void> {
    refuseIfTooLarge(this.output.value.length);
    const round = await plainHarness.ask("round", { output: this.output.value.toWellFormed() });
    if (round.assessment) this.show(round.assessment, round.input !== null);
    this.begin(round);
  }

  private begin({ input }: Round): void {
    say(
      byId("round-number", HTMLElement),
      input === null ? "rounds.over" : ["rounds.number", ++this.number],
    );
    byId("round-form", HTMLElement).hidden = this.check.hidden = input === null;
    this.input.value = input ?? "";
    this.output.value = "";
  }

  private show({ cases, stoppedAt, finding, remarks }: Assessment, hasMore: boolean): void {
    const failing = cases.flatMap(({ answer, given }, index): Words[] => {
      if (index === stoppedAt) return [["rounds.stops", index + 1]];
      return given === null || given === answer ? [] : [["rounds.wrong", index + 1, given, answer]];
    });
    const right = cases.filter(({ answer, given }) => given === answer).length;
    const tally: Words = ["rounds.tally", this.number, right, cases.length];
    const lead = [
      element("ul", "cases", ...failing.map((each) => sentence("li", each))),
      ...remarks.map((each) => sentence("p", each)),
    ];
    if (finding) {
      const next = hasMore ? [sentence("p", "rounds.narrow", "hint")] : [];
      this.result.replaceChildren(...partsOf(finding, sentence("p", tally), ...lead, ...next));
    } else {
      const next = hasMore ? "rounds.larger" : "rounds.passed";
      this.result.replaceChildren(
        verdictOf(right === cases.length ? "passed" : "undecided", tally),
        ...lead,
        sentence("p", next),
      );
    }
    this.result.focus();
  }
}
