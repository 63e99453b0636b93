// Charts of what else a regression finds: credible sets, correlated groups, clusters and a short list.
import type { ClusterEffects, CrossValidation, RegressionAnalysis, Selection } from "farrier";
import { formatPercent } from "../../../charts/format.js";
import { type Plot, plot } from "../../../charts/plot.js";
import type { Series } from "../../../charts/spec.js";
import { type Intervals, intervalPlot, rankedPlot } from "./charts.js";
import { listOf } from "./regression-choices.js";
import { byClarity, effectAxis, namerOf, shownTerms, surest } from "./regression-effects.js";

export type FullRegression = RegressionAnalysis & {
  accuracy?: CrossValidation;
  selection?: Selection;
};

const shownSets = 8;

/** A set of one column says no more than the chart of effects does. */
function setsPlots(analysis: FullRegression): Plot[] {
  const { fit } = analysis;
  const nameOf = namerOf(analysis);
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
      y: { label: "", categories: members.map(({ set, name }) => `Set ${set + 1} · ${nameOf(name)}`) },
      series: [points(0), points(1)].filter(({ x }) => x.length > 0),
      height: Math.max(160, 70 + 19 * members.length),
    }),
  ];
}

const criteria = { rmse: "root mean squared error", deviance: "deviance per row", logLoss: "log loss" };

/** The bars are those that the choice rests on: a score's own error is mostly shared with the full model's. */
export function pathPlot(analysis: FullRegression, { path, size, criterion, empty, full }: Selection): Plot {
  const { fit } = analysis;
  const nameOf = namerOf(analysis);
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
      k > 0
        ? `+ ${nameOf(path.name[k - 1])}`
        : fit.settings.unpenalized.length > 0
          ? "Unshrunk alone"
          : "None",
    shown,
    sets: sets.filter(({ has }) => shown.some((k) => has?.(k))),
    reference: full.estimate,
  });
}

function groupsPlot(analysis: FullRegression): Plot {
  const { groups, settings } = analysis.fit;
  const nameOf = namerOf(analysis);
  const of = (key: "mean" | "sd" | "lower" | "upper"): number[] => groups.map(({ effect }) => effect[key]);
  const shown = surest(of("mean"), of("sd"), shownTerms);
  const clarity = groups.map(({ clarity }) => clarity);
  return intervalPlot({
    title: "Joint effects of correlated groups",
    note: "A group can clearly matter even if the data cannot say which member does.",
    axis: `${effectAxis(analysis)} per unit of the first`,
    name: (k) => `${nameOf(groups[k].names[0])} and ${groups[k].names.length - 1} more`,
    shown,
    sets: byClarity(
      { mean: of("mean"), lower: of("lower"), upper: of("upper") },
      clarity,
      shown,
      settings.prior.name,
    ),
  });
}

/** How correlated predictors share their effects. */
export function sharingPlots(analysis: FullRegression): Plot[] {
  return [...setsPlots(analysis), ...(analysis.fit.groups.length > 0 ? [groupsPlot(analysis)] : [])];
}

/** For each grouping, its intercepts and then each of its slopes. */
export function clusterPlots(analysis: FullRegression): Plot[] {
  const { clusters, otherClusters, settings } = analysis.fit;
  const nameOf = namerOf(analysis);
  const plotsOf = (all: ClusterEffects, place: number): Plot[] => {
    const grouping = all.grouping ?? listOf(analysis.roles.cluster)[place];
    const chart = (
      title: string,
      axis: string,
      { mean, lower, upper }: Pick<ClusterEffects, "mean" | "lower" | "upper">,
    ) =>
      rankedPlot({
        title,
        note: `How far each lies from the average, with ${formatPercent(settings.level)} intervals.`,
        axis,
        name: (k) => all.name[k],
        order: [...all.name.keys()].sort((a, b) => mean[a] - mean[b]),
        ink: settings.prior.name,
        mean,
        lower,
        upper,
        reference: 0,
      });
    return [
      chart(`Intercepts by ${grouping}`, effectAxis(analysis), all),
      ...all.slopes.map((slopes) =>
        chart(
          `Slopes of ${nameOf(slopes.column)} by ${grouping}`,
          `${effectAxis(analysis)} per unit`,
          slopes,
        ),
      ),
    ];
  };
  return (clusters ? [clusters, ...otherClusters] : []).flatMap(plotsOf);
}
