// A regression's coefficients, ratios, groups, credible sets and clusters, as tables.
import type { ClusterEffects, Model, RegressionFit, SampledSummary } from "../../core.js";
import { type Column, counted } from "../table.js";
import type { OutputColumn } from "../write-csv.js";
import { columnsOf } from "./analysis.js";
import type { Design } from "./design.js";
import { termsOf } from "./encoding.js";
import { familyFacts } from "./families.js";
import { ok } from "./rows.js";

/** Under `multinomial`, the label of each coefficient's class. */
export function classLabels({ coefficients }: RegressionFit, { encoding }: Model): string[] | undefined {
  return coefficients.class?.map((k) => encoding?.outcome?.levels?.[k] ?? String(k));
}

/** A name for each coefficient. Under `multinomial` it holds the class, as in `age[severe]`. */
export function termLabels(fit: RegressionFit, model: Model): string[] {
  const classes = classLabels(fit, model);
  return fit.coefficients.name.map((name, j) => (classes ? `${name}[${classes[j]}]` : name));
}

export function hasOneIntercept({ intercepts, cutpoints, settings }: RegressionFit): boolean {
  return !intercepts && !cutpoints && settings.family !== "cox";
}

interface Line {
  name: string;
  status: string;
  class?: string;
  /** Its place among the fit's coefficients, if it has one. */
  term?: number;
  /** Of a parameter that is not a coefficient. */
  summary?: SampledSummary;
}

const parameterLine = (name: string, summary: SampledSummary): Line => ({ name, status: ok, summary });

/** The lines of the predictors and their products, whose coefficients start at `first`. */
function termLines(fit: RegressionFit, predictors: readonly Column[], design: Design, first: number): Line[] {
  const { names } = fit.model;
  const places = new Map(names.map((name, j) => [name, first + j]));
  const variables = new Map(design.variables.map((variable) => [variable.name, variable]));
  const unshrunk = new Set(fit.settings.unpenalized);
  const lineOf = (name: string, gaps = 0): Line => {
    const term = places.get(name) as number;
    const notes = [
      fit.coefficients.sd[term] === 0 && "constant",
      unshrunk.has(name) && "not shrunk",
      gaps > 0 && `${counted(gaps, "value")} filled`,
    ];
    return { name, status: notes.filter(Boolean).join("; ") || ok, term };
  };
  const own = predictors.flatMap(({ name }): Line[] => {
    const variable = variables.get(name);
    if (!variable) return [{ name, status: `left out: ${design.leftOut.get(name)}` }];
    const lines = termsOf(variable).map((term) => lineOf(term, design.gaps.get(name)));
    return variable.levels
      ? [{ name: `${name}=${variable.levels[0]}`, status: "reference level" }, ...lines]
      : lines;
  });
  return [...own, ...names.slice(design.names.length).map((name) => lineOf(name))];
}

function linesOf(
  fit: RegressionFit,
  predictors: readonly Column[],
  design: Design,
  classes: string[],
): Line[] {
  const { intercept, intercepts, cutpoints = [], dispersion, clusters } = fit;
  const slab = fit.slab ? [parameterLine("(Slab scale)", fit.slab)] : [];
  if (intercepts) {
    const byClass = intercepts.flatMap((own, k) =>
      [
        parameterLine("(Intercept)", own),
        ...termLines(fit, predictors, design, k * fit.model.names.length),
      ].map((line) => ({ ...line, class: classes[k] })),
    );
    return [...byClass, ...slab];
  }
  return [
    ...(hasOneIntercept(fit) ? [parameterLine("(Intercept)", intercept)] : []),
    ...cutpoints.map((own, k) => parameterLine(`(Cutpoint ${classes[k]}|${classes[k + 1]})`, own)),
    ...termLines(fit, predictors, design, 0),
    ...(dispersion ? [parameterLine("(Dispersion)", dispersion)] : []),
    ...(clusters ? [parameterLine("(Cluster sd)", clusters.sd)] : []),
    ...slab,
  ];
}

export function coefficientsTable(
  fit: RegressionFit,
  predictors: readonly Column[],
  design: Design,
  classes: string[] = [],
): OutputColumn[] {
  const { coefficients } = fit;
  const lines = linesOf(fit, predictors, design, classes);
  const ofTerms = (values?: Float64Array) =>
    values && lines.map(({ term }) => (term === undefined ? Number.NaN : values[term]));
  const statistic = (key: keyof SampledSummary): number[] =>
    lines.map(({ term, summary }) =>
      term === undefined ? (summary?.[key] ?? Number.NaN) : coefficients[key][term],
    );
  const { ratio: kind } = familyFacts[fit.settings.family];
  const ratio = kind && coefficients.ratio;
  // A script may take a column by its place, so new ones go last.
  return columnsOf({
    name: lines.map(({ name }) => name),
    class: fit.intercepts && lines.map((line) => line.class ?? ""),
    mean: statistic("mean"),
    sd: statistic("sd"),
    median: statistic("median"),
    lower: statistic("lower"),
    upper: statistic("upper"),
    lfsr: ofTerms(coefficients.lfsr),
    mcse: statistic("mcse"),
    rhat: statistic("rhat"),
    ess_bulk: statistic("essBulk"),
    ess_tail: statistic("essTail"),
    status: lines.map(({ status }) => status),
    clarity: lines.map(({ term }) => (term === undefined ? "" : coefficients.clarity[term])),
    [`${kind}_ratio`]: ofTerms(ratio?.median),
    ratio_lower: ofTerms(ratio?.lower),
    ratio_upper: ofTerms(ratio?.upper),
  });
}

export function ratiosTable({ coefficients, settings }: RegressionFit): OutputColumn[] | undefined {
  const { name, ratio, ratioPerSd, columnSd, lfsr, clarity } = coefficients;
  const kind = familyFacts[settings.family].ratio;
  if (!kind || !ratio || !ratioPerSd) return undefined;
  return columnsOf({
    name,
    [`${kind}_ratio`]: ratio.median,
    ratio_lower: ratio.lower,
    ratio_upper: ratio.upper,
    column_sd: columnSd,
    ratio_per_sd: ratioPerSd.median,
    per_sd_lower: ratioPerSd.lower,
    per_sd_upper: ratioPerSd.upper,
    lfsr,
    clarity,
  });
}

export function credibleSetsTable({ credibleSets }: RegressionFit): OutputColumn[] {
  const members = credibleSets.flatMap((set, k) => set.names.map((_, j) => ({ ...set, k, j })));
  return columnsOf({
    name: members.map(({ names, j }) => names[j]),
    set: members.map(({ k }) => k + 1),
    probability: members.map(({ probabilities, j }) => probabilities[j]),
    size: members.map(({ names }) => names.length),
    coverage: members.map(({ coverage }) => coverage),
    purity: members.map(({ purity }) => purity),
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
    clarity: groups.map(({ clarity }) => clarity),
  });
}

export function clustersTable({ name, mean, lower, upper }: ClusterEffects): OutputColumn[] {
  return columnsOf({ cluster: name, mean, lower, upper });
}
