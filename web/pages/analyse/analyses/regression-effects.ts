// The chart of a regression's effects, which stands beside its finding.
import { type Clarity, familyFacts, type RegressionAnalysis } from "farrier";
import { formatPercent } from "../../../charts/format.js";
import type { InkName } from "../../../charts/inks.js";
import type { Plot } from "../../../charts/plot.js";
import { capitalised } from "../../../elements/base/wording.js";
import { firstInOrder } from "../results/ordering.js";
import { type Intervals, intervalPlot } from "./charts.js";
import { type Figure, recordsOf } from "./kind.js";
import { isPartOfCurve, termNamer } from "./term-names.js";

export const shownTerms = 20;

/** A coefficient, or a label against the rest of its category, on the scale of the linear predictor. */
interface Effect {
  /** As the tables have it. */
  term: string;
  class?: number;
  mean: number;
  sd: number;
  median: number;
  lower: number;
  upper: number;
  clarity: Clarity;
  /** The standard deviation of its column. A label has none. */
  columnSd?: number;
}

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
  return `Change in ${outcome === "measurement" ? model.encoding?.outcome?.name : `log ${ratio}`}`;
}

/** The class comes first, since a long name is cut short. */
export function namerOf({
  model: { encoding },
}: RegressionAnalysis): (term: string, ofClass?: number) => string {
  const readable = termNamer(encoding?.predictors.map(({ name }) => name) ?? []);
  return (term, ofClass) =>
    (ofClass === undefined ? "" : `${encoding?.outcome?.levels?.[ofClass]} · `) + readable(term);
}

export function byClarity(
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

/** Which contrasts of a shrunk category are clear depends on its reference, so the finding speaks of its labels. */
function labelEffects({ fit, model }: RegressionAnalysis): Effect[] {
  const categories = model.encoding?.predictors.filter(({ levels }) => levels) ?? [];
  return fit.levels.flatMap((label): Effect[] => {
    const { name, levels = [] } = categories[label.category];
    if (levels.length < 3 || fit.settings.unpenalized.includes(`${name}=${levels[1]}`)) return [];
    return [
      { ...label.effect, term: `${name}=${levels[label.level]}`, class: label.class, clarity: label.clarity },
    ];
  });
}

/** The straight part of a curve says little of it, and the curve has its own chart. */
function curvedTerms({ tables }: RegressionAnalysis): string[] {
  return recordsOf(tables.curves).flatMap(({ predictor }) => [
    `${predictor}`,
    `log(${predictor})`,
    `log(1+${predictor})`,
  ]);
}

function surestEffects(analysis: RegressionAnalysis): Effect[] {
  const all = analysis.fit.coefficients;
  const labels = labelEffects(analysis);
  const elsewhere = new Set([...labels.map(({ term }) => term), ...curvedTerms(analysis)]);
  const coefficients = all.name.map((term, j) => ({
    term,
    class: all.class?.[j],
    mean: all.mean[j],
    sd: all.sd[j],
    median: all.median[j],
    lower: all.lower[j],
    upper: all.upper[j],
    clarity: all.clarity[j],
    columnSd: all.columnSd[j],
  }));
  const effects = [
    ...labels,
    ...coefficients.filter(({ term }) => !elsewhere.has(term) && !isPartOfCurve(term)),
  ];
  const [means, sds] = [effects.map(({ mean }) => mean), effects.map(({ sd }) => sd)];
  return surest(means, sds, shownTerms).map((k) => effects[k]);
}

/** The estimate of each with no prior, where the library gives one that the prior has moved. */
function unshrunkOf({ tables, fit, model }: RegressionAnalysis, effects: Effect[]): number[] {
  const hasAny = tables.coefficients.some(({ name }) => name === "unshrunk");
  const rows = hasAny ? recordsOf(tables.coefficients) : [];
  return effects.map(({ term, class: k, columnSd }) => {
    const ofClass = k === undefined ? undefined : model.encoding?.outcome?.levels?.[k];
    const isShrunk = columnSd !== undefined && !fit.settings.unpenalized.includes(term);
    return isShrunk
      ? Number(rows.find((row) => row.name === term && row.class === ofClass)?.unshrunk)
      : Number.NaN;
  });
}

/** Where the family has ratios, they are drawn in place of the coefficients, on a logarithmic axis. */
export function effectsFigure(analysis: RegressionAnalysis): Figure | undefined {
  const effects = surestEffects(analysis);
  if (effects.length === 0) return undefined;
  const { settings } = analysis.fit;
  const { ratio } = familyFacts[settings.family];
  const shown = [...effects.keys()];
  const nameOf = namerOf(analysis);
  const isKept = ({ term }: Effect): boolean => settings.unpenalized.includes(term);
  const unshrunk = unshrunkOf(analysis, effects);
  const notes = [
    `Posterior ${ratio ? "medians" : "means"} with ${formatPercent(settings.level)} intervals.`,
    effects[0].class !== undefined && "Each name starts with its class.",
    effects.some(isKept) && "* Not shrunk.",
    effects.some(({ columnSd }) => columnSd === undefined) && "† Against the rows with other labels.",
    analysis.tables.curves && "Curves have their own charts.",
  ];
  const per = (step: string, stepOf: (effect: Effect) => number): Plot => {
    const scaled = (value: number, k: number) => (ratio ? Math.exp : Number)(value * stepOf(effects[k]));
    const [mean, lower, upper] = ([ratio ? "median" : "mean", "lower", "upper"] as const).map((key) =>
      effects.map((effect, k) => scaled(effect[key], k)),
    );
    const clarity = effects.map(({ clarity }) => clarity);
    const has = (k: number): boolean => Number.isFinite(unshrunk[k]);
    const rival: Intervals = { ink: "least-squares", label: "Unshrunk", mean: unshrunk.map(scaled), has };
    return intervalPlot({
      title: "Effects, the surest first",
      note: notes.filter(Boolean).join(" "),
      axis: `${ratio ? `${capitalised(ratio)} ratio` : effectAxis(analysis)} per ${step}`,
      name(k) {
        const effect = effects[k];
        const mark = isKept(effect) ? "* " : effect.columnSd === undefined ? "† " : "";
        return mark + nameOf(effect.term, effect.class);
      },
      shown,
      sets: [
        ...byClarity({ mean, lower, upper }, clarity, shown, settings.prior.name),
        ...(shown.some(has) ? [rival] : []),
      ],
      ...(ratio && { log: true, reference: 1 }),
    });
  };
  return {
    choice: "Effects",
    views: {
      "Per unit": per("unit", () => 1),
      "Per standard deviation": per("standard deviation", ({ columnSd = 1 }) => columnSd),
    },
  };
}
