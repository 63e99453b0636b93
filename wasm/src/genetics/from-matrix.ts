// Correlations from a square table, whose variants are matched by name or else by their order.
import { FarrierError } from "../errors.js";
import { type Message, option, phrase } from "../messages.js";
import { type Column, cellAt, counted, finder, listed, type Table } from "../tables/table.js";
import type { Control } from "../types.js";
import type { Correlated, SummaryDoubt } from "./correlated.js";
import { plainChromosome } from "./matching.js";
import { ok, pick, type RowStatuses } from "./rows.js";
import type { Statistics } from "./statistics.js";
import { isGwasSsf, type Roles } from "./usual-names.js";

interface Square {
  columns: Column[];
  names: string[];
  /** The table's row for each column. */
  rows: number[];
}

/** Each row with the column that bears its label, wherever that is. Undefined unless they pair off. */
function pairedByName({ rows, columns }: Table): Square | undefined {
  const labels = columns.find(({ type }) => type === "text");
  if (!labels) return undefined;
  const find = finder(columns, ({ name }) => name);
  const paired = Array.from({ length: rows }, (_, row) => ({
    row,
    column: find(cellAt(labels, row)),
  })).flatMap(({ row, column }) => (column && column !== labels ? [{ row, column }] : []));
  const distinct = new Set(paired.map(({ column }) => column)).size;
  if (distinct < Math.max(paired.length, Math.min(rows, columns.length - 1))) return undefined;
  return {
    columns: paired.map(({ column }) => column),
    names: paired.map(({ column }) => column.name),
    rows: paired.map(({ row }) => row),
  };
}

function pairedByOrder({ rows, columns }: Table): Square {
  const areLabels = ({ type, values }: Column): boolean =>
    type === "text" || values.some((value) => value > 1.5);
  const hasLabels = columns.length === rows + 1 && areLabels(columns[0]);
  if (!hasLabels && columns.length !== rows) {
    const said = phrase`${option("matrix")} must be square, but it has ${counted(rows, "row")} and ${counted(columns.length, "column")}. Give a row and a column for each variant.`;
    throw new FarrierError("invalid-data", said);
  }
  const numbers = columns.slice(hasLabels ? 1 : 0);
  return {
    columns: numbers,
    names: numbers.map(({ name }, k) => (hasLabels ? cellAt(columns[0], k) : name)),
    rows: [...numbers.keys()],
  };
}

/** Among so many variants, some correlation is negative unless the signs were lost. */
const fewestSigned = 30;

function ask(name: SummaryDoubt, doubt: Message, label: string, asIs: readonly SummaryDoubt[]): void {
  if (asIs.includes(name)) return;
  const said = phrase`${doubt} To ${label[0].toLowerCase() + label.slice(1)}, add ${name} to ${option("asIs")}.`;
  const choices = [{ label, option: "asIs", value: [name] }];
  throw new FarrierError("ambiguous-data", {
    ...said,
    doubt: doubt.message,
    doubtParts: doubt.messageParts,
    choices,
  });
}

function askOfSigns(values: Float32Array, asIs: readonly SummaryDoubt[]): void {
  if (values.length < fewestSigned ** 2 || values.some((value) => value < 0)) return;
  const doubt = phrase`${option("matrix")} has no negative number, so it may hold squared correlations, which give wrong results. Give them with their signs, as plink --r square does.`;
  ask("unsigned-correlations", doubt, "Take them as they are", asIs);
}

