// A small board in the part of a link that is never sent to a server. The board comes last, so that
// a link which is cut off anywhere cannot pass for a whole one: #n=N&start=...&board=ROW.ROW...
import { type Game, headings, type PlayRequest } from "../protocol";
import { Refusal } from "./harness";

/** Messengers cut off links of more than some thousand letters. */
export const maxLinkedSize = 30;

/** For the tiles from -1 to 10. */
const letters = "x0123456789a";

export function linkTo({ tiles, scene: { size, start }, isChosenStart }: Game): string {
  const cells = tiles.map((tile) => letters[tile + 1]).join("");
  const rows = cells.match(new RegExp(`.{${size}}`, "g")) ?? [];
  const game = start && isChosenStart ? `&start=${start.row}.${start.column}.${start.heading}` : "";
  return new URL(`#n=${size}${game}&board=${rows.join(".")}`, location.href).href;
}

export function requestIn(hash: string): PlayRequest | Refusal {
  const parts = new URLSearchParams(hash.slice(1));
  const rows = parts.get("board")?.split(".") ?? [];
  const size = Number(parts.get("n") ?? rows.length);
  const [, row, column, name] =
    /^(\d{1,3})\.(\d{1,3})\.(\w+)$/.exec(parts.get("start") ?? "") ?? [];
  const heading = headings.find((each) => each === name);
  const isWhole =
    rows.length === Math.max(size, 1) &&
    rows.every((each) => each.length === size && /^[x\da]+$/.test(each)) &&
    [...parts.keys()].every((key) => ["n", "board", heading && "start"].includes(key));
  if (!isWhole) return new Refusal("player.cut-link");
  const numbers = rows.join("\n").replace(/./g, (letter) => `${letters.indexOf(letter) - 1} `);
  return {
    text: `1\n${size}\n${numbers}\n`,
    start: heading ? { row: Number(row), column: Number(column), heading } : null,
  };
}
