// The editor for a solution.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { ChangeSet, Compartment, StateEffect, StateField, Text } from "@codemirror/state";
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
  /** The text that the numbers of lines refer to, and the edits since. */
  private checked = Text.empty;
  private edits?: ChangeSet;

  constructor(parent: HTMLElement, doc: string, listeners: Listeners) {
    const run = (): boolean => {
      listeners.onRun();
      return true;
    };
    this.view = new EditorView({
      parent,
      doc,
      extensions: [
        lineNumbers(),
        history(),
        // Tab is left to the browser, so that a keyboard can leave the editor.
        keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
        syntaxHighlighting(classHighlighter),
        this.syntax.of(cpp()),
        indentUnit.compute(
          ["doc"],
          ({ doc }) => /[:{]\s*\n(\t| +)\S/.exec(doc.toString())?.[1] ?? "    ",
        ),
        blamedLines,
        placeholder(() => sentence("span", "check.placeholder")),
        EditorView.updateListener.of(({ changes, startState, docChanged }) => {
          this.edits = this.edits?.compose(changes);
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

  set firstLine(text: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.line(1).to, insert: text } });
  }

  set language(language: Choice) {
    this.view.dispatch({
      effects: this.syntax.reconfigure(language === "python" ? python() : cpp()),
    });
  }

  /** From now on, the number of a line is the one that it has in the present text. */
  noteCheck(): void {
    this.checked = this.view.state.doc;
    this.edits = ChangeSet.empty(this.checked.length);
    this.mark();
  }

  /** Marks the lines and scrolls to them. With none, it clears the marks. */
  mark(first = 1, last = 0): void {
    const marks = [];
    for (let line = first; line <= Math.min(last, this.checked.lines); ++line)
      marks.push(Decoration.line({ class: "blamed" }).range(this.startOf(line)));
    const scroll = marks[0] ? [EditorView.scrollIntoView(marks[0].from, { y: "center" })] : [];
    this.view.dispatch({ effects: [blame.of(Decoration.set(marks)), ...scroll] });
  }

  goTo(line: number): void {
    this.view.dispatch({ selection: { anchor: this.startOf(line) }, scrollIntoView: true });
    this.view.focus();
  }

  private startOf(line: number): number {
    const { from } = this.checked.line(Math.min(line, this.checked.lines));
    return this.view.state.doc.lineAt(this.edits?.mapPos(from, 1) ?? 0).from;
  }
}
