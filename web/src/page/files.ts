// Text into and out of the page.
import { Refusal } from "./harness";
import { say, wordsIn } from "./language";

/** A solution has a few kilobytes, and the judge's whole input under two megabytes. */
const maxMegabytes = 4;
const millisecondsOfNotice = 1500;

export function refuseIfTooLarge(bytes: number, file?: string | null): void {
  if (bytes > maxMegabytes << 20)
    throw new Refusal([file ? "page.large-file" : "page.large-text", maxMegabytes, file ?? ""]);
}

/** Editors mark UTF-16, and Korean Windows saves whatever is not Unicode as CP949. */
export async function textOf(file: File): Promise<string> {
  refuseIfTooLarge(file.size, file.name);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0] ?? 0];
  try {
    return new TextDecoder(marked, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-949").decode(bytes);
  }
}

/** Takes a dropped file before an editor inside would read it as UTF-8. */
export function onDrop(target: HTMLElement, take: (file: File) => unknown): void {
  target.addEventListener(
    "drop",
    (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      take(file);
    },
    { capture: true },
  );
}

/** The button says whether it worked. */
export async function copy(text: string, button: HTMLButtonElement): Promise<void> {
  const name = wordsIn((button.dataset.name ??= button.dataset.say));
  try {
    await navigator.clipboard.writeText(text);
    say(button, "page.copied");
  } catch {
    say(button, "page.not-copied");
  }
  setTimeout(() => say(button, name), millisecondsOfNotice);
}

export function save(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}
