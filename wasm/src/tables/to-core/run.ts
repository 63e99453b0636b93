// Runs a function of the core on a table, or on the analysis of one.
import type { RegressionAnalysis } from "../../generated/types.js";
import { ColumnsWanted } from "../../runtime/protocol.js";
import type { Control } from "../../types.js";
import { asOutput } from "../output.js";
import { checkpoints } from "../stages.js";
import type { Table } from "../table.js";
import type { OutputColumn } from "../write-csv.js";
import { CoreTable } from "./columns.js";
import { type CoreResult, layOut, type Originals } from "./results.js";

export interface FollowUpOptions<Earlier extends RegressionAnalysis> extends Control {
  analysis: Earlier;
}

type Runner<Result> = (name: string, request: object, control: Control) => Promise<Result>;

function withTables<Result>(result: Result, originals: Originals): Result {
  const raw = result as CoreResult;
  return raw.tables ? { ...result, tables: layOut(raw, originals) } : result;
}

/** The core names the columns that it needs, and is called again with them. */
export async function onTable<Result, Request extends { table: Table }>(
  run: Runner<Result>,
  name: string,
  request: Request,
  control: Control,
): Promise<Result> {
  const { columns } = request.table;
  const table = new CoreTable(request.table);
  const checkpoint = checkpoints({ signal: control.signal });
  for (;;) {
    try {
      const result = await run(name, { ...request, table: table.sent }, control);
      return withTables(result, (j, asTyped) => asOutput(columns[j], asTyped));
    } catch (error) {
      if (!(error instanceof ColumnsWanted)) throw error;
      await table.supply(error, () => checkpoint(0, ""));
    }
  }
}

/** A further step only adds columns to the earlier tables, so the core is sent their names and not their cells. */
export async function onAnalysis<Result, Request extends { analysis: { tables: object } }>(
  run: Runner<Result>,
  name: string,
  request: Request,
  control: Control,
): Promise<Result> {
  const earlier: OutputColumn[] = [];
  const tables = Object.entries(request.analysis.tables).map(([key, columns]: [string, OutputColumn[]]) => [
    key,
    columns?.map((column) => ({ name: column.name, original: earlier.push(column) - 1 })),
  ]);
  const analysis = { ...request.analysis, tables: Object.fromEntries(tables) };
  return withTables(await run(name, { ...request, analysis }, control), (place) => earlier[place]);
}
