// Reads a table of where blocks start.
import { FarrierError } from "../errors.js";
import { option, phrase } from "../messages.js";
import { cellAt, quoted, type Table } from "../tables/table.js";
import { plainChromosome } from "./matching.js";

const [namesChromosome, namesStart] = [/^#?chr(om(osome)?)?$/i, /^(chrom)?start$/i];

/** The positions at which blocks start, in order, by chromosome. */
export function blockStarts({ columns, rows }: Table): Map<string, number[]> {
  const named = [namesChromosome, namesStart].flatMap(
    (pattern) => columns.find(({ name }) => pattern.test(name)) ?? [],
  );
  const [chromosome, start] = named.length === 2 ? named : columns;
  if (start?.type !== "number") {
    const said = phrase`${option("blocks")} must have a chromosome in its first column, and the position where each block starts in its second.`;
    throw new FarrierError("invalid-data", said);
  }
  const odd = start.unreadable[0] ?? start.values.findIndex((value) => value % 1 > 0);
  if (odd >= 0) {
    const said = phrase`${option("blocks")} has one that starts at ${quoted(cellAt(start, odd))}. Give whole numbers of base pairs, in digits alone.`;
    throw new FarrierError("invalid-data", said);
  }
  const starts = new Map<string, number[]>();
  const add = (name: string, position: number): void => {
    const key = plainChromosome(name);
    if (!starts.has(key)) starts.set(key, []);
    if (Number.isFinite(position)) starts.get(key)?.push(position);
  };
  // A .bed file of regions has no header, but its first row, a label and whole numbers, is read as one.
  if (/^\d+$/.test(start.name)) add(chromosome.name, Number(start.name));
  for (let row = 0; row < rows; row++) add(cellAt(chromosome, row), start.values[row]);
  for (const positions of starts.values()) positions.sort((a, b) => a - b);
  return starts;
}
