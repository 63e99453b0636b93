import * as v from "valibot";
import { FarrierError } from "../errors.js";
import { option, phrase } from "../messages.js";
import { boolean, count, oneOf, parseOptions, strings } from "../options.js";
import type { Control, Warning } from "../types.js";
import { type CellFormat, plainNumbers, typedColumn } from "./column-types.js";
import { contentsOf, type Source } from "./contents.js";
import { detectDecimal } from "./decimal-mark.js";
import { readDelimited } from "./delimited.js";
import { columnWarnings, summaryRows } from "./doubts.js";
import type { Grid } from "./grid.js";
import { detectHeader } from "./header.js";
import { layOut, listAsColumn, type RawColumn, toColumns, usedColumns } from "./layout.js";
import { codesByColumn, missingSpellings } from "./missing-values.js";
import { completeNames } from "./names.js";
import { type DecimalMark, parseNumber } from "./numbers.js";
import { refuseOtherPrograms } from "./other-programs.js";
import { sourceOption } from "./schemas.js";
import { type Separator, separators } from "./separator.js";
import { type Checkpoint, checkpoints } from "./stages.js";
import { type Column, type ColumnType, cellAt, finder, listed, quoted, type Table } from "./table.js";
import { refuseUnevenRows, unevenRows } from "./uneven-rows.js";

/** How to read a file. Whatever is left out is worked out from the file, except `encoding`. */
export interface TableFormat {
  /** A label that `TextDecoder` knows, such as `"windows-1252"` or `"utf-16le"`. Default `"utf-8"`. */
  encoding?: string;
  /** `" "` stands for any run of spaces. */
  separator?: Separator;
  decimal?: DecimalMark;
  /** The row that holds the names, counted from 1. Rows above it are left out. 0 means there is none. */
  header?: number;
  /** The name of a workbook's sheet. Default: the first visible one that holds numbers. */
  sheet?: string;
  /** The spellings of a missing value, in place of the usual ones. An empty cell is always missing. */
  missingValues?: readonly string[];
  /** Further spellings or codes of a missing value, such as `"-9"`, or `"smoker=9"` for one column alone. */
  extraMissingValues?: readonly string[];
  /** Types by column name, for example to treat coded groups as `"text"`. */
  types?: Readonly<Record<string, ColumnType>>;
  /** Turns rows into columns, named by the file's first column. The header becomes the column `id`. */
  transpose?: boolean;
}

export interface ReadTableOptions extends TableFormat, Control {
  /** The contents of a CSV, TSV or .xlsx file, gzipped or not, or cells pasted from a spreadsheet. */
  source: string | Blob | ArrayBuffer | Uint8Array | AsyncIterable<Uint8Array>;
  /** The file's name, unless `source` is a `File`. It lets an error say what kind of file cannot be read. */
  name?: string;
}

export interface TableFile extends Table {
  /** How the file was understood. Passing these back reads it the same way. */
  settings: TableFormat & { decimal: DecimalMark; header: number; transpose: boolean };
  /** The names of a workbook's sheets. Empty for text. */
  sheets: string[];
  warnings: Warning[];
}

const entries = {
  source: sourceOption,
  name: v.optional(v.string("the name of a file")),
  encoding: v.optional(v.string("the name of an encoding")),
  separator: v.optional(v.picklist(separators, `one of ${listed(separators)}`)),
  decimal: v.optional(v.picklist([".", ","], '"." or ","')),
  header: v.optional(count),
  sheet: v.optional(v.string("the name of a sheet")),
  missingValues: v.optional(strings),
  extraMissingValues: v.optional(strings),
  types: v.optional(v.record(v.string(), oneOf(["number", "text"]), "an object of types by column name")),
  transpose: v.optional(boolean),
};

interface FileGrid {
  grid: Grid;
  separator?: Separator;
  quotesLabels?: boolean;
  sheet?: string;
  sheets?: string[];
  warnings?: Warning[];
}

async function readGrid(source: Source, format: TableFormat, checkpoint: Checkpoint): Promise<FileGrid> {
  const contents = await contentsOf(source, format.encoding, checkpoint);
  if ("text" in contents) return readDelimited(contents.text, format);
  const { readWorkbook } = await import("./workbook/read-workbook.js");
  return readWorkbook(contents.workbook, format);
}

function typesByName(names: string[], types: TableFormat["types"] = {}): Map<string, ColumnType> {
  const find = finder(names, (name) => name);
  const resolve = (name: string): string => {
    const found = find(name);
    if (found !== undefined) return found;
    throw new FarrierError(
      "invalid-option",
      phrase`${option("types")} names ${quoted(name)}, but the columns are ${listed(names)}.`,
    );
  };
  return new Map(Object.entries(types).map(([name, type]) => [resolve(name), type]));
}

