// The third tab: a board to paste or draw, and its games to watch.
import { type Cell, type Game, type Heading, headings, type PlayRequest } from "../protocol";
import { byId, element, onClick } from "./dom";
import { copy, onDrop, refuseIfTooLarge, textOf } from "./files";
import { describe, plainHarness } from "./harness";
import { label, nothing, say, sentence, type Words } from "./language";
import { linkTo, maxLinkedSize } from "./link";
import { Playback } from "./playback";
import { Table } from "./table";

/** A tile's number, or none for the start of the ball. */
interface Tool {
  tile?: number;
  sign: string;
  name: Words;
  needsTwin?: boolean;
}

const startTool: Tool = { sign: "", name: "player.start" };
const tools: Tool[] = [
  startTool,
  { tile: 0, sign: "·", name: "player.empty" },
  ...["◣", "◤", "◥", "◢", "■"].map((sign, index): Tool => ({
    tile: index + 1,
    sign,
    name: ["player.block", index + 1],
  })),
  { tile: -1, sign: "●", name: "player.black-hole" },
  ...[6, 7, 8, 9, 10].map((tile): Tool => ({
    tile,
    sign: String(tile),
    name: ["wormhole.numbered", tile],
    needsTwin: true,
  })),
];
const arrows: Record<Heading, string> = { up: "↑", down: "↓", left: "←", right: "→" };
const millisecondsAfterTyping = 300;

export class PlayerTab {
  private readonly text = byId("board-text", HTMLTextAreaElement);
  private readonly size = byId("size", HTMLInputElement);
  private readonly case = byId("case", HTMLInputElement);
  private readonly table = new Table((cell) => this.apply(cell));
  private readonly playback = new Playback((place) => this.table.putBall(place));
  private readonly headingButtons = new Map<Heading, HTMLButtonElement>();
  private readonly restore = onClick("restore", () => {
    this.text.value = this.pasted;
    this.read(0);
  });
  private pasted = "";
  private game?: Game;
  private tool = startTool;
  /** The first end of a wormhole. */
  private pending?: Cell;
  private queue = Promise.resolve();

  constructor() {
    this.addTools();
    this.addHeadings();
    let typing: number | undefined;
    this.text.addEventListener("input", () => {
      clearTimeout(typing);
      typing = window.setTimeout(() => this.read(0), millisecondsAfterTyping);
    });
    this.case.addEventListener("change", () => {
      if (this.case.reportValidity()) this.read(this.case.valueAsNumber - 1);
    });
    this.size.addEventListener("change", () => {
      if (this.size.reportValidity()) this.edit({ size: this.size.valueAsNumber });
    });
    onDrop(byId("player", HTMLElement), (file) => {
      void this.request(async () => ({
        text: (this.pasted = this.text.value = await textOf(file)),
      }));
    });
    onClick("clear", () => this.edit({ text: "1\n1\n0\n", size: this.game?.scene.size }));
    onClick(
      "best",
      () => void this.request(() => ({ text: this.game?.scene.board ?? "" }), "start"),
    );
    onClick("share", (button) => this.share(button));
  }

  /** Shows a board from elsewhere in the page, or from a link. */
  async open(request: PlayRequest, plays: boolean): Promise<Game | undefined> {
    await this.request(() => {
      this.replaceText(request.text);
      return request;
    }, "board");
    if (plays) this.playback.start();
    return this.game;
  }

  private addTools(): void {
    const buttons = tools.map((tool) => {
      const button = tool.sign
        ? label(element("button", "", tool.sign), tool.name)
        : sentence("button", tool.name);
      button.ariaPressed = String(tool === this.tool);
      button.addEventListener("click", () => {
        this.tool = tool;
        this.setPending();
        for (const each of buttons) each.ariaPressed = String(each === button);
      });
      return button;
    });
    byId("tools", HTMLElement).append(...buttons);
  }

  private addHeadings(): void {
    for (const heading of headings) {
      const button = label(element("button", "", arrows[heading]), [
        "player.heading",
        [`heading.${heading}`],
      ]);
      button.addEventListener("click", () => {
        if (this.game?.scene.start) this.startAt(this.game.scene.start, heading);
      });
      this.headingButtons.set(heading, button);
    }
    byId("headings", HTMLElement).prepend(...this.headingButtons.values());
  }

