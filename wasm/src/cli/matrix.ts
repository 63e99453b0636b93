// The sparse predictors that regress and predict take beside their table.
import type { Command } from "commander";
import { readMatrixMarket, readTable, type SparseMatrix, type Table, tableLimits } from "../index.js";
import { chunksOf } from "./input.js";

export interface MatrixFlags {
  matrix?: string;
  matrixNames?: string;
}

export function addMatrixFlags(command: Command): void {
  command
    .optionsGroup("Sparse predictors:")
    .option("--matrix <file>", "a Matrix Market file, with a row or a column for each row of the table")
    .option("--matrix-names <file>", "the names of its predictors, one on each line (default: x1, x2, …)");
}

/** Of several fields on a line, as in the features.tsv of single-cell data, the first is the name. */
async function namesAt(name: string): Promise<string[]> {
  const source = chunksOf(name, tableLimits.fileBytes);
  const { columns } = await readTable({ source, name, header: 0, separator: "\t", missingValues: [] });
  return [...columns[0].cells];
}

export async function readMatrixFlags(
  { matrix, matrixNames }: MatrixFlags,
  { rows }: Table,
): Promise<{ matrix?: SparseMatrix; matrixNames?: string[] }> {
  return {
    matrix:
      matrix === undefined
        ? undefined
        : await readMatrixMarket({ source: chunksOf(matrix, tableLimits.fileBytes), rows }),
    matrixNames: matrixNames === undefined ? undefined : await namesAt(matrixNames),
  };
}
