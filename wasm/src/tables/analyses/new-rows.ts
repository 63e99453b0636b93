// Turns the rows of a new table into what `predict` takes, and says what is amiss with each.
import type { EncodedColumn, Model } from "../../core.js";
import { FarrierError } from "../../errors.js";
import type { Warning } from "../../types.js";
import { type Column, cellAt, counted, finder, listed, quoted, type Table } from "../table.js";
import { datesAsDays } from "./dates.js";
import { encode, levelCodes, termsOf } from "./encoding.js";
import { productsOf, withProducts } from "./interactions.js";
import { labelsOf, offsetOf } from "./roles.js";
import { matrixOf, pick, RowStatuses } from "./rows.js";

type Find = (name: string) => Column | undefined;

function requireColumns(find: Find, names: readonly string[]): Column[] {
  const absent = names.filter((name) => !find(name));
  if (absent.length === 0) return names.map((name) => find(name) as Column);
  const hint =
    absent.length > Math.max(1, names.length / 2) ? " If the file has them in rows, transpose it." : "";
  throw new FarrierError(
    "invalid-data",
    `The file lacks ${counted(absent.length, "column")} that the model needs: ${listed(absent)}.${hint}`,
  );
}

/** The reader tells repeated names apart by order alone, as "G2" and "G2 (2)", so another order may swap them. */
function refuseReorderedRepeats(table: Table, find: Find, columns: readonly Column[]): void {
  const repeated = columns
    .map(({ name }) => name.replace(/ \(\d+\)$/, ""))
    .filter((name) => find(name) && find(`${name} (2)`));
  if (repeated.length === 0) return;
  const needed = new Set(columns);
  if (table.columns.filter((column) => needed.has(column)).every((column, j) => column === columns[j]))
    return;
  throw new FarrierError(
    "invalid-data",
    `More than one column is named ${listed([...new Set(repeated)])}, and the columns are not in the model's order, so there is no telling which is which. Put them in the order of the training file, or give them distinct names in both files.`,
  );
}

/** Medians would give such a file the narrowest of intervals. One row alone may lack a value like any other. */
function refuseEmptyColumns(
  table: Table,
  columns: readonly Column[],
  variables: readonly EncodedColumn[],
): void {
  const empty = columns.filter(({ missing, values }, j) =>
    missing.length === table.rows ? table.rows > 1 : !variables[j].levels && !values.some(Number.isFinite),
  );
  if (empty.length === 0) return;
  const example = empty[0].cells.find((cell) => cell !== "");
  throw new FarrierError(
    "invalid-data",
    `The model needs ${listed(empty.map(({ name }) => name))}, but no row has a usable value there${example ? `: the cells are such as ${quoted(example)}` : ""}.`,
  );
}

/** Leaves out the rows that cannot be predicted, and counts in `filled` the values that a median must supply. */
function screen(
  column: Column,
  { levels }: EncodedColumn,
  statuses: RowStatuses,
  filled: Uint32Array | undefined,
): void {
  if (!levels && !filled) {
    statuses.requireNumbers(column);
    return;
  }
  const missing = new Set(column.missing);
  (levels ? levelCodes(column, levels) : column.values).forEach((value, row) => {
    if (Number.isFinite(value)) return;
    if (levels && !missing.has(row)) {
      statuses.leaveOut(row, `${column.name} has the unseen level ${quoted(column.cells[row])}`);
    } else if (filled) filled[row]++;
    else statuses.leaveOut(row, `${column.name} is missing`);
  });
}

/** With no column of exposures the predictions are rates, but an offset has no neutral value. */
function offsetColumns(find: Find, { encoding }: Model, statuses: RowStatuses) {
  const [offset] = encoding?.offset === undefined ? [] : requireColumns(find, [encoding.offset]);
  const exposure = encoding?.exposure === undefined ? undefined : find(encoding.exposure);
  for (const column of [offset, exposure]) if (column) statuses.requireNumbers(column);
  exposure?.values.forEach((value, row) => {
    if (value <= 0) statuses.leaveOut(row, `${exposure.name} is not above 0`);
  });
  return { offset, exposure };
}

