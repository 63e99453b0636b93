// The ways in which a file can give the errors of its estimates.
import type { EstimateOptions } from "farrier";
import type { TemplateResult } from "lit";
import { formatPercent } from "../../../charts/format.js";
import { guessErrors, namesAStatistic } from "../../../elements/base/column-names.js";
import { type Form, remark } from "../form.js";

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

/** The most exact way that the columns' names offer. */
export function proposeErrors(names: readonly string[], y: string | undefined): ErrorChoices {
  if (y === undefined) return {};
  if (namesAStatistic(y)) return { commonSe: 1 };
  const found = guessErrors(names, y);
  const { se, lower, upper, statistic, p } = found;
  const other = statistic ? "statistic" : lower && upper ? "limits" : p ? "p" : undefined;
  return { ...found, errorsFrom: se ? undefined : other };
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

/** Why the one standard error is what it is. */
export function errorRemark({
  errorsFrom,
  se,
  commonSe,
  y,
}: ErrorChoices & { y?: string }): TemplateResult | undefined {
  if (errorsFrom || se !== undefined || y === undefined) return undefined;
  if (commonSe === undefined)
    return remark(
      "The noise level will be estimated, which is less sure than knowing it. For z-scores, set “Standard error” to 1.",
    );
  return commonSe === 1 && namesAStatistic(y)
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

/** For the methods paragraph, if the standard errors were worked out. */
export function describeErrors({ errorsFrom, limitsLevel = 0.95 }: ErrorChoices): string | undefined {
  const origins = {
    limits: `the width of each ${formatPercent(limitsLevel)} confidence interval, taken as normal`,
    statistic: "each estimate’s ratio to its test statistic",
    p: "the normal quantile of each two-sided p-value",
  };
  return errorsFrom && `Standard errors were derived from ${origins[errorsFrom]}.`;
}
