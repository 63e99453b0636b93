import * as v from "valibot";
import { FarrierError } from "../errors.js";
import { option, phrase } from "../messages.js";
import { parseOptions } from "../options.js";
import type { Warning } from "../types.js";
import { type Conditions, filterAfter, gathered, rowsWhere } from "./filter.js";
import { checkCount } from "./limits.js";
import { completeNames } from "./names.js";
import { columnName, conditions, tableOption } from "./schemas.js";
import { type Column, columnNamed, counted, finder, listed, quoted, type Table } from "./table.js";

export interface JoinOptions {
  table: Table;
  other: Table;
  /** The column of IDs. A table that has no column of this name is joined by its first column, as by default. */
  id?: string;
  /** The column of IDs in `other`, if it has another name. */
  otherId?: string;
  /** As in `filterRows`, on columns of either table. An ID may be repeated in the rows that it leaves out. */
  where?: Conditions;
}

/** Has the IDs first, and every row of both tables. Those with no partner are set aside. */
export interface JoinedTable extends Table {
  /** The name of the column of IDs. */
  id: string;
  matched: number;
  unmatched: { table: string[]; other: string[] };
  warnings: Warning[];
}

const entries = {
  table: tableOption,
  other: tableOption,
  id: v.optional(columnName),
  otherId: v.optional(columnName),
  where: v.optional(conditions),
};

function rowsById({ name, cells }: Column, kept: number[], which: string): Map<string, number> {
  const rows = new Map<string, number>();
  for (const row of kept) {
    const cell = cells[row];
    if (cell === "") continue;
    if (rows.has(cell.normalize())) {
      throw new FarrierError(
        "invalid-data",
        `The ID ${quoted(cell)} is repeated in the column ${quoted(name)} of the ${which} file. Join by a column that names each row once.`,
      );
    }
    rows.set(cell.normalize(), row);
  }
  return rows;
}

/** The rows of each table that meet `where`. A row that fails it takes its partner out with it. */
function keptRows(tables: Table[], ids: Column[], where: Conditions): number[][] {
  const has = ({ columns }: Table, name: string) => finder(columns, (column) => column.name)(name);
  const sideOf = (name: string): number => (!has(tables[0], name) && has(tables[1], name) ? 1 : 0);
  const kept = tables.map((table, side) =>
    rowsWhere(table, Object.fromEntries(Object.entries(where).filter(([name]) => sideOf(name) === side))),
  );
  const failed = ids.map(({ cells }, side) => {
    const lost = new Set(kept[side].length < cells.length ? cells.map((cell) => cell.normalize()) : []);
    for (const row of kept[side]) lost.delete(cells[row].normalize());
    return lost;
  });
  return kept.map((rows, side) =>
    rows.filter((row) => !failed[1 - side].has(ids[side].cells[row].normalize())),
  );
}

function idColumns({ table, other, id, otherId }: JoinOptions): [Column, Column, string] {
  const [inTable, inOther] = [table, other].map(({ columns }) =>
    id === undefined ? undefined : finder(columns, ({ name }) => name)(id),
  );
  const left = inTable ?? (id === undefined || inOther ? table.columns[0] : columnNamed(table, id));
  const right = otherId === undefined ? (inOther ?? other.columns[0]) : columnNamed(other, otherId);
  return [left, right, (inTable ?? inOther ?? left).name];
}

/** Joins two tables by ID. IDs are compared as typed, so 7 is not 007. */
export function joinTables(options: JoinOptions): JoinedTable {
  const [{ table, other, where = {} }] = parseOptions(entries, options);
  const [leftIds, rightIds, id] = idColumns(options);
  const [leftKept, rightKept] = keptRows([table, other], [leftIds, rightIds], where);
  const [inLeft, inRight] = [rowsById(leftIds, leftKept, "first"), rowsById(rightIds, rightKept, "second")];
  const partners = leftKept.map((row) => inRight.get(leftIds.cells[row].normalize()) ?? -1);
  const extras = rightKept.filter((row) => !inLeft.has(rightIds.cells[row].normalize()));
  const unmatched = {
    table: leftKept.filter((_, k) => partners[k] < 0).map((row) => leftIds.cells[row]),
    other: extras.map((row) => rightIds.cells[row]),
  };
  const matched = leftKept.length - unmatched.table.length;
  if (leftKept.length + rightKept.length === 0) {
    throw new FarrierError("invalid-option", phrase`No row meets every condition of ${option("where")}.`);
  }
  if (matched === 0) {
    throw new FarrierError(
      "invalid-data",
      `The files share no ID: the first has ${listed(unmatched.table, 3)}, and the second has ${listed(unmatched.other, 3)}. Choose other ID columns, or transpose a file whose samples are in columns.`,
    );
  }

  const leftRows = [...leftKept, ...extras.map(() => -1)];
  const rightRows = [...partners, ...extras];
  const setAside = new Map<number, string>();
  leftRows.forEach((left, row) => {
    const right = rightRows[row];
    const alone = left < 0 ? "only in the second file" : right < 0 ? "only in the first file" : undefined;
    const reason = table.setAside?.get(left) ?? other.setAside?.get(right) ?? alone;
    if (reason) setAside.set(row, reason);
  });

  const warnings: Warning[] = Object.values(unmatched).flatMap((ids, k) => {
    const message = `${counted(ids.length, "row")} of the ${k === 0 ? "first" : "second"} file had no match: ${listed(ids, 10)}.`;
    return ids.length > 0 ? [{ code: "unmatched-rows", message }] : [];
  });
  const sources = [
    ...table.columns.filter((column) => column !== leftIds).map((column) => ({ column, rows: leftRows })),
    ...other.columns.filter((column) => column !== rightIds).map((column) => ({ column, rows: rightRows })),
  ];
  checkCount("The joined table", leftRows.length * sources.length, "cells");
  const names = completeNames([id, ...sources.map(({ column }) => column.name)], true, warnings);
  const cells = [...leftKept.map((row) => leftIds.cells[row]), ...unmatched.other];
  const values = new Float64Array(cells.length).fill(Number.NaN);
  const columns: Column[] = [
    { name: id, type: "text", cells, values, missing: [], unreadable: [] },
    ...sources.map(({ column, rows }, j) => gathered(column, rows, names[j + 1])),
  ];
  const filter = filterAfter([table, other], where);
  return { rows: cells.length, columns, setAside, filter, id, matched, unmatched, warnings };
}
