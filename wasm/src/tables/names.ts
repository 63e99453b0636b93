// Every column gets a name of its own.
import type { Warning } from "../types.js";
import { listed } from "./table.js";

/** Returns a function that gives back each name as it is, or numbered if it has been given before. */
export function uniqueNamer(): (name: string) => string {
  const uses = new Map<string, number>();
  return (name) => {
    let unique = name;
    while (uses.has(unique)) {
      const count = (uses.get(name) ?? 1) + 1;
      uses.set(name, count);
      unique = `${name} (${count})`;
    }
    uses.set(unique, 1);
    return unique;
  };
}

/** A name for every column, no two alike. A blank corner above the row labels is named "id". */
export function completeNames(names: string[], hasHeader: boolean, warnings: Warning[]): string[] {
  const unique = uniqueNamer();
  const corner = hasHeader && !names.includes("id") ? "id" : "column 1";
  const complete = names.map((name, j) => unique(name || (j === 0 ? corner : `column ${j + 1}`)));
  const renamed = complete.filter((name, j) => names[j] !== "" && name !== names[j]);
  if (renamed.length > 0) {
    const message = `Some columns share a name, so the later ones are now ${listed(renamed)}.`;
    warnings.push({ code: "repeated-names", message });
  }
  return complete;
}