/** Each row's label as the model spells it, or undefined if the model has not met it. */
function knownLabels(table: Table, column: Column, known: readonly string[]): (string | undefined)[] {
  const find = finder(known, (label) => label);
  return labelsOf(column, [...Array(table.rows).keys()]).map(find);
}

/** `needsBaseline` says whether survival is wanted, which unlike a relative hazard depends on the stratum. */
export function readNewRows(table: Table, model: Model, needsBaseline: boolean) {
  const { encoding, medians, clusters, hazards = [] } = model;
  const find = finder(table.columns, ({ name }) => name);
  const variables: EncodedColumn[] = encoding?.predictors ?? model.names.map((name) => ({ name }));
  const matched = requireColumns(
    find,
    variables.map(({ name }) => name),
  );
  refuseReorderedRepeats(table, find, matched);
  const columns = matched.map((column, j) => (variables[j].levels ? column : datesAsDays(column)));
  refuseEmptyColumns(table, columns, variables);

  const statuses = new RowStatuses(table);
  const warnings: Warning[] = [];
  /** What there is to say of rows that are predicted all the same. */
  const notes = new Map<number, string[]>();
  const note = (row: number, text: string) => notes.set(row, [...(notes.get(row) ?? []), text]);

  const filled = medians && new Uint32Array(table.rows);
  for (const [j, column] of columns.entries()) screen(column, variables[j], statuses, filled);
  filled?.forEach((count, row) => {
    if (count === columns.length) statuses.leaveOut(row, "no predictor has a value");
    else if (count > 0) note(row, `${counted(count, "value")} filled`);
  });
  const offsets = offsetColumns(find, model, statuses);

  if (needsBaseline && encoding?.strata !== undefined) requireColumns(find, [encoding.strata]);
  const stratum = encoding?.strata === undefined ? undefined : find(encoding.strata);
  const strata =
    stratum &&
    knownLabels(
      table,
      stratum,
      hazards.flatMap((hazard) => hazard.stratum ?? []),
    );
  if (stratum && needsBaseline) statuses.requirePresent(stratum);
  strata?.forEach((label, row) => {
    if (!stratum || label !== undefined) return;
    const fault = `${stratum.name} has the unseen stratum ${quoted(cellAt(stratum, row))}`;
    if (needsBaseline) statuses.leaveOut(row, fault);
    else note(row, fault);
  });

  const rows = statuses.used();
  const cluster = encoding?.cluster === undefined ? undefined : find(encoding.cluster);
  const met = cluster && knownLabels(table, cluster, clusters?.names ?? []);
  if (met) for (const row of rows) if (met[row] === undefined) note(row, "new cluster");

  const patched = rows.filter((row) => filled?.[row]).length;
  if (patched > 0) {
    const message = `Missing or unreadable values in ${counted(patched, "row")} were filled with the training medians.`;
    warnings.push({ code: "filled-with-medians", message });
  }
  const own = matrixOf(
    columns.flatMap((column, j) => encode(column, variables[j])),
    rows,
  );
  const products = productsOf(variables, encoding?.interactions ?? []);
  const terms = variables.flatMap(termsOf);
  // A product is of the filled values, as it was in training. A short list may hold a product without its factors,
  // and so without their medians: the gap then stays for the product's own median to fill.
  if (medians && products.length > 0) {
    const byName = new Map(model.names.map((name, j) => [name, medians[j]]));
    own.values = own.values.map((value, i) =>
      Number.isNaN(value) ? (byName.get(terms[Math.floor(i / own.rows)]) ?? value) : value,
    );
  }
  return {
    inputs: {
      x: withProducts(own, products),
      names: [...terms, ...products.map(({ name }) => name)],
      offset: offsetOf(offsets, rows),
      cluster: met && rows.map((row) => met[row] ?? cellAt(cluster, row)),
      strata: needsBaseline ? strata && rows.map((row) => strata[row] as string) : undefined,
    },
    rows,
    exposure: offsets.exposure && pick(offsets.exposure.values, rows),
    statuses,
    notes,
    warnings: [...statuses.warnings(), ...warnings],
  };
}
