// Charts of what matters in a regression: its effects, credible sets and short list.
import {
  type Clarity,
  type CrossValidation,
  familyFacts,
  type Ratios,
  type RegressionAnalysis,
  type Selection,
} from "farrier";
import { formatPercent } from "../../../charts/format.js";
import type { InkName } from "../../../charts/inks.js";
import { type Plot, plot } from "../../../charts/plot.js";
import type { Series } from "../../../charts/spec.js";
import { capitalised } from "../../../elements/base/wording.js";
import { firstInOrder } from "../results/ordering.js";
import { type Intervals, intervalPlot } from "./charts.js";
import type { Figure } from "./kind.js";

export type FullRegression = RegressionAnalysis & {
  accuracy?: CrossValidation;
  selection?: Selection;
};

const shownTerms = 20;

/** Ranking by the mean itself would depend on each column's units. */
export function surest(mean: ArrayLike<number>, sd: ArrayLike<number>, count: number): number[] {
  const strength = (j: number): number => Math.abs(mean[j]) / sd[j] || 0;
  return firstInOrder(
    Array.from(mean, (_, j) => j),
    count,
    (a, b) => strength(b) - strength(a),
  );
}

export function effectAxis({ model, fit }: RegressionAnalysis): string {
  const { outcome, ratio = "odds" } = familyFacts[fit.settings.family];
  return `Change in ${outcome === "measurement" ? model.encoding?.outcome?.name : `log ${ratio}`} per unit`;
}

/** The class comes first, since a long name is cut short. */
export function termName({ fit, model }: RegressionAnalysis, j: number): string {
  const { name, class: classes } = fit.coefficients;
  return classes ? `${model.encoding?.outcome?.levels?.[classes[j]]}: ${name[j]}` : name[j];
}

function byClarity(
  estimates: Omit<Intervals, "ink">,
  clarity: readonly Clarity[],
  shown: number[],
  ink: InkName,
): Intervals[] {
  const inks = { clear: ink, borderline: "seventh", unclear: "observed" } as const;
  return Object.entries(inks)
    .map(([kind, ink]) => ({
      ...estimates,
      ink,
      label: capitalised(kind),
      has: (j: number) => clarity[j] === kind,
    }))
    .filter(({ has }) => shown.some(has));
}

/** Where the family has ratios, they are drawn in place of the coefficients, on a logarithmic axis. */
function forestPlot(analysis: FullRegression): Figure {
  const { coefficients, settings } = analysis.fit;
  const { ratio, ratioPerSd } = coefficients;
  const kind = familyFacts[settings.family].ratio;
  const unshrunk = new Set(settings.unpenalized);
  const shown = surest(coefficients.mean, coefficients.sd, shownTerms);
  const notes = [
    `Posterior ${kind ? "medians" : "means"} with ${formatPercent(settings.level)} intervals.`,
    coefficients.class && "Each name starts with its class.",
    unshrunk.size > 0 && "* Not shrunk.",
  ];
  const chartOf = (estimates: Omit<Intervals, "ink">) => ({
    title: "Predictors, the surest first",
    note: notes.filter(Boolean).join(" "),
    name: (j: number) => `${unshrunk.has(coefficients.name[j]) ? "* " : ""}${termName(analysis, j)}`,
    shown,
    sets: byClarity(estimates, coefficients.clarity, shown, settings.prior.name),
  });
  if (!kind || !ratio || !ratioPerSd)
    return intervalPlot({ ...chartOf(coefficients), axis: effectAxis(analysis) });
  const per = (step: string, ratios: Ratios): Plot =>
    intervalPlot({
      ...chartOf({ ...ratios, mean: ratios.median }),
      axis: `${capitalised(kind)} ratio per ${step}`,
      log: true,
      reference: 1,
    });
  return {
    choice: "Ratios",
    views: {
      "Per unit": per("unit", ratio),
      "Per standard deviation": per("standard deviation", ratioPerSd),
    },
  };
}

const shownSets = 8;