  private apply(cell: Cell): void {
    const { tool, pending, game } = this;
    const isHere = (other?: Cell | null): boolean =>
      other?.row === cell.row && other.column === cell.column;
    if (tool.tile !== undefined) {
      if (tool.needsTwin && !pending) this.setPending(cell);
      else if (isHere(pending)) this.setPending();
      else this.edit({ tile: tool.tile, cells: pending ? [pending, cell] : [cell] });
    } else if (game?.tiles[cell.row * game.scene.size + cell.column] === 0) {
      // Another click on the start turns it.
      const index =
        headings.indexOf(game.scene.start?.heading ?? "up") + (isHere(game.scene.start) ? 1 : 0);
      this.startAt(cell, headings[index] ?? "up");
    }
  }

  private setPending(cell?: Cell): void {
    this.table.markPending((this.pending = cell));
    say(byId("twin", HTMLElement), cell ? "player.twin" : nothing);
  }

  private startAt({ row, column }: Cell, heading: Heading): void {
    void this.request(
      () => ({ text: this.game?.scene.board ?? "", start: { row, column, heading } }),
      "start",
    );
  }

  private edit(change: Partial<PlayRequest>): void {
    this.setPending();
    const start = this.game?.isChosenStart ? this.game.scene.start : null;
    void this.request(() => ({ text: this.game?.scene.board ?? "", start, ...change }), "board");
  }

  /** A board takes the place of the visitor's text, which may have had many. */
  private replaceText(text: string): void {
    this.text.value = text;
    this.restore.hidden = this.pasted === "" || this.pasted === text;
  }

  private read(index: number): void {
    this.pasted = this.text.value;
    this.restore.hidden = true;
    void this.request(() => ({ text: this.text.value.toWellFormed(), case: index }));
  }

  /**
   * Each request is made once the one before has its reply, so that quick clicks build on each
   * other. `changed` says what the visitor changed, and so what must follow suit.
   */
  private request(
    make: () => PlayRequest | Promise<PlayRequest>,
    changed: "text" | "board" | "start" = "text",
  ): Promise<void> {
    const refusal = byId("board-refusal", HTMLElement);
    const ask = async (): Promise<void> => {
      const request = await make();
      refuseIfTooLarge(request.text.length);
      const game = await plainHarness.ask("play", request);
      say(refusal, nothing);
      if (changed === "board") this.replaceText(game.scene.board);
      if (changed !== "start") {
        byId("case-choice", HTMLElement).hidden = game.cases === 1;
        this.case.max = String(game.cases);
        this.case.valueAsNumber = (request.case ?? 0) + 1;
      }
      this.show(game);
    };
    return (this.queue = this.queue
      .then(ask)
      .catch((error: unknown) => void say(refusal, describe(error))));
  }

  private show(game: Game): void {
    this.game = game;
    this.table.show(game);
    this.table.markPending(this.pending);
    this.playback.show(game);
    this.size.valueAsNumber = game.scene.size;
    say(byId("answer", HTMLElement), ["player.answer", game.answer]);
    say(byId("link", HTMLElement), nothing);
    byId("best", HTMLButtonElement).ariaPressed = String(!game.isChosenStart);
    for (const [heading, button] of this.headingButtons)
      button.ariaPressed = String(heading === game.scene.start?.heading);
    byId("game-notes", HTMLElement).replaceChildren(
      ...[game.scene.caption, ...game.notes].map((each) => sentence("p", each)),
    );
  }

  private async share(button: HTMLButtonElement): Promise<void> {
    const shown = byId("link", HTMLElement);
    if (!this.game || this.game.scene.size > maxLinkedSize) {
      say(shown, ["player.long-link", maxLinkedSize]);
      return;
    }
    delete shown.dataset.say;
    shown.textContent = linkTo(this.game);
    byId("local-link", HTMLElement).hidden = location.protocol !== "file:";
    await copy(shown.textContent, button);
  }
}
