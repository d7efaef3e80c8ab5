// A small board in the part of a link that is never sent to a server: #board=ROW.ROW...&start=...
import { type Game, headings, type PlayRequest } from "../protocol";

/** Messengers cut off links of more than some thousand letters. */
export const maxLinkedSize = 30;

/** For the tiles from -1 to 10. */
const letters = "x0123456789a";

export function linkTo({ tiles, scene: { size, start }, isChosenStart }: Game): string {
  const rows = Array.from({ length: size }, (_, row) =>
    tiles
      .slice(row * size, (row + 1) * size)
      .map((tile) => letters[tile + 1])
      .join(""),
  );
  const link = new URL(location.href);
  link.hash = `board=${rows.join(".")}${start && isChosenStart ? `&start=${start.row}.${start.column}.${start.heading}` : ""}`;
  return link.href;
}

/** Whatever is wrong with the board is left for the harness's reader to name. */
export function requestIn(hash: string): PlayRequest | undefined {
  const parts = new URLSearchParams(hash.slice(1));
  const rows = parts.get("board")?.split(".");
  if (!rows) return undefined;
  const numbersOf = (row: string): string =>
    row.replace(
      /./g,
      (letter) => `${letters.includes(letter) ? letters.indexOf(letter) - 1 : "?"} `,
    );
  const [, row, column, name] =
    /^(\d{1,3})\.(\d{1,3})\.(\w+)$/.exec(parts.get("start") ?? "") ?? [];
  const heading = headings.find((each) => each === name);
  return {
    text: `1\n${rows.length}\n${rows.map(numbersOf).join("\n")}\n`,
    start: heading ? { row: Number(row), column: Number(column), heading } : null,
  };
}
