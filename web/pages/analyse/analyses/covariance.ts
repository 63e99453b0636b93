import {
  type AnalyseCovarianceOptions,
  analyseCovariance,
  type CovarianceAnalysis,
  type CovarianceFit,
  type CovarianceMethod,
  optionControls,
} from "farrier";
import { formatPercent } from "../../../charts/format.js";
import { inks } from "../../../charts/inks.js";
import type { Plot } from "../../../charts/plot.js";
import { counted } from "../widgets.js";
import { intervalPlot } from "./charts.js";
import { returnsWithGaps } from "./examples.js";
import { guessId, numericNames, otherIds } from "./guesses.js";
import { heatMap } from "./heat-map.js";
import { captioned, type Kind } from "./kind.js";
import { type Cite, type Methods, methodsOf } from "./references.js";

type Choices = Omit<AnalyseCovarianceOptions, "table">;

const rivals = ["lasso-cholesky", "lasso-and", "lasso-or", "model-average"] as const;

function edgesPlot({ names, edges, settings }: CovarianceFit): Plot {
  const strongest = edges.slice(0, 20);
  const end = (key: "lower" | "upper") =>
    strongest[0][key] === undefined ? undefined : strongest.map((edge) => edge[key] as number);
  const isLong = strongest.some(({ from, to }) => names[from].length + names[to].length > 20);
  const mean = strongest.map(({ partialCorrelation }) => partialCorrelation);
  return intervalPlot({
    title: "The strongest edges",
    note: end("lower") && `With ${formatPercent(settings.level ?? 0)} intervals.`,
    axis: "Partial correlation",
    name: (k) => `${names[strongest[k].from]} –${isLong ? "\n" : " "}${names[strongest[k].to]}`,
    shown: [...strongest.keys()],
    sets: [{ ink: "horseshoe", label: "", mean, lower: end("lower"), upper: end("upper") }],
  });
}

function estimator(method: CovarianceMethod, cite: Cite): string {
  const inTurn = "by regressing each column on those before it";
  const neighbourhood = (rule: string): string =>
    `by regressing each column on all the others with the lasso ${cite("lasso")}, joining two columns if ${rule} selected the other, and fitting the covariance to that graph`;
  switch (method) {
    case "horseshoe":
      return `${inTurn}, under the horseshoe prior ${cite("horseshoe")}; the estimate depends on the order of the columns`;
    case "lasso-cholesky":
      return `${inTurn}, with the lasso ${cite("lasso")}; the estimate depends on the order of the columns`;
    case "lasso-and":
      return neighbourhood("each");
    case "lasso-or":
      return neighbourhood("either");
    case "model-average":
      return "by Bayesian model averaging over decomposable graphs";
    case "sample":
      return "by the sample covariance";
  }
}

function methods({ fit, rows }: CovarianceAnalysis): Methods {
  const { method, level = 0, ridge, seed, version } = fit.settings;
  return methodsOf((cite) => [
    `The covariance of ${counted(fit.names.length, "column")} was estimated from ${counted(rows.length, "row")} ${estimator(method, cite)}.`,
    Boolean(ridge) && `Each variance was raised by ${formatPercent(ridge ?? 0)}.`,
    method === "horseshoe" &&
      `Edges are the pairs whose partial correlation has a ${formatPercent(level)} credible interval that excludes 0.`,
    fit.filled &&
      `Every observed value was used. We took the ${counted(fit.filled.row.length, "gap")} as missing at random, and filled each with its expected value under a multivariate normal model.`,
    fit.filled &&
      (method === "horseshoe"
        ? "The gaps were drawn within the sampler, so their standard errors allow for the uncertainty of the covariance."
        : "The estimate was completed by the EM algorithm, and the gaps’ standard errors were scaled to the errors on held-out rows."),
    `Computations used farrier ${version} with seed ${seed}.`,
  ]);
}

export const covariance: Kind<Choices> = {
  title: "Covariance",
  question: "Which columns are related, and what fills the gaps?",
  action: "Estimate the covariance",
  needs: "A column for each thing measured and a row for each occasion. Cells may be missing.",
  coreOptions: optionControls.fitCovariance,
  examples: [
    {
      story: "Ten years of monthly returns on 15 assets in 3 sectors, with 10 values missing.",
      make: async (control) => ({ files: await returnsWithGaps(control) }),
    },
  ],
  guess(data) {
    const id = guessId(data);
    return { id, exclude: otherIds(data, id) };
  },

  controls: (form) =>
    form.layout(
      [form.rowNames(), form.allBut("exclude", "Columns", numericNames(form.data, form.values.id))],
      [form.option("method", Object.fromEntries(rivals.map((name) => [name, inks[name].label])))],
    ),

  async run({ table }, options, control) {
    const analysis = await analyseCovariance({ table, ...options, ...control });
    const { fit, tables } = analysis;
    return {
      summary: analysis.summary,
      warnings: analysis.warnings,
      plots: fit.edges.length > 0 ? [heatMap(fit), edgesPlot(fit)] : [heatMap(fit)],
      tables: captioned(tables, {
        edges: "Edges",
        filledCells: "Filled cells",
        filled: "Filled table",
        partialCorrelation: "Partial correlations",
        covariance: "Covariances",
        columns: "Columns",
      }),
      methods: methods(analysis),
      settings: fit.settings,
      recipe: { command: "covariance", call: "analyseCovariance", options },
    };
  },
};
