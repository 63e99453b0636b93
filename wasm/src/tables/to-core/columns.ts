// A table in the form that the core takes. It starts as names alone, and gains the columns that the core asks for.
import type { ColumnsWanted } from "../../runtime/protocol.js";
import { datesAsDays, holdsDates } from "../dates.js";
import { listOf } from "../lazy.js";
import { inRuns, type Pause } from "../stages.js";
import { type Column, cellsOf, type Table } from "../table.js";

const noLabel = 0xffffffff;

/** Past this many, labels are likely to be IDs, and looking each up would cost more than sending it. */
const mostLabelsLookedUp = 1000;

interface CoreColumn {
  name: string;
  type: "number" | "text" | "date";
  values?: Float64Array;
  codes?: Uint32Array;
  /** Each run is many labels with NUL between: a string apiece would take several times as long to send. */
  labels?: { count: number; runs: string[] };
  withholdsValues: boolean;
  withholdsLabels: boolean;
  hasGapsSpeltNa?: boolean;
}

/** The text of `count` of the column's cells, where `rowAt` gives the row of each. */
async function labelled(
  column: Column,
  length: number,
  count: number,
  rowAt: (k: number) => number,
  pause: Pause,
): Promise<Pick<CoreColumn, "codes" | "labels">> {
  const { item } = cellsOf(column);
  const codes = new Uint32Array(length).fill(noLabel);
  const labels = { count: 0, runs: [] as string[] };
  const known = new Map<string, number>();
  await inRuns(count, pause, (start, end) => {
    const run: string[] = [];
    for (let k = start; k < end; k++) {
      const text = item(rowAt(k));
      const isLookedUp = known.size < mostLabelsLookedUp;
      let code = isLookedUp ? known.get(text) : undefined;
      if (code === undefined) {
        code = labels.count++;
        run.push(text.includes("\0") ? text.replaceAll("\0", "\uFFFD") : text);
        if (isLookedUp) known.set(text, code);
      }
      codes[rowAt(k)] = code;
    }
    if (run.length > 0) labels.runs.push(run.join("\0").normalize());
  });
  for (const row of column.missing) if (row < length) codes[row] = noLabel;
  return { codes, labels };
}

/** A column of text may hold some. Asking for its `values` would make an array even if it has none. */
function hasNumbers(column: Column, rows: number): boolean {
  const { item } = listOf<"values", number>(column, "values");
  for (let row = 0; row < rows; row++) if (!Number.isNaN(item(row))) return true;
  return false;
}

function setAsideByReason({ setAside = new Map() }: Table): object[] {
  const rows = new Map<string, number[]>();
  for (const [row, reason] of setAside) {
    if (!rows.has(reason)) rows.set(reason, []);
    rows.get(reason)?.push(row);
  }
  return Array.from(rows, ([reason, own]) => ({ reason, rows: Uint32Array.from(own) }));
}

function fileRuns({ fileRows = [] }: Table): object[] {
  const runs: object[] = [];
  for (let row = 0; row < fileRows.length; row++) {
    if (fileRows[row] !== fileRows[row - 1] + 1) runs.push({ row, fileRow: fileRows[row] });
  }
  return runs;
}

export class CoreTable {
  readonly sent: { rows: number; columns: CoreColumn[]; setAside: object[]; fileRuns: object[] } & Pick<
    Table,
    "filter"
  >;
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
    const columns = table.columns.map(
      (column): CoreColumn => ({
        name: column.name,
        type: holdsDates(column) ? "date" : column.type,
        withholdsValues: true,
        withholdsLabels: true,
        hasGapsSpeltNa: column.hasGapsSpeltNa,
      }),
    );
    this.sent = {
      rows: table.rows,
      columns,
      setAside: setAsideByReason(table),
      fileRuns: fileRuns(table),
      filter: table.filter,
    };
  }

  async supply({ values, labels, heads, headRows }: ColumnsWanted, pause: Pause): Promise<void> {
    const { rows, columns } = this.#table;
    const leading = (j: number, length: number) => labelled(columns[j], length, length, (row) => row, pause);
    for (const j of heads) Object.assign(this.sent.columns[j], await leading(j, Math.min(rows, headRows)));
    const [wantsValues, wantsLabels] = [new Set(values), new Set(labels)];
    for (const j of new Set([...values, ...labels])) {
      await pause();
      const [column, sent] = [columns[j], this.sent.columns[j]];
      const { unreadable } = column;
      if (sent.withholdsLabels && (wantsLabels.has(j) || sent.type !== "number")) {
        Object.assign(sent, await leading(j, rows), { withholdsLabels: false });
      } else if (sent.withholdsLabels && unreadable.length > 0) {
        // For a status to quote.
        Object.assign(sent, await labelled(column, rows, unreadable.length, (k) => unreadable[k], pause));
      }
      // Ambiguous dates are refused, so they are read only where they must be numbers.
      if (sent.type === "date" && !wantsValues.has(j)) continue;
      sent.withholdsValues = false;
      if (sent.type === "date") sent.values = datesAsDays(column).values;
      else if (sent.type === "number" || hasNumbers(column, rows)) sent.values = column.values;
    }
  }
}
