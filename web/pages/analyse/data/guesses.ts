// The library's first guesses at a table's columns, kept for each choice of `y`.
import { type ColumnGuesses, guessColumns } from "farrier";
import type { Data } from "./dataset.js";

interface Asked {
  /** Undefined until `settled`. */
  guesses?: ColumnGuesses;
  settled: Promise<void>;
}

const asked = new WeakMap<Data, Map<string | undefined, Asked>>();

/** If guessing fails, the form starts empty, and the analysis reports the fault. */
const none: ColumnGuesses = { numericIds: [], regression: {}, means: { errorsFrom: "se" }, curve: {} };

export function guessesAbout(data: Data, y: string | undefined): Asked {
  const byY = asked.get(data) ?? new Map<string | undefined, Asked>();
  asked.set(data, byY);
  const known = byY.get(y);
  if (known) return known;
  // An earlier column wins a tie, so they go in the order of `names`.
  const byName = new Map(data.table.columns.map((column) => [column.name, column]));
  const table = { ...data.table, columns: data.names.flatMap((name) => byName.get(name) ?? []) };
  const entry: Asked = {
    settled: guessColumns({ table, y, id: data.joined?.id })
      .catch(() => none)
      .then((guesses) => {
        entry.guesses = guesses;
      }),
  };
  byY.set(y, entry);
  return entry;
}
