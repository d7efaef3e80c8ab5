// Small helpers for the document. Nothing here parses HTML, so text stays text.

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function onClick(
  id: string,
  action: (button: HTMLButtonElement) => unknown,
): HTMLButtonElement {
  const button = byId(id, HTMLButtonElement);
  button.addEventListener("click", () => action(button));
  return button;
}

/** For a field that holds a number. The browser objects to one out of its range. */
export function onChange(id: string, action: (value: number) => unknown): HTMLInputElement {
  const field = byId(id, HTMLInputElement);
  field.addEventListener("change", () => field.reportValidity() && action(field.valueAsNumber));
  return field;
}

/** The first click may have put another button, or another round, under the pointer. */
export function ignoreSecondClicks(area: HTMLElement): void {
  area.addEventListener(
    "click",
    (event) => {
      if (event.detail > 1 && event.target instanceof HTMLButtonElement) event.stopPropagation();
    },
    { capture: true },
  );
}
