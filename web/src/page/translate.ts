// Puts an English sentence into Korean by the table of messages. The harness speaks only English,
// so its sentences are matched against the table's patterns, and their parts translated in turn.
import { messages } from "./messages";

/** Literal text, or a slot: {#a} holds a number, {$a} any text, and {a} another message. */
type Piece = RegExp | { sign: string; name: string };

const slot = /\{([#$]?)(\w+)\}/g;
const numbers = /^-?\d[\d,.]*$/;

function piecesOf(pattern: string): Piece[] {
  return pattern.split(/(\{[#$]?\w+\})/).flatMap((part): Piece[] => {
    const [, sign = "", name] = /^\{([#$]?)(\w+)\}$/.exec(part) ?? [];
    if (name !== undefined) return [{ sign, name }];
    const escaped = part.replace(/[.*+?^$()|[\]\\{}]/g, "\\$&").replaceAll("\\(s\\)", "s?");
    return part ? [new RegExp(escaped, "y")] : [];
  });
}

const patterns = Object.entries(messages).map(([english, korean]) => ({
  pieces: piecesOf(english),
  korean,
}));

type Slots = Record<string, string>;

class Translation {
  private readonly known = new Map<string, string | undefined>();

  of(text: string): string | undefined {
    if (!this.known.has(text)) {
      this.known.set(text, undefined);
      for (const { pieces, korean } of patterns) {
        const slots = this.match(pieces, text, 0);
        if (!slots) continue;
        this.known.set(
          text,
          korean.replace(slot, (_slot, _sign, name: string) => slots[name] ?? ""),
        );
        break;
      }
    }
    return this.known.get(text);
  }

  private match([piece, ...rest]: Piece[], text: string, from: number): Slots | undefined {
    if (piece === undefined) return from === text.length ? {} : undefined;
    if (piece instanceof RegExp) {
      piece.lastIndex = from;
      return piece.test(text) ? this.match(rest, text, piece.lastIndex) : undefined;
    }
    for (let end = rest.length === 0 ? text.length : from + 1; end <= text.length; ++end) {
      const part = text.slice(from, end);
      if (!part || (piece.sign === "#" && !numbers.test(part))) continue;
      const others = this.match(rest, text, end);
      const value = others && (piece.sign ? part : this.of(part));
      if (value !== undefined) return { ...others, [piece.name]: value };
    }
    return undefined;
  }
}

/** Nothing if the table has no pattern for it. */
export function inKorean(english: string): string | undefined {
  return new Translation().of(english);
}
