// The ways in which a file can give the errors of its estimates.
import type { EstimateOptions } from "farrier";
import type { TemplateResult } from "lit";
import { formatPercent } from "../../../charts/format.js";
import type { Form } from "../form.js";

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

const usualNames = {
  se: /^(lfc)?s\.?e\.?m?$|std\.?[ _]?err|standard[ _.]?error|[ _.]se$|^se[ _.]/i,
  lower: /^(l95|lcl|lci|ci[ _.]?l)$|(^|[ _.])low(er)?($|[ _.\d])/i,
  upper: /^(u95|ucl|uci|ci[ _.]?[ur])$|(^|[ _.])(upper|high)($|[ _.\d])/i,
  statistic: /^([tz][ _.]?(stat|statistic|value|score)?|stat|statistic)$/i,
  p: /^p([ _.-]?val(ue)?)?$/i,
};

/** The most exact way that the columns' names offer. A lone z is more likely the estimates themselves. */
export function guessErrors(names: readonly string[], y: string | undefined): ErrorChoices {
  const named = (key: keyof typeof usualNames) =>
    names.find((name) => name !== y && usualNames[key].test(name));
  const [se, lower, upper, statistic, p] = (["se", "lower", "upper", "statistic", "p"] as const).map(named);
  const other = statistic ? "statistic" : lower && upper ? "limits" : p ? "p" : undefined;
  return { se, lower, upper, statistic, p, errorsFrom: se ? undefined : other };
}

export const namesAnError = (name: string): boolean => usualNames.se.test(name);

export function errorControls(form: Form<ErrorChoices>): (TemplateResult | undefined)[] {
  const { errorsFrom, se } = form.values;
  const source = form.choice("errorsFrom", "Errors are given as", sources);
  switch (errorsFrom) {
    case "limits":
      return [
        source,
        form.column("lower", "Lower limits"),
        form.column("upper", "Upper limits"),
        form.option("limitsLevel", {}, "0.95"),
      ];
    case "statistic":
      return [source, form.column("statistic", "Statistics")];
    case "p":
      return [source, form.column("p", "Two-sided p-values")];
    default:
      return [
        source,
        form.column("se", "Standard errors", "None: one for all rows"),
        se === undefined ? form.number("commonSe", "Standard error", "estimate it") : undefined,
      ];
  }
}

/** The library's options, with only the chosen way of giving the errors. */
export function withChosenErrors<Choices extends ErrorChoices>(choices: Choices) {
  const { errorsFrom, commonSe, se, lower, upper, limitsLevel, statistic, p, ...rest } = choices;
  if (errorsFrom === undefined) return { ...rest, se: se ?? commonSe };
  const needed = { limits: { lower, upper }, statistic: { statistic }, p: { p } }[errorsFrom];
  if (Object.values(needed).includes(undefined))
    throw new Error(`Choose the ${sources[errorsFrom].toLowerCase()}.`);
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
