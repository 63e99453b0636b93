import {
  type Clarity,
  type CrossValidation,
  familyFacts,
  type RegressionAnalysis,
  type RegressionFit,
} from "farrier";
import { formatNumber, formatPercent } from "../../../charts/format.js";
import type { InkName } from "../../../charts/inks.js";
import { type Plot, plot } from "../../../charts/plot.js";
import { capitalised } from "../../../elements/base/wording.js";
import { firstInOrder } from "../results/ordering.js";
import { type Intervals, intervalPlot } from "./charts.js";
import { fitPlots } from "./regression-fit-charts.js";

export type FullRegression = RegressionAnalysis & {
  accuracy?: CrossValidation;
  sensitivity?: RegressionFit[];
};

const shownTerms = 20;

/** Ranking by the mean itself would depend on each column's units. */
function surest(mean: ArrayLike<number>, sd: ArrayLike<number>, count: number): number[] {
  const strength = (j: number): number => Math.abs(mean[j]) / sd[j] || 0;
  return firstInOrder(
    Array.from(mean, (_, j) => j),
    count,
    (a, b) => strength(b) - strength(a),
  );
}

function effectAxis({ model, fit }: RegressionAnalysis): string {
  const { outcome, ratio = "odds" } = familyFacts[fit.settings.family];
  return `Change in ${outcome === "measurement" ? model.encoding?.outcome?.name : `log ${ratio}`} per unit`;
}

/** Where the family has ratios, they are drawn in place of the coefficients, on a logarithmic axis. */
function scaleOf(analysis: RegressionAnalysis) {
  const { ratio } = familyFacts[analysis.fit.settings.family];
  return ratio
    ? { axis: `${capitalised(ratio)} ratio per unit`, log: true, reference: 1 }
    : { axis: effectAxis(analysis), log: false };
}

function estimatesOf({ coefficients, settings }: RegressionFit) {
  const { ratio, mean, lower, upper } = coefficients;
  return ratio && familyFacts[settings.family].ratio
    ? { ...ratio, mean: ratio.median }
    : { mean, lower, upper };
}

/** The class comes first, since a long name is cut short. */
function termName({ fit, model }: RegressionAnalysis, j: number): string {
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

function coefficientsPlot(analysis: FullRegression): Plot {
  const { coefficients, settings } = analysis.fit;
  const unshrunk = new Set(settings.unpenalized);
  const shown = surest(coefficients.mean, coefficients.sd, shownTerms);
  const scale = scaleOf(analysis);
  const notes = [
    `Posterior ${scale.log ? "medians" : "means"} with ${formatPercent(settings.level)} intervals.`,
    coefficients.class && "Each name starts with its class.",
    unshrunk.size > 0 && "* Not shrunk.",
  ];
  return intervalPlot({
    title: "Predictors, the surest first",
    note: notes.filter(Boolean).join(" "),
    ...scale,
    name: (j) => `${unshrunk.has(coefficients.name[j]) ? "* " : ""}${termName(analysis, j)}`,
    shown,
    sets: byClarity(estimatesOf(analysis.fit), coefficients.clarity, shown, settings.prior.name),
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

function sensitivityPlot(analysis: FullRegression, fits: RegressionFit[]): Plot {
  const { coefficients, settings } = analysis.fit;
  const inks = ["second", settings.prior.name, "third"] as const;
  return intervalPlot({
    title: "What depends on the expected number of signals",
    ...scaleOf(analysis),
    name: (j) => termName(analysis, j),
    shown: surest(coefficients.mean, coefficients.sd, 12),
    sets: fits.map((fit, k) => ({
      ink: inks[k],
      label: `Expecting ${formatNumber(fit.settings.expectedSignals ?? 0)}`,
      ...estimatesOf(fit),
    })),
  });
}

export function regressionPlots(analysis: FullRegression): Plot[] {
  return [
    coefficientsPlot(analysis),
    ...(analysis.fit.groups.length > 0 ? [groupsPlot(analysis)] : []),
    ...fitPlots(analysis, analysis.accuracy?.methods[0]),
    ...clustersPlots(analysis),
    ...(analysis.sensitivity ? [sensitivityPlot(analysis, analysis.sensitivity)] : []),
  ];
}
