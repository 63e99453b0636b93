// Finds the row that holds the columns' names, if there is one.
import { cellsOfRow, extent, type Grid } from "./grid.js";
import { type Cell, looksNumeric, parseAmount } from "./numbers.js";

const filled = (row: Cell[]): number => row.reduce<number>((count, cell) => count + Number(cell !== ""), 0);
const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];
const isWhole = (cell: Cell): boolean => /^\d+$/.test(String(cell));
const unitOf = (cell: Cell = ""): string =>
  (parseAmount(String(cell), ".") ?? parseAmount(String(cell), ","))?.unit ?? "";

/** The header is sought among so many rows that are not empty, or fewer if they are very wide. */
const [sampleRows, fewestRows, sampleCells] = [100, 12, 500_000];

/** Whether a first column could be the row labels that a blank corner stands over. */
function areLabels(cells: Cell[]): boolean {
  if (!cells.every(looksNumeric)) return true;
  return cells.every((cell, k) => isWhole(cell) && (k === 0 || Number(cell) > Number(cells[k - 1])));
}

/** Whether `row` holds numbers or gaps wherever the rows `below` it hold numbers, and so is not a row of names. */
function isData(row: Cell[], below: Cell[][], missing: ReadonlySet<string>): boolean {
  const isGap = (cell: Cell = ""): boolean => missing.has(String(cell).toLowerCase());
  const overNumbers: Cell[] = [];
  let gaps = 0;
  for (const [j, cell] of row.entries()) {
    const present = below.map((other) => other[j]).filter((other) => !isGap(other));
    if (present.filter(looksNumeric).length <= present.length / 2) continue;
    // 2.5% names a quantile, unless the column holds percentages.
    if (looksNumeric(cell) && ["", unitOf(present[0])].includes(unitOf(cell))) overNumbers.push(cell);
    else if (!isGap(cell)) return false;
    else if (cell !== "") gaps++;
  }
  // Alone, Na is sodium and none is a name.
  if (overNumbers.length === 0) return gaps > 0 && row.some((cell) => /^(NA|N\/A|NaN|[.?])$/.test(`${cell}`));

  const hasDecimals = !overNumbers.every(isWhole);
  if (row[0] === "") {
    const first = below.map(([cell]) => cell).filter((cell) => !isGap(cell));
    const couldBeIds = first.every(isWhole) && new Set(first).size === first.length;
    if (areLabels(first) || (couldBeIds && !hasDecimals)) return false;
  }
  // Beside a label, whole numbers are more likely to be names, such as years or sample numbers.
  return hasDecimals || overNumbers.length + gaps === filled(row);
}

/** The header's row number, counted from 1, or 0 if the file has no header. */
export function detectHeader(grid: Grid, missing: ReadonlySet<string>): number {
  const places: number[] = [];
  for (let i = 0, cells = 0; i < grid.rows && places.length < sampleRows; i++) {
    if (cells > sampleCells && places.length >= fewestRows) break;
    // Files from genetics may open with hundreds of notes that start with ##.
    if (extent(grid, i) === 0 || (places.length === 0 && String(grid.cell(i, 0)).startsWith("##"))) continue;
    places.push(i);
    cells += grid.width(i);
  }
  const sample = places.map((place) => cellsOfRow(grid, place));
  const lower = sample.slice(sample.length >> 1);
  const width = median(lower.map(filled));
  const hasNumbers = lower.some((row) => row.some(looksNumeric));

  const isTitle = (row: Cell[], k: number): boolean => {
    const next = sample.at(k + 1);
    if (!next) return false;
    const standsAlone = width > 1 && extent(grid, places[k]) === 1;
    if (filled(row) < width / 2 || (standsAlone && !looksNumeric(next[1] ?? ""))) return true;
    const namesFollow =
      hasNumbers &&
      filled(next) >= Math.max(width, filled(row)) &&
      !next.some(looksNumeric) &&
      !next.every((cell) => missing.has(String(cell).toLowerCase()));
    const standsApart = places[k + 1] > places[k] + 1 || String(row[0]).startsWith("#");
    return namesFollow && (filled(row) < filled(next) || standsApart);
  };
  const first = sample.findIndex((row, k) => !isTitle(row, k));
  if (first < 0) return 0;
  return isData(sample[first], sample.slice(first + 1, first + 11), missing) ? 0 : places[first] + 1;
}
