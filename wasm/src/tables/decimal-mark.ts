import { FarrierError } from "../errors.js";
import { option, phrase } from "../messages.js";
import type { Grid } from "./grid.js";
import { type DecimalMark, parseNumber, reads } from "./numbers.js";

/** Enough cells to settle the matter, so that a large file is not read twice over. */
const [conclusive, mostExamined] = [10_000, 200_000];

/**
 * The one decimal mark of a file. A cell such as 0,435 settles it, and one such as 1,286 does not. Where
 * nothing does, only the usual reading for the separator is taken without asking.
 */
export function detectDecimal(
  grid: Grid,
  rows: Iterable<number>,
  separator: string | undefined,
): DecimalMark {
  const votes = { ".": 0, ",": 0 };
  const doubtful: Partial<Record<DecimalMark, string>> = {};
  let examined = 0;
  for (const row of rows) {
    for (let j = 0, width = grid.width(row); j < width; j++) {
      const cell = grid.cell(row, j);
      if (typeof cell === "number" || !/[.,]/.test(cell)) continue;
      examined++;
      const [point, comma] = [reads(cell, "."), reads(cell, ",")];
      if (point && comma) doubtful[cell.includes(",") ? "," : "."] ??= cell;
      else if (point || comma) votes[point ? "." : ","]++;
    }
    if (votes["."] + votes[","] >= conclusive || examined >= mostExamined) break;
  }

  const [decimal, other] = votes[","] > votes["."] ? ([",", "."] as const) : ([".", ","] as const);
  let open: string | undefined;
  if (votes[other] > 0) open = doubtful[other];
  else if (votes[decimal] === 0 && separator !== ",") {
    open = doubtful[","] ?? (separator === ";" ? doubtful["."] : undefined);
  }
  if (open === undefined) return decimal;
  throw new FarrierError(
    "invalid-data",
    phrase`"${open}" could mean ${parseNumber(open, ".")} or ${parseNumber(open, ",")}, and the rest of the file does not settle which. Set ${option("decimal")} to "." or ",".`,
  );
}
