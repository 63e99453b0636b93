// The ways in which a file can give the errors of its estimates.
import type { EstimateOptions, MeansGuess } from "farrier";
import type { TemplateResult } from "lit";
import { readNumber } from "../../../elements/base/settings.js";
import { type Form, remark } from "../form.js";
import { textField } from "../widgets.js";

const sources = {
  "": "Standard errors",
  limits: "Confidence limits",
  statistic: "t or z statistics",
  p: "p-values",
};

/** The form keeps a column for every way, and `errorsFrom` says which is used. */
export interface ErrorChoices extends Omit<EstimateOptions, "y" | "scale"> {
  errorsFrom?: Exclude<keyof typeof sources, "">;
  /** The library's `se` as one number. */
  commonSe?: number;
}

export function guessedErrors({ y: _, scale: __, errorsFrom, ...columns }: MeansGuess): ErrorChoices {
  return { ...columns, ...(errorsFrom !== "se" && { errorsFrom }) };
}

export function errorControls(form: Form<ErrorChoices & { y: string }>): (TemplateResult | undefined)[] {
  const { errorsFrom, se, y } = form.values;
  const source = form.choice("errorsFrom", "Errors are given as", sources);
  const names = form.data.names.filter((name) => name !== y);
  const column = (key: keyof ErrorChoices, label: string, none?: string) =>
    form.column(key, label, none, names);
  switch (errorsFrom) {
    case "limits":
      return [
        source,
        column("lower", "Lower limits"),
        column("upper", "Upper limits"),
        form.option("limitsLevel", {}, "0.95"),
      ];
    case "statistic":
      return [source, column("statistic", "Statistics")];
    case "p":
      return [source, column("p", "Two-sided p-values")];
    default:
      return [
        source,
        column("se", "Standard errors", "None: one for all rows"),
        se === undefined ? form.number("commonSe", "Standard error", "estimate it") : undefined,
      ];
  }
}

/** A number, or the name of a column. */
export function dfField(form: Form<ErrorChoices & { y: string }>): TemplateResult {
  const label = "Degrees of freedom";
  const change = (text: string): void => {
    const number = form.data.names.includes(text) ? Number.NaN : readNumber(text);
    form.set("df", Number.isNaN(number) ? text.trim() || undefined : number);
  };
  return form.field("df", label, textField(label, "from the table", String(form.values.df ?? ""), change));
}

/** Why the one standard error is what it is. */
export function errorRemark(form: Form<ErrorChoices & { y: string }>): TemplateResult | undefined {
  const { errorsFrom, se, commonSe, y } = form.values;
  if (errorsFrom || se !== undefined || y === undefined) return undefined;
  if (commonSe === undefined)
    return remark(
      "The noise level will be estimated, which is less sure than knowing it. For z-scores, set “Standard error” to 1.",
    );
  return form.guesses.means.commonSe !== undefined
    ? remark(`“${y}” is named as a test statistic, whose standard error is 1.`)
    : undefined;
}

/** The library's options, with only the chosen way of giving the errors. */
export function withChosenErrors<Choices extends ErrorChoices>(choices: Choices) {
  const { errorsFrom, commonSe, se, lower, upper, limitsLevel, statistic, p, ...rest } = choices;
  if (errorsFrom === undefined) return { ...rest, se: se ?? commonSe };
  const needed = { limits: { lower, upper }, statistic: { statistic }, p: { p } }[errorsFrom];
  return { ...rest, ...needed, ...(errorsFrom === "limits" && { limitsLevel }) };
}