/** For each row of the study, its place in the matrix, if it has one. */
function placesIn(
  names: string[],
  id: Column | undefined,
  statuses: RowStatuses,
  asIs: readonly SummaryDoubt[],
): (number | undefined)[] {
  const rows = Array.from({ length: statuses.rows }, (_, row) => row);
  const find = finder([...names.keys()], (k) => names[k]);
  const named = rows.map((row) => id && find(cellAt(id, row)));
  if (named.some((place) => place !== undefined)) return named;
  const usable = statuses.used();
  const inOrder = [rows, usable].find(({ length }) => length === names.length);
  if (!inOrder) {
    const said = phrase`${option("matrix")} has ${counted(names.length, "variant")} and the study has ${rows.length}, and they share no name. Give the matrix a header of the study's IDs, or the same variants in the same order.`;
    throw new FarrierError("invalid-data", said);
  }
  if (id && !names.every((name, k) => name.replace(/^\D*/, "") === String(k + 1))) {
    const doubt = phrase`${option("matrix")} names its variants ${listed(names, 2)}, which the study does not. Give it a header of the study's IDs.`;
    ask("matched-by-order", doubt, "Take them to be in the study's order", asIs);
  }
  const places = new Map(inOrder.map((row, k) => [row, k]));
  return rows.map((row) => places.get(row));
}

/** The fit sees only the variants that were kept, and knows the matrix as `correlations`. */
function inMatrix(error: FarrierError, isWhole: boolean): FarrierError {
  const parts = error.messageParts ?? [];
  const at = parts.findIndex(({ kind, text }) => kind === "option" && text === "correlations");
  if (at < 0) return error;
  const [before, after] = [parts.slice(0, at), parts.slice(at + 1)].map((messageParts) => ({
    message: "",
    messageParts,
  }));
  const said = phrase`${before}correlations in ${option("matrix")}${after}`;
  const counting = phrase`${said} Rows and columns are counted without the variants that the study lacks or that were set aside.`;
  const givesPlace = parts.some(({ kind }) => kind === "value");
  return new FarrierError(error.code, givesPlace && !isWhole ? counting : said, { cause: error });
}

export async function fromMatrix(
  roles: Roles,
  statuses: RowStatuses,
  statistics: Statistics,
  { matrix, asIs = [], signal }: Control & { matrix: Table; asIs?: readonly SummaryDoubt[] },
): Promise<Correlated> {
  const { columns, names, rows: matrixRows } = pairedByName(matrix) ?? pairedByOrder(matrix);
  const rowAt = new Map<number, number>();
  placesIn(names, roles.id, statuses, asIs).forEach((place, row) => {
    if (place === undefined) statuses.leaveOut(row, "not in the matrix");
    else if (Number.isNaN(columns[place].values[matrixRows[place]]))
      statuses.leaveOut(row, "has no correlations");
    else if (rowAt.has(place)) statuses.leaveOut(row, "a repeat of another row");
    else if (statuses.item(row) === ok) rowAt.set(place, row);
  });
  statuses.usedIndices();
  await statistics.screen([...rowAt.values()], { signal });
  for (const [place, row] of rowAt) if (statuses.item(row) !== ok) rowAt.delete(place);
  const places = [...rowAt.keys()].sort((a, b) => a - b);
  const rows = places.map((place) => rowAt.get(place) as number);
  const values = new Float32Array(places.length ** 2);
  const down = places.map((place) => matrixRows[place]);
  places.forEach((place, j) => {
    values.set(pick(columns[place].values, down), j * places.length);
  });

  askOfSigns(values, asIs);

  const texts = (column?: Column): string[] | undefined => column && rows.map((row) => cellAt(column, row));
  const frequency = roles.frequency ?? roles.minorFrequency;
  const frequencies = frequency && pick(frequency.values, rows);
  return {
    rows,
    correlations: { rows: places.length, columns: places.length, values },
    blockSizes: [places.length],
    variants: {
      id: texts(roles.id) ?? places.map((place) => names[place]),
      chromosome: texts(roles.chromosome)?.map((name) => plainChromosome(name, isGwasSsf(roles))),
      position: roles.position && pick(roles.position.values, rows),
      effectAllele: texts(roles.effectAllele),
      otherAllele: texts(roles.otherAllele),
    },
    frequencies: frequencies?.every((value) => value > 0 && value < 1) ? frequencies : undefined,
    warnings: [],
    reword: (error) => inMatrix(error, places.length === names.length),
  };
}
