// The player's board: the harness's picture, with a ball and a cursor on it.
import type { Cell, Game } from "../protocol";
import { byId, onClick } from "./dom";
import { say } from "./language";
import { pictureOf } from "./picture";

const moves: Record<string, Cell | undefined> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

/** In pixels of the picture, so that it can be seen on a large board. */
const minBallRadius = 10;
/** No closer than this many cells across. */
const minCellsInView = 6;

function shape<Tag extends "circle" | "rect">(
  tag: Tag,
  className: string,
): SVGElementTagNameMap[Tag] {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  made.classList.add(className);
  return made;
}

export class Table {
  private readonly frame = byId("table", HTMLElement);
  private readonly ball = shape("circle", "ball");
  private readonly cursorMark = shape("rect", "cursor");
  private readonly pendingMark = shape("rect", "pending");
  private cursor: Cell = { row: 0, column: 0 };
  private game?: Game;
  private picture?: SVGSVGElement;
  private corner = { x: 0, y: 0 };
  private cellWidth = 1;
  private zoom = 1;
  /** What the visitor looked at last. */
  private focus: Element = this.ball;
  private readonly closer = onClick("zoom-in", () => this.setZoom(2 * this.zoom));
  private readonly farther = onClick("zoom-out", () => this.setZoom(this.zoom / 2));

  constructor(onChoice: (cell: Cell) => unknown) {
    this.frame.addEventListener("click", ({ clientX, clientY, target }) => {
      // That is its scroll bar.
      if (target === this.frame) return;
      this.focus = this.cursorMark;
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
        this.picture?.getScreenCTM()?.inverse(),
      );
      const cell = {
        row: Math.floor((y - this.corner.y) / this.cellWidth),
        column: Math.floor((x - this.corner.x) / this.cellWidth),
      };
      if (this.moveCursor(cell)) onChoice(cell);
    });
    this.frame.addEventListener("keydown", (event) => {
      const move = moves[event.key];
      if (move)
        this.moveCursor({
          row: this.cursor.row + move.row,
          column: this.cursor.column + move.column,
        });
      else if (event.key === "Enter" || event.key === " ") onChoice(this.cursor);
      else return;
      event.preventDefault();
      this.reveal(this.cursorMark);
    });
  }

  show(game: Game): void {
    if (game.scene.size !== this.game?.scene.size) this.zoom = 1;
    this.game = game;
    this.picture = pictureOf(game.scene);
    // The walls are drawn from the top left corner to the top right.
    const walls = this.picture.querySelector<SVGPolylineElement>(".walls polyline")?.points;
    if (walls) {
      this.corner = walls.getItem(0);
      this.cellWidth = (walls.getItem(1).x - this.corner.x) / game.scene.size;
    }
    this.ball.setAttribute("r", String(Math.max(minBallRadius, 0.16 * this.cellWidth)));
    this.picture.append(this.cursorMark, ...(game.scene.start ? [this.ball] : []));
    this.frame.replaceChildren(this.picture);
    if (!this.moveCursor(this.cursor)) this.moveCursor({ row: 0, column: 0 });
    this.setZoom(this.zoom);
  }

  /** Marks the first end of a wormhole until it has a twin. */
  markPending(cell?: Cell): void {
    this.pendingMark.remove();
    if (cell) this.picture?.append(this.around(cell, this.pendingMark));
  }

  /** Its place may lie between two cells. */
  putBall({ row, column }: Cell, rolls: boolean): void {
    this.ball.setAttribute("cx", String(this.corner.x + (column + 0.5) * this.cellWidth));
    this.ball.setAttribute("cy", String(this.corner.y + (row + 0.5) * this.cellWidth));
    if (rolls) this.reveal(this.ball);
  }

  private setZoom(zoom: number): void {
    this.frame.style.setProperty("--zoom", String(zoom));
    this.closer.disabled = (this.game?.scene.size ?? 0) < 2 * zoom * minCellsInView;
    this.farther.disabled = zoom === 1;
    if (zoom !== this.zoom) this.reveal(this.focus);
    this.zoom = zoom;
  }

  /** Scrolls the board alone, so that the page stays where it is. */
  private reveal(mark: Element): void {
    const { frame } = this;
    const view = frame.getBoundingClientRect();
    const { x, y, width } = (this.focus = mark).getBoundingClientRect();
    const half = frame.clientWidth / 2;
    const [right, down] = [x + width / 2 - view.x - half, y + width / 2 - view.y - half];
    if (Math.max(Math.abs(right), Math.abs(down)) > half - width) frame.scrollBy(right, down);
  }

  /** False if the cell is off the board. */
  private moveCursor(cell: Cell): boolean {
    const size = this.game?.scene.size ?? 0;
    if (Math.min(cell.row, cell.column) < 0 || Math.max(cell.row, cell.column) >= size)
      return false;
    this.cursor = cell;
    this.around(cell, this.cursorMark);
    say(byId("cursor", HTMLElement), [
      "player.cursor",
      cell.row,
      cell.column,
      this.game?.tiles[cell.row * size + cell.column] ?? 0,
    ]);
    return true;
  }

  private around({ row, column }: Cell, mark: SVGRectElement): SVGRectElement {
    const { corner, cellWidth } = this;
    const box = {
      x: corner.x + column * cellWidth,
      y: corner.y + row * cellWidth,
      width: cellWidth,
      height: cellWidth,
    };
    for (const [name, value] of Object.entries(box)) mark.setAttribute(name, String(value));
    return mark;
  }
}
