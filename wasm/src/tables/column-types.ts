// Decides which cells are missing, and whether a column holds numbers or text.
import type { RawColumn } from "./layout.js";
import type { List } from "./lazy.js";
import type { MissingSpellings } from "./missing-values.js";
import {
  type Amount,
  type DecimalMark,
  isPlainlyText,
  parseAmount,
  parseBareNumber,
  parseNumber,
} from "./numbers.js";
import { inRuns, type Pause } from "./stages.js";
import { type Column, type ColumnType, lazyColumn } from "./table.js";

export interface CellFormat {
  decimal: DecimalMark;
  missing: MissingSpellings;
  /** The numbers, such as -999, that stand for a missing value. */
  missingCodes: readonly number[];
}

/** How a column's numbers are written. */
interface Notation {
  /** How many numbers carry each unit. */
  units: Map<string, number>;
  bracketed: number;
}

/**
 * Makes NaN of the numbers whose notation is at odds with the column's: 0.5 beside 50% may be either, two currencies
 * do not compare, and brackets beside minus signs mean something else. A sheet may show its currency in one row only.
 */
function dropOddOnes(
  cells: List<string>,
  values: Float64Array,
  notation: Notation,
  decimal: DecimalMark,
): void {
  const amountAt = (row: number) => parseAmount(cells.item(row), decimal);
  const written = values.reduce((count, value) => count + Number(Math.abs(value) > 0), 0);
  const [usual, count] = [...notation.units].sort((a, b) => b[1] - a[1])[0] ?? ["", 0];
  const inPercent = usual === "%" && count >= written / 2;
  const hasMinus =
    notation.bracketed > 0 && values.some((value, row) => value < 0 && !amountAt(row)?.bracketed);
  if (!hasMinus && (count === written || (notation.units.size <= 1 && usual !== "%"))) return;
  values.forEach((value, row) => {
    if (value === 0 || Number.isNaN(value)) return;
    const { unit = "", bracketed = false } = amountAt(row) ?? {};
    const fits = inPercent ? unit === "%" : unit === "" || (unit === usual && unit !== "%");
    if (!fits || (bracketed && hasMinus)) values[row] = Number.NaN;
  });
}

/**
 * The plainest numbers of neighbouring columns, and NaN for every other cell. It goes along the rows, as the cells
 * lie in memory: a column at a time takes twice as long.
 */
export async function plainNumbers(
  columns: readonly RawColumn[],
  decimal: DecimalMark,
  pause: Pause,
): Promise<Float64Array[]> {
  const { length } = columns[0].cells;
  const values = columns.map(() => new Float64Array(length));
  const read = (start: number, end: number): void => {
    for (let row = start; row < end; row++) {
      for (let j = 0; j < columns.length; j++) values[j][row] = columns[j].plainNumber(row, decimal);
    }
  };
  await inRuns(length, pause, read, columns.length);
  return values;
}

/** Completes the values from `plainNumbers`. */
async function readOtherNumbers(
  cells: List<string>,
  values: Float64Array,
  { decimal, missingCodes }: CellFormat,
  pause: Pause,
): Promise<void> {
  const notation: Notation = { units: new Map(), bracketed: 0 };
  await inRuns(values.length, pause, (start, end) => {
    for (let row = start; row < end; row++) {
      let amount: Amount | undefined;
      if (Number.isNaN(values[row])) {
        const cell = cells.item(row);
        if (isPlainlyText(cell)) continue;
        values[row] = parseBareNumber(cell, decimal);
        if (Number.isNaN(values[row])) amount = parseAmount(cell, decimal);
        if (amount) values[row] = amount.value;
      }
      if (missingCodes.length > 0 && missingCodes.includes(values[row])) values[row] = Number.NaN;
      else if (amount?.value) {
        if (amount.unit) notation.units.set(amount.unit, (notation.units.get(amount.unit) ?? 0) + 1);
        if (amount.bracketed) notation.bracketed++;
      }
    }
  });
  if (notation.units.size + notation.bracketed > 0) dropOddOnes(cells, values, notation, decimal);
}

/** Takes over `values`, which come from `plainNumbers`. */
export async function typedColumn(
  { name, cells: raw }: RawColumn,
  values: Float64Array,
  format: CellFormat,
  pause: Pause,
  given?: ColumnType,
): Promise<Column> {
  const cells = { length: raw.length, item: (row: number) => String(raw.item(row)) };
  await readOtherNumbers(cells, values, format, pause);
  const { decimal, missingCodes } = format;
  const missing: Record<ColumnType, number[]> = { number: [], text: [] };
  let [numbers, words] = [0, 0];
  await inRuns(values.length, pause, (start, end) => {
    for (let row = start; row < end; row++) {
      if (!Number.isNaN(values[row])) {
        numbers++;
        continue;
      }
      const cell = cells.item(row);
      const spelling = cell.toLowerCase();
      const isCode = missingCodes.length > 0 && missingCodes.includes(parseNumber(cell, decimal));
      if (!isCode && !format.missing.number.has(spelling)) words++;
      else {
        missing.number.push(row);
        if (isCode || format.missing.text.has(spelling)) missing.text.push(row);
      }
    }
  });

  const type = given ?? (words > 0 && words >= numbers ? "text" : "number");
  const unreadable: number[] = [];
  for (let row = 0, gap = 0; type === "number" && unreadable.length < words; row++) {
    if (missing.number[gap] === row) gap++;
    else if (Number.isNaN(values[row])) unreadable.push(row);
  }
  return lazyColumn(
    { name, type, missing: missing[type], unreadable },
    cells,
    numbers > 0 ? values : undefined,
  );
}
