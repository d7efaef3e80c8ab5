// The visitor's choices of language and theme. A browser that blocks site data just forgets them.
type Name = "language" | "theme";

export function recalled(name: Name): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

export function remember(name: Name, value: string): void {
  try {
    localStorage.setItem(name, value);
  } catch {
    // It holds for this visit.
  }
}
