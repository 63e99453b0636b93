import { type Matrix, type OutputColumn, readTable, type Warning, writeCsv } from "farrier";

export type Columns = Record<string, ArrayLike<number | string>>;

export const csvOf = (columns: Columns): string =>
  writeCsv(Object.entries(columns).map(([name, values]) => ({ name, values })));

export const tableOf = (columns: Columns) => readTable({ source: csvOf(columns) });

/** The columns of a simulated matrix, named x1, x2 and so on. */
export const predictorsOf = ({ rows, columns, values }: Matrix): Record<string, Float64Array> =>
  Object.fromEntries(
    Array.from({ length: columns }, (_, j) => [`x${j + 1}`, values.slice(j * rows, (j + 1) * rows)]),
  );

export const recordsOf = (columns: OutputColumn[] = []) =>
  Array.from(columns[0].values, (_, i) =>
    Object.fromEntries(columns.map(({ name, values }) => [name, values[i] as number & string])),
  );

export const byName = (columns: OutputColumn[] = []) =>
  Object.fromEntries(recordsOf(columns).map((row) => [row[columns[0].name], row]));

export const codesOf = ({ warnings }: { warnings: Warning[] }): string[] => warnings.map(({ code }) => code);
