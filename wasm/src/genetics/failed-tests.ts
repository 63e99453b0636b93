// Rows of a study whose test failed, or is not that of an allele's own additive effect.
import { type Column, cellAt } from "../tables/table.js";
import type { RowStatuses } from "./rows.js";
import type { Roles } from "./usual-names.js";

const additive = /^(add|additive|trend|allelic|add-wgr.*)$/i;

export function setAsideFailedTests({ test, error, extra, converged }: Roles, statuses: RowStatuses): void {
  const setAside = (column: Column | undefined, reasonFor: (cell: string) => string | false): void => {
    for (let row = 0; column && row < statuses.rows; row++) {
      const reason = reasonFor(cellAt(column, row));
      if (reason) statuses.leaveOut(row, reason);
    }
  };
  let interacts = false;
  setAside(test, (cell) => {
    interacts ||= /^ADD(x|-INT)/i.test(cell);
    return !additive.test(cell) && "not the additive test";
  });
  // Beside an interaction, the additive term is the effect where the covariate is 0.
  if (interacts) setAside(test, () => "fitted with an interaction");
  setAside(error, (cell) => !/^(\.|NA|)$/i.test(cell) && `the test failed: ${cell}`);
  setAside(extra, (cell) => /TEST_FAIL/i.test(cell) && "the test failed: TEST_FAIL");
  setAside(converged, (cell) => /^(0|false)$/i.test(cell) && "the test did not converge");
}