/** A set of one column says no more than the forest plot does. */
function setsPlots({ fit }: FullRegression): Plot[] {
  const sets = fit.credibleSets.slice(0, shownSets);
  if (sets.every(({ names }) => names.length === 1)) return [];
  const each = Math.min(8, Math.floor((1.25 * shownTerms) / sets.length));
  const members = sets.flatMap(({ names, probabilities }, set) =>
    names.slice(0, each).map((name, k) => ({ set, name, probability: probabilities[k] })),
  );
  const isCut = sets.length < fit.credibleSets.length || sets.some(({ names }) => names.length > each);
  const points = (parity: number): Series => {
    const y = [...members.keys()].filter((row) => members[row].set % 2 === parity);
    const ink = parity ? "third" : fit.settings.prior.name;
    return { kind: "points", ink, label: "", radius: 4, x: y.map((row) => members[row].probability), y };
  };
  return [
    plot({
      title: "Credible sets",
      note: `Each numbered set holds a signal with a chance of at least ${formatPercent(fit.settings.level)}.${isCut ? " These are the likeliest members, and the table has the rest." : ""}`,
      x: { label: "Chance of being a signal", min: 0, max: 1.02 },
      y: { label: "", categories: members.map(({ set, name }) => `${set + 1}: ${name}`) },
      series: [points(0), points(1)].filter(({ x }) => x.length > 0),
      height: Math.max(160, 70 + 19 * members.length),
    }),
  ];
}

const criteria = { rmse: "root mean squared error", deviance: "deviance per row", logLoss: "log loss" };

/** The bars are those that the choice rests on: a score's own error is mostly shared with the full model's. */
function pathPlot({ fit }: FullRegression, { path, size, criterion, empty, full }: Selection): Plot {
  const mean = [empty.estimate, ...path.score];
  const errors = [0, ...path.differenceSe];
  const [lower, upper] = [-1, 1].map((side) => mean.map((score, k) => score + side * errors[k]));
  const shown = [...mean.keys()];
  const sets: Intervals[] = [
    {
      mean,
      lower,
      upper,
      ink: fit.settings.prior.name,
      label: "On the short list",
      has: (k) => k > 0 && k <= size,
    },
    { mean, lower, upper, ink: "observed", label: "Not on it", has: (k) => k === 0 || k > size },
  ];
  return intervalPlot({
    title: "The short list, a predictor at a time",
    note: "Each row adds a predictor to those above. The dashed line is the full model, and a bar is one standard error of the difference from it.",
    axis: `Held-out ${criteria[criterion]}`,
    name: (k) =>
      k > 0 ? `+ ${path.name[k - 1]}` : fit.settings.unpenalized.length > 0 ? "Unshrunk alone" : "None",
    shown,
    sets: sets.filter(({ has }) => shown.some((k) => has?.(k))),
    reference: full.estimate,
  });
}

function groupsPlot(analysis: FullRegression): Plot {
  const { groups, settings } = analysis.fit;
  const of = (key: "mean" | "sd" | "lower" | "upper"): number[] => groups.map(({ effect }) => effect[key]);
  const shown = surest(of("mean"), of("sd"), shownTerms);
  const clarity = groups.map(({ clarity }) => clarity);
  return intervalPlot({
    title: "Joint effects of correlated groups",
    note: "A group can clearly matter even if the data cannot say which member does.",
    axis: `${effectAxis(analysis)} of the first`,
    name: (k) => `${groups[k].names[0]} and ${groups[k].names.length - 1} more`,
    shown,
    sets: byClarity(
      { mean: of("mean"), lower: of("lower"), upper: of("upper") },
      clarity,
      shown,
      settings.prior.name,
    ),
  });
}

function clustersPlots(analysis: FullRegression): Plot[] {
  const { clusters, settings } = analysis.fit;
  if (!clusters) return [];
  const order = [...clusters.name.keys()].sort((a, b) => clusters.mean[a] - clusters.mean[b]);
  const [y, lower, upper] = [clusters.mean, clusters.lower, clusters.upper].map((all) =>
    order.map((k) => all[k]),
  );
  return [
    plot({
      title: `Intercepts of ${analysis.roles.cluster}, in order`,
      note: `How far each cluster lies from the average, with ${formatPercent(settings.level)} intervals.`,
      x: { label: "Rank" },
      y: { label: effectAxis(analysis).replace(/ per unit$/, "") },
      series: [
        {
          kind: "intervals",
          ink: settings.prior.name,
          label: "",
          x: order.map((_, k) => k + 1),
          y,
          lower,
          upper,
        },
      ],
      rules: [{ y: 0 }],
    }),
  ];
}

export function effectPlots(analysis: FullRegression): Figure[] {
  const { fit, selection } = analysis;
  return [
    forestPlot(analysis),
    ...(selection ? [pathPlot(analysis, selection)] : []),
    ...setsPlots(analysis),
    ...(fit.groups.length > 0 ? [groupsPlot(analysis)] : []),
    ...clustersPlots(analysis),
  ];
}
