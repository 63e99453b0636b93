import { largestModel } from "../conversions.js";
import { FarrierError } from "../errors.js";

/** The largest input that is accepted. */
export const tableLimits = {
  /** Bytes in a file of text, also once it is unpacked. */
  fileBytes: 1_500_000_000,
  /** Bytes in a workbook, also once it is unpacked. */
  workbookBytes: 300_000_000,
  /** Cells in a table. */
  cells: 150_000_000,
  /** Cells in a workbook's sheet. */
  workbookCells: 20_000_000,
  /** Cells in the matrix of predictors that is made from a table. */
  designCells: 20_000_000,
  rows: 10_000_000,
  columns: 200_000,
  /** Bytes in a saved model. */
  modelBytes: largestModel,
} as const;

export function checkBytes(what: string, bytes: number, kind: "fileBytes" | "workbookBytes"): void {
  if (bytes <= tableLimits[kind]) return;
  const megabytes = (tableLimits[kind] / 1e6).toLocaleString("en");
  throw new FarrierError("too-large", `${what} is larger than the limit of ${megabytes} MB.`);
}

type Count = "cells" | "workbookCells" | "designCells" | "rows" | "columns";

export function checkCount(what: string, count: number, kind: Count): void {
  if (count <= tableLimits[kind]) return;
  const limit = `${tableLimits[kind].toLocaleString("en")} ${kind.endsWith("Cells") ? "cells" : kind}`;
  throw new FarrierError(
    "too-large",
    `${what} has more than the limit of ${limit}. Leave out the rows or columns that are not needed.`,
  );
}
