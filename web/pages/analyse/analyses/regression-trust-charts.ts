// Charts of whether to trust a regression: does its model fit, and does its prior matter?
import type { CheckPanel, PriorAlternative, RegressionAnalysis } from "farrier";
import { formatNumber } from "../../../charts/format.js";
import type { Plot } from "../../../charts/plot.js";
import { intervalPlot } from "./charts.js";
import { effectAxis, namerOf, surest } from "./regression-effects.js";
import { isPartOfCurve } from "./term-names.js";

const shownPanels = 2;
const shownEffects = 12;

function panelPlot({ fit, model }: RegressionAnalysis, panel: CheckPanel): Plot {
  const { counted, by, label, observed, expected, lower, upper } = panel;
  const classes = by === "Class" ? model.encoding?.outcome?.levels : undefined;
  return intervalPlot({
    title: `${counted} by ${by.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())}`,
    note: "If the model fits, nearly every observed count lies on its bar, which holds 95% of those in data simulated from the fit.",
    axis: counted,
    name: (k) => classes?.[Number(label[k])] ?? label[k],
    shown: [...label.keys()],
    sets: [
      { ink: "truth", label: "Observed", mean: observed },
      { ink: fit.settings.prior.name, label: "Simulated", mean: expected, lower, upper },
    ],
  });
}

/** For each part of the prior that was varied, the effects that depend on some part of it. */
function sensitivityPlots(analysis: RegressionAnalysis): Plot[] {
  const { coefficients, settings, sensitivity } = analysis.fit;
  const dependent = new Set(sensitivity?.dependent.filter((name) => !isPartOfCurve(name)));
  if (!sensitivity || dependent.size === 0) return [];
  const nameOf = namerOf(analysis);
  const shown = surest(coefficients.mean, coefficients.sd, coefficients.name.length)
    .filter((j) => dependent.has(coefficients.name[j]))
    .slice(0, shownEffects);
  const subjects = {
    expectedSignals: ["the expected signals", "Expecting"],
    tauScale: ["the scale of τ", "Scale"],
    slab: ["the slab", analysis.fit.slab ? "Prior scale" : "Slab"],
  };
  return Object.entries(subjects).flatMap(([varied, [subject, prefix]]) => {
    const [below, above] = sensitivity.alternatives.filter(({ option }) => option === varied);
    if (!below) return [];
    const setOf = (ink: "second" | "third", prior?: PriorAlternative) =>
      prior ? [{ ...prior, ink, label: `${prefix} ${formatNumber(prior.value)}` }] : [];
    return intervalPlot({
      title: `How effects change with ${subject}`,
      note: `Posterior means and intervals of ${dependent.size > shownEffects ? "the surest of " : ""}those that depend on the prior.`,
      axis: `${effectAxis(analysis)} per unit`,
      name: (j) => nameOf(coefficients.name[j], coefficients.class?.[j]),
      shown,
      sets: [
        ...setOf("second", below),
        { ...coefficients, ink: settings.prior.name, label: "As fitted" },
        ...setOf("third", above),
      ],
    });
  });
}

export function trustPlots(analysis: RegressionAnalysis): Plot[] {
  return [
    ...analysis.check.panels.slice(0, shownPanels).map((panel) => panelPlot(analysis, panel)),
    ...sensitivityPlots(analysis),
  ];
}
