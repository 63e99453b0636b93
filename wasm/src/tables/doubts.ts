// Readings of a column that the user should hear of.
import { option, phrase } from "../messages.js";
import type { Warning } from "../types.js";
import { type Column, cellAt, cellsOf, counted, listed, quoted } from "./table.js";

const namesOf = (columns: Column[]): string => listed(columns.map(({ name }) => name));

function unreadableCells(columns: Column[]): Warning[] {
  const affected = columns.filter((column) => column.unreadable.length > 0);
  if (affected.length === 0) return [];
  const total = affected.reduce((sum, column) => sum + column.unreadable.length, 0);
  const example = cellAt(affected[0], affected[0].unreadable[0]);
  const message = `${counted(total, "cell")} in ${namesOf(affected)} could not be read as a number like the others, such as ${quoted(example)}.`;
  return [{ code: "unreadable-cells", message }];
}

/** Tables in papers put standard errors in brackets, and those are not negative. */
function bracketedColumns(columns: Column[]): Warning[] {
  const affected = columns.filter((column) => {
    if (column.type !== "number") return false;
    const { values } = column;
    const isBracketed = (value: number, row: number): boolean =>
      value < 0 && cellAt(column, row).includes("(");
    return values.every((value, row) => !value || isBracketed(value, row)) && values.some(Boolean);
  });
  const message = `Every number in ${namesOf(affected)} is in brackets, and was read as negative. If they are not negative, remove the brackets.`;
  return affected.length > 0 ? [{ code: "bracketed-numbers", message }] : [];
}

const placeColumn = /region|countr|continent|market|territor|nation|^(geo|iso|area|zone|element|ion)/i;
const placeLabel = /^(EU|EUR|EMEA|APAC|LATAM|ROW|Europe|Asia|Africa|Oceania|US|GB|UK|DE|FR|ZA)$/i;

/** NA is also North America, Namibia and sodium. */
function mayBeLabel(column: Column): boolean {
  if (column.type !== "text" || !column.missing.some((row) => /^N[Aa]$/.test(cellAt(column, row))))
    return false;
  const { length, item } = cellsOf(column);
  const labels = [...new Set(Array.from({ length: Math.min(length, 1000) }, (_, row) => item(row)))];
  const others = labels.filter((label) => !/^(na)?$/i.test(label));
  // Genotypes, alleles and yes-or-no answers are in capitals too, and among them NA is a gap.
  const areCodes =
    others.length > 1 && others.every((label) => /^(?!([ACGTDI]+|YES|NO)$)[A-Z]{2,3}$/.test(label));
  return placeColumn.test(column.name) || areCodes || others.some((label) => placeLabel.test(label));
}

function missingLabels(columns: Column[]): Warning[] {
  const affected = columns.filter(mayBeLabel);
  const said = phrase`"NA" in ${namesOf(affected)} was read as a missing value. If it is a label, such as North America, keep it by setting ${option("missingValues")} to a list without it, such as "N/A".`;
  return affected.length > 0 ? [{ code: "missing-or-label", ...said }] : [];
}

export function columnWarnings(columns: Column[], missingWasChosen: boolean): Warning[] {
  const ofLabels = missingWasChosen ? [] : missingLabels(columns);
  return [...unreadableCells(columns), ...bracketedColumns(columns), ...ofLabels];
}

/** A last row of totals would pass for the largest effect in the file. */
export function summaryRows(first: Column, warnings: Warning[]): Map<number, string> {
  const { length, item } = cellsOf(first);
  const label = length > 0 ? item(length - 1) : "";
  if (!/^(grand )?(totals?|sum|average|mean):?$/i.test(label)) return new Map();
  for (let row = 0; row < length - 1; row++) if (item(row) === label) return new Map();
  const message = `The last row, ${quoted(label)}, was set aside as a summary of the others. If it is data, rename it.`;
  warnings.push({ code: "summary-row", message });
  return new Map([[length - 1, "a summary row"]]);
}
