import { addAccuracy, addShortList, analyseRegression, type Control, optionControls } from "farrier";
import type { Data } from "../data/dataset.js";
import { csvFile, modelFile } from "../export/files.js";
import { expressionStudy } from "./examples.js";
import { guessId, guessOutcome, guessStatus } from "./guesses.js";
import { captioned, type FollowUp, type Kind, type Outcome, type Section } from "./kind.js";
import { effectPlots, type FullRegression } from "./regression-charts.js";
import { applicable, type Choices, fitOptions } from "./regression-choices.js";
import { accuracyPlots } from "./regression-fit-charts.js";
import { regressionControls } from "./regression-form.js";
import { regressionMethods } from "./regression-methods.js";
import { trustPlots } from "./regression-trust-charts.js";

function hasGaps({ table }: Data): boolean {
  const isGap = (row: number): boolean => !table.setAside?.has(row);
  return table.columns.some(
    ({ type, missing, values }) =>
      missing.some(isGap) ||
      (type === "number" && values.some((value, row) => !Number.isFinite(value) && isGap(row))),
  );
}

/** A further step is offered under the question that it answers, until it is done. */
function sectionsFor(analysis: FullRegression, steps: Record<"accuracy" | "selection", FollowUp>): Section[] {
  const { answers, warnings, accuracy, selection } = analysis;
  const said = [...answers.trust, ...answers.accuracy, ...answers.effects];
  const shortModel = selection && {
    label: "The short list’s model (JSON)",
    make: async () => modelFile(selection.model, "short-model.json"),
  };
  return [
    {
      heading: "Can I trust it?",
      answers: answers.trust,
      warnings: warnings.filter(({ message }) => !said.some((answer) => answer.message.includes(message))),
      plots: trustPlots(analysis),
    },
    {
      heading: "Does it predict?",
      answers: answers.accuracy,
      plots: accuracyPlots(analysis),
      followUps: accuracy ? [] : [steps.accuracy],
    },
    {
      heading: "What matters?",
      answers: answers.effects,
      plots: effectPlots(analysis),
      followUps: selection ? [] : [steps.selection],
      downloads: shortModel ? [shortModel] : [],
    },
  ];
}

function outcomeOf(analysis: FullRegression, data: Data, choices: Choices): Outcome {
  const { folds, maxSize } = choices;
  const options = fitOptions(data, choices);
  const { fit, accuracy, selection, tables } = analysis;
  const then = (work: (control: Control) => Promise<FullRegression>) => async (control: Control) =>
    outcomeOf(await work(control), data, { ...choices, accuracy: false });
  // Draws can take a hundred megabytes, so they are made again from the same seed when asked for.
  const draws = async (control: Control): Promise<File> => {
    const bare = { ...options, loo: false, sensitivity: false };
    const again = await analyseRegression({ table: data.table, ...bare, keepDraws: true, ...control });
    return csvFile("draws.csv", again.tables.draws ?? [], control);
  };
  return {
    sections: sectionsFor(analysis, {
      accuracy: {
        label: "Cross-validate",
        automatic: choices.accuracy,
        run: then((control) => addAccuracy({ analysis, folds, ...control })),
      },
      selection: {
        label: "Find a short list of predictors (one more fit per fold)",
        run: then((control) => addShortList({ analysis, folds, maxSize, ...control })),
      },
    }),
    tables: captioned(tables, {
      coefficients: { caption: "Coefficients", sortBy: "lfsr" },
      ratios: { caption: "Ratios", sortBy: "lfsr" },
      credibleSets: "Credible sets",
      shortList: "Short list",
      groups: { caption: "Groups", sortBy: "lfsr" },
      check: "Predictive check",
      sensitivity: { caption: "Sensitivity", sortBy: "lfsr" },
      loo: "Leave one out",
      accuracy: "Accuracy on held-out rows",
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
        ...(selection ? [{ flag: "select", call: "addShortList", options: { folds, maxSize } }] : []),
      ],
    },
    downloads: [{ label: "Draws for R (CSV)", make: draws }],
    model: () => modelFile(analysis.model),
  };
}

export const regression: Kind<Choices> = {
  title: "Regression",
  question: "Which of many predictors matter?",
  action: "Fit the regression",
  required: { y: "Choose the outcome." },
  coreOptions: [
    ...optionControls.fitRegression,
    ...optionControls.crossValidate,
    ...optionControls.selectPredictors,
  ],
  example: async (control) => ({
    files: await expressionStudy(control),
    options: { unpenalized: ["age", "sex"], expectedSignals: 5, folds: 5 },
  }),
  guess: (data) => ({
    id: guessId(data),
    y: guessOutcome(data.names),
    status: guessStatus(data.names),
    missing: hasGaps(data) ? "median" : undefined,
    sensitivity: true,
    accuracy: true,
  }),

  controls: regressionControls,

  async run(data, chosen, control) {
    const choices = applicable(data, chosen);
    const options = fitOptions(data, choices);
    return outcomeOf(await analyseRegression({ table: data.table, ...options, ...control }), data, choices);
  },
};
