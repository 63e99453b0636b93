import {
  addAccuracy,
  addSensitivity,
  analyseRegression,
  type Control,
  optionControls,
  verdictOf,
} from "farrier";
import type { Data } from "../data/dataset.js";
import { csvFile, modelFile } from "../export/files.js";
import { expressionStudy } from "./examples.js";
import { guessId, guessOutcome, guessStatus } from "./guesses.js";
import { captioned, type Kind, type Outcome } from "./kind.js";
import { type FullRegression, regressionPlots } from "./regression-charts.js";
import { applicable, type Choices } from "./regression-choices.js";
import { regressionControls } from "./regression-form.js";
import { regressionMethods } from "./regression-methods.js";

function hasGaps({ table }: Data): boolean {
  const isGap = (row: number): boolean => !table.setAside?.has(row);
  return table.columns.some(
    ({ type, missing, values }) =>
      missing.some(isGap) ||
      (type === "number" && values.some((value, row) => !Number.isFinite(value) && isGap(row))),
  );
}

function outcomeOf(analysis: FullRegression, data: Data, choices: Choices): Outcome {
  const { accuracy: wanted, folds, ...options } = choices;
  const { fit, accuracy, sensitivity, tables } = analysis;
  const then = (work: (control: Control) => Promise<FullRegression>) => async (control: Control) =>
    outcomeOf(await work(control), data, { ...choices, accuracy: false });
  const crossValidation = {
    label: "Cross-validate",
    automatic: wanted,
    run: then((control) => addAccuracy({ analysis, folds, ...control })),
  };
  const refit = {
    label: "Refit with a third of and three times the expected signals",
    run: then((control) => addSensitivity({ analysis, ...control })),
  };
  // Draws can take a hundred megabytes, so they are made again from the same seed when asked for.
  const draws = async (control: Control): Promise<File> => {
    const again = await analyseRegression({ table: data.table, ...options, keepDraws: true, ...control });
    return csvFile("draws.csv", again.tables.draws ?? [], control);
  };
  const doubts = analysis.warnings.filter(({ message }) => fit.convergence.verdict.includes(message));
  return {
    summary: analysis.summary.filter((sentence) => sentence !== fit.convergence.verdict),
    verdict: { trusted: fit.converged && doubts.length === 0, ...verdictOf(fit.convergence) },
    warnings: analysis.warnings.filter((warning) => !doubts.includes(warning)),
    plots: regressionPlots(analysis),
    tables: captioned(tables, {
      coefficients: { caption: "Coefficients", sortBy: "lfsr" },
      groups: { caption: "Groups", sortBy: "lfsr" },
      accuracy: "Accuracy on held-out rows",
      sensitivity: { caption: "Sensitivity", sortBy: "lfsr" },
      clusters: "Clusters",
      rows: "Rows",
    }),
    methods: regressionMethods(analysis),
    settings: fit.settings,
    recipe: {
      command: "regress",
      call: "analyseRegression",
      options,
      followUps: [
        ...(accuracy ? [{ flag: "accuracy", call: "addAccuracy", options: { folds } }] : []),
        ...(sensitivity ? [{ flag: "sensitivity", call: "addSensitivity", options: {} }] : []),
      ],
    },
    followUps: [...(accuracy ? [] : [crossValidation]), ...(sensitivity ? [] : [refit])],
    downloads: [{ label: "Draws for R (CSV)", make: draws }],
    model: () => modelFile(analysis.model),
  };
}

export const regression: Kind<Choices> = {
  title: "Regression",
  question: "Which of many predictors matter?",
  action: "Fit the regression",
  required: { y: "Choose the outcome." },
  coreOptions: [...optionControls.fitRegression, ...optionControls.crossValidate],
  example: async (control) => ({
    files: await expressionStudy(control),
    options: { unpenalized: ["age", "sex"], expectedSignals: 5, folds: 5 },
  }),
  guess: (data) => ({
    id: guessId(data),
    y: guessOutcome(data.names),
    status: guessStatus(data.names),
    missing: hasGaps(data) ? "median" : undefined,
    accuracy: true,
  }),

  controls: regressionControls,

  async run(data, chosen, control) {
    const choices = applicable(data, chosen);
    const { accuracy: _, folds: __, ...options } = choices;
    return outcomeOf(await analyseRegression({ table: data.table, ...options, ...control }), data, choices);
  },
};
