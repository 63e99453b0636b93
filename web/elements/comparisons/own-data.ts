// The reader's own estimates. None of the simulation's settings applies to them.
import { guessColumns } from "farrier";
import type { TemplateResult } from "lit";
import { numberField, select } from "../base/controls.js";
import type { NamedTable } from "../base/table-input.js";

export interface OwnData extends NamedTable {
  y: string;
  /** The column of standard errors, or one for all rows. Left out, it is estimated. */
  se?: string | number;
  /** The standard error that the reader typed. It outlasts any choice of columns. */
  typedSe?: number;
  /** The options that the reader has chosen when asked what the table means. */
  answers?: Record<string, unknown>;
}

/** With `chosen` as the estimates if it is given, and the errors that were typed or that the columns' names suggest. */
export async function ownData(given: NamedTable & Partial<OwnData>, chosen?: string): Promise<OwnData> {
  const { name, table, source, typedSe } = given;
  // If guessing fails, so will the fit, which says why.
  const guesses = await guessColumns({ table, y: chosen }).catch(() => undefined);
  const { y = chosen ?? table.columns[0].name, se, commonSe } = guesses?.means ?? {};
  const typedInUse = typeof given.se === "string" ? undefined : typedSe;
  return { name, table, source, y, se: typedInUse ?? commonSe ?? se ?? typedSe, typedSe };
}

export function ownLabels({ se }: OwnData) {
  return { y: "Column of estimates", se: typeof se === "string" ? "Column of errors" : "Standard error" };
}

export function ownControls(
  own: OwnData,
  faults: ReadonlySet<string>,
  use: (own: OwnData | Promise<OwnData>) => void,
): TemplateResult[] {
  const { y, se } = own;
  const names = own.table.columns.map(({ name }) => name);
  const choicesOf = (offered: string[]) => Object.fromEntries(offered.map((name) => [name, name]));
  const column = typeof se === "string" ? se : "";
  const columns = [
    select({
      label: ownLabels(own).y,
      choices: choicesOf(names),
      value: y,
      invalid: faults.has("y"),
      change: (to) => use(ownData(own, to)),
    }),
    select({
      label: ownLabels({ ...own, se: "" }).se,
      choices: { "": "None: one for all rows", ...choicesOf(names.filter((name) => name !== y)) },
      value: column,
      invalid: faults.has("se") && column !== "",
      change: (to) => use({ ...own, se: to || own.typedSe }),
    }),
  ];
  if (column) return columns;
  const common = numberField({
    label: ownLabels(own).se,
    value: String(se ?? ""),
    placeholder: "estimate it",
    invalid: faults.has("se"),
    change: (text) => {
      const typedSe = text ? Number(text) : undefined;
      use({ ...own, se: typedSe, typedSe });
    },
  });
  return [...columns, common];
}
