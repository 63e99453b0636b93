// Reads a sparse matrix in the Matrix Market format, as R's writeMM and SciPy's mmwrite save it.
import { FarrierError } from "../errors.js";
import { optionalNumber, parseOptions } from "../options.js";
import type { Control, SparseMatrix } from "../types.js";
import { contentsOf, type Source } from "./contents.js";
import { sourceOption } from "./schemas.js";
import { checkpoints } from "./stages.js";
import { quoted } from "./table.js";

export interface ReadMatrixOptions extends Control {
  /** The text or bytes of the file, which may be gzipped. */
  source: Source;
  /** How many rows it should have. If only its columns number that, it is transposed. */
  rows?: number;
}

const mostEntries = 50_000_000;
const mostOnASide = 10_000_000;

const refusal = (message: string): FarrierError => new FarrierError("invalid-data", message);

/** Its entries in the file's order, counted from 0. */
class Entries {
  readonly shape: [number, number];
  readonly places: [Uint32Array, Uint32Array];
  readonly values: Float64Array;
  count = 0;

  constructor(sizes: number[], line: string) {
    if (sizes.length !== 3 || !sizes.every((size) => Number.isInteger(size) && size >= 0))
      throw refusal(`The matrix must start with its rows, columns and entries; received ${quoted(line)}.`);
    const [rows, columns, entries] = sizes;
    if (entries > mostEntries || Math.max(rows, columns) > mostOnASide) {
      const [limit, side] = [mostEntries, mostOnASide].map((size) => size.toLocaleString("en"));
      throw new FarrierError("too-large", `A matrix may have ${limit} entries, and ${side} rows or columns.`);
    }
    this.shape = [rows, columns];
    this.places = [new Uint32Array(entries), new Uint32Array(entries)];
    this.values = new Float64Array(entries);
  }

  /** Returns what is wrong with it, if anything. */
  add(fields: number[], hasValues: boolean): string | undefined {
    if (this.count === this.values.length) return `is past the ${this.count} entries that the file declares`;
    if (fields.length !== (hasValues ? 3 : 2) || !fields.every(Number.isFinite))
      return hasValues ? "must hold a row, a column and a number" : "must hold a row and a column";
    for (const side of [0, 1]) {
      if (!Number.isInteger(fields[side]) || fields[side] < 1 || fields[side] > this.shape[side])
        return `must have a ${side === 0 ? "row" : "column"} from 1 to ${this.shape[side]}`;
      this.places[side][this.count] = fields[side] - 1;
    }
    this.values[this.count++] = fields[2] ?? 1;
  }

  /** A counting sort, which keeps the order among equals. */
  #sortedBy(side: number, order: Uint32Array): [order: Uint32Array, starts: Uint32Array] {
    const starts = new Uint32Array(this.shape[side] + 1);
    for (const place of this.places[side]) starts[place + 1]++;
    for (let k = 1; k < starts.length; k++) starts[k] += starts[k - 1];
    const [next, sorted] = [starts.slice(), new Uint32Array(order.length)];
    for (const entry of order) sorted[next[this.places[side][entry]]++] = entry;
    return [sorted, starts];
  }

  compressed(transposed: boolean): SparseMatrix {
    const [down, across] = transposed ? [1, 0] : [0, 1];
    const [byRow] = this.#sortedBy(
      down,
      new Uint32Array(this.count).map((_, entry) => entry),
    );
    const [order, columnStarts] = this.#sortedBy(across, byRow);
    const repeat = order.find((entry, k) => this.places.every((side) => side[entry] === side[order[k - 1]]));
    if (repeat !== undefined) {
      const [row, column] = this.places.map((side) => side[repeat] + 1);
      throw refusal(`The matrix gives row ${row} of column ${column} twice. Sum its repeated entries first.`);
    }
    return {
      rows: this.shape[down],
      columns: this.shape[across],
      columnStarts,
      rowIndices: order.map((entry) => this.places[down][entry]),
      values: new Float64Array(order.length).map((_, k) => this.values[order[k]]),
    };
  }
}

/** Returns whether each entry has a value. */
function checkBanner(line: string): boolean {
  const words = /^%%MatrixMarket\s+matrix\s+(.*)$/i.exec(line)?.[1];
  if (!words) throw refusal("A Matrix Market file must start with %%MatrixMarket matrix.");
  const kind = /^coordinate\s+(real|double|integer|pattern)\s+general$/i.exec(words)?.[1];
  if (kind) return kind.toLowerCase() !== "pattern";
  throw refusal(
    `The matrix must be saved as "coordinate real general", or integer or pattern; received ${quoted(words)}.`,
  );
}

async function* linesOf(text: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = "";
  for await (const piece of text) {
    // A CR at the end of a piece may be half of a CRLF.
    const lines = (rest + piece).split(/\r\n|\r(?!$)|\n/);
    rest = lines.pop() ?? "";
    if (rest.length > 1e6) throw refusal("A Matrix Market file must have one entry on each line.");
    yield lines;
  }
  yield [rest];
}

/** Reads a sparse matrix, for the `matrix` of `analyseRegression` or the `x` of `fitRegression`. */
export async function readMatrixMarket(options: ReadMatrixOptions): Promise<SparseMatrix> {
  const [{ source, rows }, control] = parseOptions({ source: sourceOption, rows: optionalNumber }, options);
  const contents = await contentsOf(source, undefined, checkpoints(control));
  if (!("text" in contents)) throw refusal("A Matrix Market file must be text, and not a workbook or a zip.");
  let hasValues: boolean | undefined;
  let entries: Entries | undefined;
  let number = 0;
  for await (const lines of linesOf(contents.text)) {
    for (const line of lines.map((one) => one.trim())) {
      number++;
      if (line === "") continue;
      hasValues ??= checkBanner(line);
      if (line.startsWith("%")) continue;
      const fields = line.split(/\s+/).map(Number);
      const fault = entries?.add(fields, hasValues);
      if (fault) throw refusal(`Line ${number} of the matrix ${fault}; received ${quoted(line)}.`);
      entries ??= new Entries(fields, line);
    }
  }
  if (!entries) throw refusal("The matrix is empty.");
  if (entries.count < entries.values.length)
    throw refusal(
      `The matrix is cut short: it declares ${entries.values.length} entries, and has ${entries.count}.`,
    );
  return entries.compressed(entries.shape[0] !== rows && entries.shape[1] === rows);
}
