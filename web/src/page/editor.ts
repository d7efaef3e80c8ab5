// The editor for a solution.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { label, sentence } from "./language";
import type { Choice } from "./source";

const blame = StateEffect.define<DecorationSet>();

/** The marks follow their lines while the visitor mends them. */
const blamedLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, change) =>
    change.effects.find((each) => each.is(blame))?.value ?? marks.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

interface Listeners {
  /** All of the text has been replaced, by a paste. */
  onNewText(): void;
  onEdit(): void;
  onRun(): void;
}

export class Editor {
  private readonly view: EditorView;
  private readonly syntax = new Compartment();

  constructor(parent: HTMLElement, listeners: Listeners) {
    const run = (): boolean => {
      listeners.onRun();
      return true;
    };
    this.view = new EditorView({
      parent,
      extensions: [
        lineNumbers(),
        history(),
        // Tab is left to the browser, so that a keyboard can leave the editor.
        keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
        syntaxHighlighting(classHighlighter),
        this.syntax.of(cpp()),
        blamedLines,
        placeholder(() => sentence("span", "check.placeholder")),
        EditorView.updateListener.of(({ changes, startState, docChanged }) => {
          let kept = 0;
          changes.iterGaps(
            (from, _to, length) => (kept += startState.sliceDoc(from, from + length).trim().length),
          );
          if (docChanged) listeners.onEdit();
          if (docChanged && kept === 0) listeners.onNewText();
        }),
      ],
    });
    label(this.view.contentDOM, "check.editor");
  }

  get hasFocus(): boolean {
    return this.view.hasFocus;
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  set text(text: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
  }

  set language(language: Choice) {
    this.view.dispatch({
      effects: this.syntax.reconfigure(language === "python" ? python() : cpp()),
    });
  }

  /** Marks the lines and scrolls to them. With none, it clears the marks. */
  mark(first = 1, last = 0): void {
    const { doc } = this.view.state;
    const marks = [];
    for (let line = first; line <= Math.min(last, doc.lines); ++line)
      marks.push(Decoration.line({ class: "blamed" }).range(doc.line(line).from));
    const scroll = marks[0] ? [EditorView.scrollIntoView(marks[0].from, { y: "center" })] : [];
    this.view.dispatch({ effects: [blame.of(Decoration.set(marks)), ...scroll] });
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    this.view.dispatch({
      selection: { anchor: doc.line(Math.min(line, doc.lines)).from },
      scrollIntoView: true,
    });
    this.view.focus();
  }
}
