// The third tab: a board to paste or draw, and its games to watch.
import {
  type Cell,
  type Game,
  type Heading,
  headings,
  type PlayRequest,
  type Start,
} from "../protocol";
import { byId, element, onChange, onClick } from "./dom";
import { copy, onDrop, refuseIfTooLarge, textOf } from "./files";
import { describe, plainHarness, Refusal } from "./harness";
import { History } from "./history";
import { label, nothing, say, sentence, type Words } from "./language";
import { linkTo, maxLinkedSize } from "./link";
import { Playback } from "./playback";
import { Table } from "./table";
import { addTools, startTool } from "./tools";

const arrows: Record<Heading, string> = { up: "↑", down: "↓", left: "←", right: "→" };
const millisecondsAfterTyping = 300;

export async function gameOf(request: PlayRequest): Promise<Game> {
  refuseIfTooLarge(request.text.length);
  return plainHarness.ask("play", { ...request, text: request.text.toWellFormed() });
}

export class PlayerTab {
  private readonly text = byId("board-text", HTMLTextAreaElement);
  private readonly size = onChange("size", (size) => this.edit({ size }));
  private readonly case = onChange("case", (number) =>
    this.view(() => ({ case: number - 1, start: null })),
  );
  private readonly start = byId("start", HTMLInputElement);
  private readonly best = onClick("best", () => this.view(() => ({ start: null })));
  private readonly undo = onClick("undo", () => this.update(() => this.history.undo()));
  private readonly redo = onClick("redo", () => this.update(() => this.history.redo()));
  private readonly link = onClick("share", (button) => this.share(button));
  private readonly table = new Table((cell) => this.apply(cell));
  private readonly playback = new Playback((place, rolls) => this.table.putBall(place, rolls));
  private readonly headingButtons = headings.map((heading) => {
    const button = element("button", "", arrows[heading]);
    button.addEventListener("click", () => this.startAt({ heading }));
    return label(button, ["player.heading", [`heading.${heading}`]]);
  });
  private readonly history: History;
  /** None while the text is refused. */
  private game?: Game;
  private tool = startTool;
  /** The first end of a wormhole. */
  private pending?: Cell;
  private queue = Promise.resolve();

