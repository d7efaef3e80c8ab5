// What the browser keeps for the visitor. A tab keeps its own work over a reload, and a new tab
// starts from the latest.
import type { Paste, PlayRequest } from "../protocol";
import { byId } from "./dom";
import type { Choice } from "./source";
import type { Name as Tab } from "./tabs";

interface Kept {
  language: string;
  theme: string;
  tab: Tab;
  code: { text: string; name: string | null; language: Choice };
  pastes: Paste[];
  output: string;
  boards: PlayRequest[];
}

// Other pages on the same disk or host share the storage.
const prefix = "pincheck.";

export function recalled<Name extends keyof Kept>(name: Name): Kept[Name] | null {
  try {
    const text = sessionStorage.getItem(prefix + name) ?? localStorage.getItem(prefix + name);
    return JSON.parse(text ?? "null") as Kept[Name] | null;
  } catch {
    return null;
  }
}

export function remember<Name extends keyof Kept>(name: Name, value: Kept[Name]): void {
  const [key, text] = [prefix + name, JSON.stringify(value)];
  try {
    // An old tab that is merely reloaded must not replace newer work.
    if (text === sessionStorage.getItem(key)) return;
    for (const storage of [sessionStorage, localStorage]) storage.setItem(key, text);
  } catch {
    byId("not-kept", HTMLElement).hidden = false;
  }
}

const otherTabs = new BroadcastChannel(`${prefix}forget`);
otherTabs.onmessage = forgetHere;

/** On a shared computer, no other tab may go on showing the work. */
export function forgetAll(): void {
  otherTabs.postMessage(null);
  forgetHere();
}

function forgetHere(): void {
  for (const storage of [sessionStorage, localStorage]) {
    for (const key of Object.keys(storage)) if (key.startsWith(prefix)) storage.removeItem(key);
  }
  location.reload();
}
