// Loaded on demand, so that a page that reads no workbook does not download the reader.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readSheet } from "read-excel-file/universal";
import { FarrierError } from "../../errors.js";
import { option, phrase } from "../../messages.js";
import type { Warning } from "../../types.js";
import { type Grid, gridOf } from "../grid.js";
import { checkBytes } from "../limits.js";
import type { Cell } from "../numbers.js";
import { finder, listed, quoted } from "../table.js";
import { changesValues, toCell } from "./cells.js";
import { resolveMerges } from "./merges.js";
import { formatsOf, type Merge, type Parts, type SheetEntry, sheetsOf, surveySheet } from "./parts.js";

function unpacked(bytes: Uint8Array): Parts {
  let size = 0;
  return unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      checkBytes("The unpacked workbook", size, "workbookBytes");
      return true;
    },
  });
}

interface Sheet {
  name: string;
  rows: Cell[][];
  merges: Merge[];
}

function sheetReader(parts: Parts): (entry: SheetEntry) => Promise<Sheet> {
  if (!parts["xl/workbook.xml"]) throw new Error("The archive has no xl/workbook.xml.");
  // The reader knows the 1904 date system only when it is written as "1".
  const book = strFromU8(parts["xl/workbook.xml"]).replace(/\bdate1904=["'](1|true)["']/, 'date1904="1"');
  const dayZero = book.includes('date1904="1"') ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  // Without compression, which the reader opens with no worker of its own.
  const archive = zipSync({ ...parts, "xl/workbook.xml": strToU8(book) }, { level: 0 }).buffer;
  const formats = formatsOf(parts);
  const matters = formats.map(changesValues);
  return async ({ name, place, path }) => {
    const { merges, styled } = surveySheet(parts[path], (style) => matters[style]);
    const values = await readSheet(archive, place);
    const rows = values.map((row) => row.map((value) => toCell(value, dayZero)));
    for (const { row, column, style } of styled) {
      if (rows[row]?.[column] !== undefined)
        rows[row][column] = toCell(values[row][column], dayZero, formats[style]);
    }
    return { name, rows, merges };
  };
}

/** The first sheet that holds more than a cover note. */
async function firstWithData(
  entries: SheetEntry[],
  read: (entry: SheetEntry) => Promise<Sheet>,
): Promise<Sheet> {
  let fallback: Sheet | undefined;
  for (const entry of entries) {
    const sheet = await read(entry);
    if (sheet.rows.filter((row) => row.some((cell) => typeof cell === "number")).length > 1) return sheet;
    if (!fallback?.rows.length) fallback = sheet;
  }
  if (fallback) return fallback;
  throw new FarrierError("invalid-data", "The workbook has no sheet of cells.");
}

export interface WorkbookSheet {
  grid: Grid;
  sheet: string;
  sheets: string[];
  warnings: Warning[];
}

async function chosenSheet(bytes: Uint8Array, name: string | undefined) {
  const parts = unpacked(bytes);
  const [entries, read] = [sheetsOf(parts), sheetReader(parts)];
  const sheets = entries.map(({ name }) => name);
  if (name === undefined) {
    const visible = entries.filter(({ hidden }) => !hidden);
    return { sheet: await firstWithData(visible.length > 0 ? visible : entries, read), sheets };
  }
  const entry = finder(entries, ({ name }) => name)(name);
  if (entry) return { sheet: await read(entry), sheets };
  const rule = phrase`${option("sheet")} must be one of ${listed(sheets)}; received ${quoted(name)}.`;
  throw new FarrierError("invalid-option", rule);
}

/** A hidden sheet is read only by name. */
export async function readWorkbook(
  bytes: Uint8Array,
  format: { sheet?: string; header?: number },
): Promise<WorkbookSheet> {
  const { sheet, sheets } = await chosenSheet(bytes, format.sheet).catch((cause) => {
    if (cause instanceof FarrierError) throw cause;
    const fault =
      "The file is damaged, or is an archive but not an .xlsx workbook. Save it again as .xlsx or CSV.";
    throw new FarrierError("invalid-data", fault, { cause });
  });
  const warnings = resolveMerges(sheet.rows, sheet.merges, format.header);
  if (sheets.length > 1 && format.sheet === undefined) {
    const said = phrase`The sheet ${quoted(sheet.name)} was read, of ${listed(sheets)}. Set ${option("sheet")} to read another.`;
    warnings.unshift({ code: "several-sheets", ...said });
  }
  return { grid: gridOf(sheet.rows), sheet: sheet.name, sheets, warnings };
}