function cellFormats(
  names: string[],
  given: TableFormat,
  decimal: DecimalMark,
): (column?: string) => CellFormat {
  const formatWith = (extra: readonly string[]): CellFormat => {
    const missing = missingSpellings(given.missingValues, extra);
    const missingCodes = [...missing.number]
      .map((code) => parseNumber(code, decimal))
      .filter(Number.isFinite);
    return { decimal, missing, missingCodes };
  };
  const extra = given.extraMissingValues ?? [];
  const usual = formatWith(extra);
  const own = new Map(
    [...codesByColumn(extra, names)].map(([name, codes]) => [name, formatWith([...extra, ...codes])]),
  );
  return (column = "") => own.get(column) ?? usual;
}

const [mostNeighbours, cellsPerStep] = [32, 4_000_000];

async function typedColumns(
  raw: RawColumn[],
  types: ReadonlyMap<string, ColumnType>,
  formatOf: (column?: string) => CellFormat,
  transpose: boolean,
  checkpoint: Checkpoint,
): Promise<Column[]> {
  const step = transpose ? 1 : Math.min(mostNeighbours, Math.ceil(cellsPerStep / raw[0].cells.length));
  const columns: Column[] = [];
  for (let start = 0; start < raw.length; start += step) {
    const neighbours = raw.slice(start, start + step);
    const pause = () => checkpoint((1 + columns.length / raw.length) / 2, "Reading numbers");
    const values = await plainNumbers(neighbours, formatOf().decimal, pause);
    for (const [j, column] of neighbours.entries()) {
      columns.push(
        await typedColumn(column, values[j], formatOf(column.name), pause, types.get(column.name)),
      );
      await pause();
    }
  }
  return columns;
}

/** Reads a CSV or TSV file, an Excel workbook or pasted cells, and reports how it understood them. */
export async function readTable(options: ReadTableOptions): Promise<TableFile> {
  const [{ source, name, ...given }, control] = parseOptions(entries, options);
  refuseOtherPrograms(name ?? (source instanceof File ? source.name : ""));
  control.signal?.throwIfAborted();
  const checkpoint = checkpoints(control);
  const file = await readGrid(source, given, (fraction, stage) => checkpoint(fraction / 2, stage));
  const { grid: cells, quotesLabels, sheets = [], warnings = [], ...found } = file;

  const missing = missingSpellings(given.missingValues, given.extraMissingValues);
  const list =
    (given.header ?? 1) === 1 && !given.transpose ? listAsColumn(cells, missing.number) : undefined;
  const grid = list ?? cells;
  const { header = list ? 1 : detectHeader(grid, missing.number), transpose = false } = given;
  const layout = await layOut({ grid, quotesLabels }, header, warnings, () => checkpoint(0.5, "Reading"));
  const { body } = layout;
  if (found.separator && transpose) refuseUnevenRows(layout);
  const decimal = given.decimal ?? detectDecimal(grid, body, found.separator);

  const used = usedColumns(layout);
  const raw = toColumns(layout, used, transpose);
  const hasNames = header > 0 || transpose;
  const names = completeNames(
    raw.map(({ name }) => name),
    hasNames,
    warnings,
  );
  const types = typesByName(names, given.types);
  // A column that the file leaves unnamed in its corner holds labels, even if they are row numbers.
  if (raw[0].name === "" && hasNames && !types.has(names[0])) types.set(names[0], "text");
  const named = raw.map((column, j) => ({ ...column, name: names[j] }));
  const columns = await typedColumns(named, types, cellFormats(names, given, decimal), transpose, checkpoint);

  const naWasChosen =
    given.missingValues || given.extraMissingValues?.some((spelling) => /^na$/i.test(spelling));
  for (const column of naWasChosen ? [] : columns) {
    if (column.type === "text" && column.missing.some((row) => /^N[Aa]$/.test(cellAt(column, row))))
      column.hasGapsSpeltNa = true;
  }

  const uneven =
    found.separator && !transpose ? unevenRows(layout, columns, used, found.separator, warnings) : [];
  return {
    rows: raw[0].cells.length,
    columns,
    setAside: new Map([...uneven, ...summaryRows(columns[0], warnings)]),
    ...(!transpose && !list && { fileRows: body.map((row) => row + 1) }),
    settings: { ...given, ...found, decimal, header, transpose },
    sheets,
    warnings: [...warnings, ...columnWarnings(columns)],
  };
}
