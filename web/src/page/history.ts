// The player's boards, with undo and redo.
import type { PlayRequest } from "../protocol";
import { recalled, remember } from "./storage";

const maxBoards = 100;
/** A fifth of what a browser keeps for a page. */
const maxLetters = 1 << 20;

export class History {
  now: PlayRequest;
  private readonly past = recalled("boards") ?? [];
  private future: PlayRequest[] = [];

  constructor(first: PlayRequest) {
    this.now = this.past.pop() ?? first;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** A step that can be undone. */
  add(board: PlayRequest): void {
    const { past, now } = this;
    if (board.text !== now.text) past.push(now);
    if (past.length > maxBoards) past.shift();
    // The longest texts go first: they were pasted, not drawn. The last step can always be undone.
    const older = past.slice(0, -1).sort((one, other) => other.text.length - one.text.length);
    let letters = older.reduce((sum, { text }) => sum + text.length, 0);
    for (const longest of older) {
      if (letters <= maxLetters) break;
      letters -= longest.text.length;
      past.splice(past.indexOf(longest), 1);
    }
    this.future = [];
    this.amend(board);
  }

  amend(board: PlayRequest): void {
    remember("boards", [...this.past, (this.now = board)]);
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: PlayRequest[], to: PlayRequest[]): void {
    const board = from.pop();
    if (!board) return;
    to.push(this.now);
    this.amend(board);
  }
}
