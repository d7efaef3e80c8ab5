// What can be told of a solution from its name and its text, before anything is loaded for it.
export type Choice = "c" | "cpp" | "python";

const byExtension: Record<string, Choice | "java"> = { c: "c", py: "python", java: "java" };

/** Nothing if it is not plain. */
export function languageOf(text: string, name: string | null): Choice | "java" | undefined {
  if (name !== null) return byExtension[name.toLowerCase().replace(/.*\./, "")] ?? "cpp";
  if (/^\s*#\s*include\s*[<"]/m.test(text)) return "cpp";
  if (/\bstatic\s+void\s+main\s*\(\s*(final\s+)?String/.test(text)) return "java";
  if (/\b(int|void)\s+main\s*\(/.test(text)) return "cpp";
  const python = /^\s*(def |import |from \w+ import )|\binput\(\)|^#\s*[^\sa-z]/m;
  return python.test(text) ? "python" : undefined;
}

export function isSourceName(name: string): boolean {
  return /\.(c|cc|cpp|cxx|c\+\+|py|java)$/i.test(name);
}

/** Whether a compiler's complaint is about what the judge's gcc has and the browser's clang lacks. */
export function needsGcc(log: string): boolean {
  const error = /^.*error: .*/m.exec(log)?.[0] ?? "";
  return (
    (/^\/usr\/.*(wasi|not supported|requires)/i.test(error) && log.includes("#error")) ||
    /'((ext|bits|tr1|sys)\/.*|.*intrin\.h)' file not found|'(j?thread|mutex)'|_Find_(first|next)|variable-sized object/.test(
      error,
    )
  );
}

/** Of the first error that a compiler or Python found in the solution's own file. */
export function lineOfError(log: string): number | undefined {
  const lines = log.split("\n");
  const own = (line: string): string | undefined =>
    /^(?!In file|\/usr\/|include\/).*?:(\d+):\d+: (fatal )?(error|note)|^\s*File ".*", line (\d+)/
      .exec(line)
      ?.slice(1)
      .find(Number);
  const first = lines.findIndex((line) => /error: |^\s*File "/.test(line));
  // An error inside the library is followed by a note on the line that led to it.
  const line = lines.slice(Math.max(first, 0)).map(own).find(Boolean);
  return line === undefined ? undefined : Number(line);
}
