// Loaded on demand, so that a page that reads no workbook does not download the reader.
import { strFromU8, unzipSync, zipSync } from "fflate";
import readSheets from "read-excel-file/universal";
import { FarrierError } from "../errors.js";
import { option, phrase } from "../messages.js";
import type { Warning } from "../types.js";
import { type Grid, gridOf } from "./grid.js";
import { checkBytes, checkCount } from "./limits.js";
import type { Cell } from "./numbers.js";
import { finder, listed, quoted } from "./table.js";

export interface Sheet {
  grid: Grid;
  sheet: string;
  sheets: string[];
  warnings: Warning[];
}

/** The reader fills in a sheet's whole rectangle, which one stray cell far from the rest can make vast. */
function rectangle(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters, row] of xml.matchAll(/<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>/]*>/g)) {
    rows = Math.max(rows, Number(row));
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

/** Unpacks within the limits, and repacks without compression, which the reader opens with no worker of its own. */
function withinLimits(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      checkBytes("The unpacked workbook", size, "workbookBytes");
      return true;
    },
  });
  let cells = 0;
  for (const [name, part] of Object.entries(parts)) {
    if (name.includes("worksheets/")) cells += rectangle(strFromU8(part));
  }
  checkCount("The workbook", cells, "workbookCells");
  return zipSync(parts, { level: 0 });
}

function toCell(value: unknown): Cell {
  if (typeof value === "number") return value;
  if (value instanceof Date) return value.toISOString().replace(/(T00:00:00)?\.000Z$/, "");
  return typeof value === "boolean" ? String(value).toUpperCase() : String(value ?? "");
}

async function readAll(bytes: Uint8Array): Promise<{ sheet: string; rows: Cell[][] }[]> {
  try {
    const sheets = await readSheets(withinLimits(bytes).buffer);
    return sheets.map(({ sheet, data }) => ({ sheet, rows: data.map((row) => row.map(toCell)) }));
  } catch (cause) {
    if (cause instanceof FarrierError) throw cause;
    throw new FarrierError(
      "invalid-data",
      "The file is damaged, or is an archive but not an .xlsx workbook. Save it again as .xlsx or CSV.",
      { cause },
    );
  }
}

/** Reads the sheet of that name, or else the first that holds more than a cover note. */
export async function readWorkbook(bytes: Uint8Array, name: string | undefined): Promise<Sheet> {
  const all = await readAll(bytes);
  const sheets = all.map(({ sheet }) => sheet);
  const chosen =
    name === undefined
      ? (all.find(
          ({ rows }) => rows.filter((row) => row.some((cell) => typeof cell === "number")).length > 1,
        ) ??
        all.find(({ rows }) => rows.length > 0) ??
        all.at(0))
      : finder(all, ({ sheet }) => sheet)(name);
  if (chosen) {
    const said = phrase`The sheet ${quoted(chosen.sheet)} was read, of ${listed(sheets)}. Set ${option("sheet")} to read another.`;
    const warnings = sheets.length > 1 && name === undefined ? [{ code: "several-sheets", ...said }] : [];
    return { grid: gridOf(chosen.rows), sheet: chosen.sheet, sheets, warnings };
  }
  throw new FarrierError(
    "invalid-option",
    phrase`${option("sheet")} must be one of ${listed(sheets)}; received ${quoted(name)}.`,
  );
}