  constructor(firstBoard: string) {
    this.history = new History({ text: firstBoard });
    addTools((tool) => {
      this.tool = tool;
      this.setPending();
    });
    this.best.before(...this.headingButtons);
    this.followTyping();
    this.start.addEventListener("change", () => {
      const [row, column] = this.start.value.match(/\d+/g)?.map(Number) ?? [];
      if (this.start.reportValidity()) this.startAt({ row, column });
    });
    const tab = byId("player", HTMLElement);
    onDrop(tab, (file) => this.update(async () => this.history.add({ text: await textOf(file) })));
    tab.addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey, target }) => {
      if ((ctrlKey || metaKey) && key.toLowerCase() === "z" && target !== this.text)
        (shiftKey ? this.redo : this.undo).click();
    });
    onClick("clear", () =>
      this.edit({ text: "1\n1\n0\n", start: null, size: this.game?.scene.size ?? 5 }),
    );
    void this.update(() => undefined);
  }

  /** Shows a board from elsewhere in the page, or from a link. */
  async open(request: PlayRequest | Refusal, plays = false): Promise<void> {
    await this.update(() => {
      this.history.add(request instanceof Refusal ? { text: "" } : request);
      if (request instanceof Refusal) throw request;
    });
    if (plays) this.playback.start();
  }

  private followTyping(): void {
    let typing: number | undefined;
    this.text.addEventListener("input", () => {
      const board = { text: this.text.value, case: this.history.now.case };
      this.history[typing === undefined ? "add" : "amend"](board);
      clearTimeout(typing);
      typing = window.setTimeout(
        () => void this.update(() => (typing = undefined)),
        millisecondsAfterTyping,
      );
    });
  }

  private apply(cell: Cell): void {
    const { tool, pending } = this;
    const start = this.game?.scene.start;
    const isHere = (other?: Cell | null): boolean =>
      other?.row === cell.row && other.column === cell.column;
    if (tool.tile === undefined) {
      // Another click on the start turns it.
      const index = headings.indexOf(start?.heading ?? "up") + (isHere(start) ? 1 : 0);
      this.startAt({ ...cell, heading: headings[index] ?? "up" });
    } else if (tool.needsTwin && !pending) this.setPending(cell);
    else if (isHere(pending)) this.setPending();
    else this.edit({ tile: tool.tile, cells: pending ? [pending, cell] : [cell] });
  }

  private setPending(cell?: Cell): void {
    this.table.markPending((this.pending = cell));
    say(byId("twin", HTMLElement), cell ? "player.twin" : nothing);
  }

  private startAt(change: Partial<Start>): void {
    const first = { row: 0, column: 0, heading: "up" } as const;
    this.view(() => ({ start: { ...(this.game?.scene.start ?? first), ...change } }));
  }

  /** Another case or start of the same text. */
  private view(change: () => Partial<PlayRequest>): void {
    void this.update(async () => {
      const { now } = this.history;
      const board = { ...now, ...change() };
      const game = await gameOf(board);
      // Text may have been pasted meanwhile.
      if (now !== this.history.now) return undefined;
      this.history.amend(board);
      return game;
    });
  }

  private edit(change: Partial<PlayRequest>): void {
    void this.update(async () => {
      const game = await gameOf({ ...this.history.now, ...change });
      const { board, start } = game.scene;
      this.history.add({ text: board, start: game.isChosenStart ? start : null });
      return game;
    });
  }

  /**
   * Makes a change to the history, which may give the new game, and shows what is there then. Each
   * waits for the one before, so that quick clicks build on each other.
   */
  private update(change: () => unknown): Promise<void> {
    this.setPending();
    let refusal: Words | undefined;
    const note = (error: unknown): undefined => void (refusal ??= describe(error));
    const follow = async (changed: unknown): Promise<void> => {
      const { now } = this.history;
      if (this.text.value !== now.text) this.text.value = now.text;
      this.show((changed as Game | undefined) ?? (await gameOf(now).catch(note)));
      for (const id of ["board-refusal", "text-refusal"])
        say(byId(id, HTMLElement), refusal ?? nothing);
    };
    return (this.queue = this.queue.then(change).catch(note).then(follow));
  }

  private show(game?: Game): void {
    if (game?.scene.size !== this.game?.scene.size) this.setPending();
    this.game = game;
    this.undo.disabled = !this.history.canUndo;
    this.redo.disabled = !this.history.canRedo;
    byId("game", HTMLElement).inert = this.link.disabled = this.size.disabled = !game;
    say(byId("link", HTMLElement), nothing);
    byId("local-link", HTMLElement).hidden = true;
    say(byId("answer", HTMLElement), game ? ["player.answer", game.answer] : nothing);
    if (!game) return;
    const { size, start, caption } = game.scene;
    this.table.show(game);
    this.table.markPending(this.pending);
    this.playback.show(game);
    byId("case-choice", HTMLElement).hidden = game.cases === 1;
    this.case.max = String(game.cases);
    this.case.valueAsNumber = Math.min((this.history.now.case ?? 0) + 1, game.cases);
    this.size.valueAsNumber = size;
    this.start.value = start ? `${start.row}, ${start.column}` : "";
    this.best.ariaPressed = String(!game.isChosenStart);
    this.headingButtons.forEach((button, index) => {
      button.ariaPressed = String(headings[index] === start?.heading);
    });
    byId("game-notes", HTMLElement).replaceChildren(
      ...[caption, ...game.notes].map((each) => sentence("p", each)),
    );
  }

  private async share(button: HTMLButtonElement): Promise<void> {
    // The text may have been typed a moment ago.
    await this.update(() => undefined);
    if (!this.game) return;
    const fits = this.game.scene.size <= maxLinkedSize;
    const link = linkTo(this.game);
    say(byId("link", HTMLElement), fits ? ["text", link] : ["player.long-link", maxLinkedSize]);
    byId("local-link", HTMLElement).hidden = !fits || location.protocol !== "file:";
    if (fits) await copy(link, button);
  }
}
