// How well a regression predicts its rows, drawn as suits the outcome. Only a measurement has telling residuals.
import { familyFacts, type MethodAccuracy, type RegressionAnalysis } from "farrier";
import { type Plot, plot } from "../../../charts/plot.js";
import type { Numbers, Series } from "../../../charts/spec.js";
import { agreementPlots, classStripPlot } from "./charts.js";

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

export function fitPlots(analysis: RegressionAnalysis, heldOut?: MethodAccuracy): Plot[] {
  const { request, model, fit } = analysis;
  const { y, trials } = request;
  const { name = "y", levels } = model.encoding?.outcome ?? {};
  const { outcome } = familyFacts[fit.settings.family];
  const ink = fit.settings.prior.name;
  const predicted = heldOut?.predictions ?? analysis.fitted;
  const source = heldOut ? "Held-out" : "Fitted";
  const note = heldOut
    ? "Each row is predicted by a fit that did not see it."
    : "The fit has seen these rows, so new ones will be predicted less well.";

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
