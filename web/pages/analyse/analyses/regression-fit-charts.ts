// How well a regression predicts its rows, drawn as suits the outcome. Only a measurement has telling residuals.
import {
  type AccuracyCurves,
  type CalibrationCurve,
  familyFacts,
  type MethodAccuracy,
  type RegressionAnalysis,
  type RocCurve,
  type SurvivalCurve,
} from "farrier";
import { formatNumber } from "../../../charts/format.js";
import { type Plot, plot } from "../../../charts/plot.js";
import type { Numbers, Series } from "../../../charts/spec.js";
import { agreementPlots, classStripPlot } from "./charts.js";
import type { FullRegression } from "./regression-charts.js";

type HeldOut = Pick<MethodAccuracy, "predictions" | "probabilities"> & {
  curves: AccuracyCurves;
  note: string;
};

/** Folds are the measure wherever there are both. */
function heldOutOf({ accuracy, fit: { loo } }: FullRegression): HeldOut | undefined {
  if (accuracy) {
    const { methods, curves } = accuracy;
    return { ...methods[0], curves, note: "Each row is predicted by a fit that did not see it." };
  }
  return loo?.reliable ? { ...loo, note: "Each row is predicted from all the others." } : undefined;
}

function calibrationPlot({ fit, model }: RegressionAnalysis, curve: CalibrationCurve, note: string): Plot {
  const { predicted, observed, lower, upper, time } = curve;
  const subject = {
    measurement: "mean",
    count: "mean count",
    event: "probability",
    class: "chance of the likeliest class",
    time: `chance of an event by ${model.encoding?.outcome?.name ?? "time"} = ${formatNumber(time ?? 0)}`,
  }[familyFacts[fit.settings.family].outcome];
  return plot({
    title: "Calibration",
    note: `Rows in groups by their predictions, with 95% intervals. Calibrated ones lie on the diagonal. ${note}`,
    x: { label: `Predicted ${subject}` },
    y: { label: "Observed" },
    series: [
      { kind: "intervals", ink: fit.settings.prior.name, label: "", x: predicted, y: observed, lower, upper },
    ],
    rules: [{ diagonal: true }],
  });
}

function rocPlot({ fit }: RegressionAnalysis, roc: RocCurve, note: string): Plot {
  const { falsePositiveRate: x, truePositiveRate: y } = roc;
  return plot({
    title: "ROC curve",
    note: `The diagonal is chance, and the top left corner is perfect. ${note}`,
    x: { label: "False positive rate", min: 0, max: 1 },
    y: { label: "True positive rate", min: 0, max: 1 },
    series: [{ kind: "line", ink: fit.settings.prior.name, label: "", dash: "solid", x, y }],
    rules: [{ diagonal: true }],
  });
}

const riskGroups = [
  { label: "Low", ink: "horseshoe", dash: "solid" },
  { label: "Middle", ink: "seventh", dash: "dashed" },
  { label: "High", ink: "fourth", dash: "dotted" },
] as const;

function riskGroupsPlot({ model }: RegressionAnalysis, curves: SurvivalCurve[], note: string): Plot {
  const styles = curves.length === 2 ? [riskGroups[0], riskGroups[2]] : riskGroups;
  const steps = ({ rows, events, times, survival }: SurvivalCurve, k: number): Series => ({
    kind: "line",
    ...styles[k],
    label: `${curves.length > 1 ? styles[k].label : "All"} (${formatNumber(events)} of ${formatNumber(rows)})`,
    x: [0, ...Array.from(times).flatMap((time) => [time, time])],
    y: [1, ...Array.from(survival).flatMap((share, t) => [survival[t - 1] ?? 1, share])],
  });
  return plot({
    title: "Survival by risk group",
    note: `Kaplan–Meier curves by predicted hazard, with how many of each group had the event. ${note}`,
    x: { label: model.encoding?.outcome?.name ?? "Time" },
    y: { label: "Share with no event", min: 0, max: 1 },
    series: curves.map(steps),
  });
}

function timesPlot(
  { request, fit, model }: RegressionAnalysis,
  hazards: Numbers,
  source: string,
  note: string,
): Plot {
  const points = (status: number): Series => {
    const rows = Array.from(hazards, (_, i) => i).filter((i) => request.status?.[i] === status);
    return {
      kind: "points",
      ink: status ? fit.settings.prior.name : "third",
      label: status ? "Event" : "Censored",
      x: rows.map((i) => hazards[i]),
      y: rows.map((i) => request.y[i]),
    };
  };
  return plot({
    title: "Time against predicted hazard",
    note: `Events should come sooner where the hazard is higher. ${note}`,
    x: { label: `${source} relative hazard`, log: true },
    y: { label: model.encoding?.outcome?.name ?? "Time" },
    series: [points(1), points(0)].filter(({ x }) => x.length > 0),
  });
}

function rowPlots(analysis: RegressionAnalysis, heldOut?: HeldOut): Plot[] {
  const { request, model, fit } = analysis;
  const { y, trials } = request;
  const { name = "y", levels } = model.encoding?.outcome ?? {};
  const { outcome } = familyFacts[fit.settings.family];
  const ink = fit.settings.prior.name;
  const predicted = heldOut?.predictions ?? analysis.fitted;
  const source = heldOut ? "Held-out" : "Fitted";
  const note = heldOut?.note ?? "The fit has seen these rows, so new ones will be predicted less well.";

  if (outcome === "time") return [timesPlot(analysis, predicted, source, note)];
  if (levels) {
    const chances = heldOut?.probabilities ?? analysis.probabilities;
    return [
      classStripPlot({
        title: `Predictions for each class of ${name}`,
        note,
        ink,
        axis: `${source} probability of ${chances ? "the row’s own class" : levels[1]}`,
        labels: levels,
        classes: y,
        probabilities: chances ? Array.from(y, (k, i) => chances.values[k * chances.rows + i]) : predicted,
      }),
    ];
  }
  const [agreement, residuals] = agreementPlots({
    ink,
    observed: trials ? Array.from(y, (successes, i) => successes / trials[i]) : y,
    predicted,
    outcome: trials ? `${name}, as a share` : name,
    predictedLabel: `${source} ${trials ? "probability" : outcome === "count" ? "count" : "value"}`,
    note,
  });
  return outcome === "measurement" ? [agreement, residuals] : [agreement];
}

/** A ROC curve or risk groups say more clearly what a chart of every row would. For a measurement, that chart shows calibration too. */
export function accuracyPlots(analysis: FullRegression): Plot[] {
  const heldOut = heldOutOf(analysis);
  if (!heldOut || familyFacts[analysis.fit.settings.family].outcome === "measurement")
    return rowPlots(analysis, heldOut);
  const { curves, note } = heldOut;
  const ranking =
    (curves.roc && rocPlot(analysis, curves.roc, note)) ??
    (curves.riskGroups && riskGroupsPlot(analysis, curves.riskGroups, note));
  return [
    ...(ranking ? [ranking] : rowPlots(analysis, heldOut)),
    calibrationPlot(analysis, curves.calibration, note),
  ];
}
