// A regression's coefficients and groups, as tables and in words.
import type { EncodedColumn, RegressionFit } from "../../core.js";
import { type Column, counted, listed, quoted } from "../table.js";
import type { OutputColumn } from "../write-csv.js";
import { columnsOf, percent, rounded } from "./analysis.js";
import type { Design } from "./design.js";
import { termsOf } from "./encoding.js";
import { ok } from "./rows.js";

const excludesZero = (lower: number, upper: number): boolean => lower > 0 || upper < 0;

/** The shrunk coefficients whose intervals exclude 0, the surest first. */
export function clearTerms({ coefficients, settings }: RegressionFit): number[] {
  const { name, lower, upper, mean, sd } = coefficients;
  const unshrunk = new Set(settings.unpenalized);
  const strength = (j: number): number => Math.abs(mean[j]) / sd[j];
  return [...name.keys()]
    .filter((j) => excludesZero(lower[j], upper[j]) && !unshrunk.has(name[j]))
    .sort((a, b) => strength(b) - strength(a));
}

interface Line {
  name: string;
  status: string;
  /** Its place among the fit's coefficients, if it has one. */
  term?: number;
}

function linesOf(fit: RegressionFit, predictors: readonly Column[], design: Design): Line[] {
  const terms = new Map(design.names.map((name, j) => [name, j]));
  const variables = new Map(design.variables.map((variable) => [variable.name, variable]));
  const unshrunk = new Set(fit.settings.unpenalized);
  return predictors.flatMap(({ name }): Line[] => {
    const variable = variables.get(name);
    if (!variable) return [{ name, status: `left out: ${design.leftOut.get(name)}` }];
    const gaps = design.gaps.get(name);
    const lines = termsOf(variable).map((term) => {
      const j = terms.get(term) as number;
      const notes = [
        fit.coefficients.sd[j] === 0 && "constant",
        unshrunk.has(term) && "not shrunk",
        gaps && `${counted(gaps, "value")} filled`,
      ];
      return { name: term, status: notes.filter(Boolean).join("; ") || ok, term: j };
    });
    return variable.levels
      ? [{ name: `${name}=${variable.levels[0]}`, status: "reference level" }, ...lines]
      : lines;
  });
}

export function coefficientsTable(
  fit: RegressionFit,
  predictors: readonly Column[],
  design: Design,
): OutputColumn[] {
  const lines = linesOf(fit, predictors, design);
  const statistic = (key: keyof RegressionFit["intercept"] | "lfsr"): number[] => [
    key === "lfsr" ? Number.NaN : fit.intercept[key],
    ...lines.map(({ term }) => (term === undefined ? Number.NaN : fit.coefficients[key][term])),
  ];
  return columnsOf({
    name: ["(Intercept)", ...lines.map(({ name }) => name)],
    mean: statistic("mean"),
    sd: statistic("sd"),
    median: statistic("median"),
    lower: statistic("lower"),
    upper: statistic("upper"),
    lfsr: statistic("lfsr"),
    mcse: statistic("mcse"),
    rhat: statistic("rhat"),
    ess_bulk: statistic("essBulk"),
    ess_tail: statistic("essTail"),
    status: [ok, ...lines.map(({ status }) => status)],
  });
}

export function groupsTable({ groups }: RegressionFit): OutputColumn[] {
  return columnsOf({
    first: groups.map(({ names }) => names[0]),
    size: groups.map(({ names }) => names.length),
    mean: groups.map(({ effect }) => effect.mean),
    sd: groups.map(({ effect }) => effect.sd),
    lower: groups.map(({ effect }) => effect.lower),
    upper: groups.map(({ effect }) => effect.upper),
    lfsr: groups.map(({ lfsr }) => lfsr),
    members: groups.map(({ names, signs }) =>
      names.map((name, k) => (k === 0 ? name : `${signs[k] < 0 ? "−" : "+"} ${name}`)).join(" "),
    ),
  });
}

export function describeRegression(fit: RegressionFit, outcome: EncodedColumn, rows: number): string[] {
  const { coefficients, settings, groups } = fit;
  const clear = clearTerms(fit).map((j) => coefficients.name[j]);
  const shrunk = coefficients.name.length - settings.unpenalized.length;
  const target = outcome.levels
    ? `the odds that ${quoted(outcome.name)} is ${quoted(outcome.levels[1])}`
    : quoted(outcome.name);
  const among = `${counted(shrunk, settings.unpenalized.length > 0 ? "shrunk predictor" : "predictor")}`;
  const criterion = `(a ${percent(settings.level)} interval that excludes 0, from ${counted(rows, "row")})`;
  const sentences = [
    clear.length === 0
      ? `No single one of ${among} has a clear association with ${target} ${criterion}.`
      : `${clear.length} of ${among} ${clear.length === 1 ? "has" : "have"} a clear association with ${target} ${criterion}: ${listed(clear, 10)}.`,
  ];

  const clearGroups = groups.filter(({ effect }) => excludesZero(effect.lower, effect.upper));
  if (clearGroups.length > 0) {
    sentences.push(
      `Correlated predictors share their effect. Of ${counted(groups.length, "such group")}, the joint effect is clear in ${clearGroups.length}, led by ${listed(clearGroups.map(({ names }) => names[0]))}.`,
    );
  }
  const noise =
    settings.family === "logistic" ? "" : `The noise level is about ${rounded(fit.sigma.median)}. `;
  sentences.push(
    `${noise}The effective number of non-zero coefficients, to which every predictor adds a little, is ${rounded(fit.effectiveNonzero.mean)}.`,
  );
  return [...sentences, fit.convergence.verdict];
}
