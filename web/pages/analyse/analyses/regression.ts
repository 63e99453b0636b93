import { addAccuracy, addShortList, analyseRegression, type Control, optionControls } from "farrier";
import type { Data } from "../data/dataset.js";
import { csvFile, modelFile } from "../export/files.js";
import type { Options } from "../form.js";
import { otherIds } from "./guesses.js";
import {
  captioned,
  columnsCalled,
  type FollowUp,
  type Kind,
  type Outcome,
  type Section,
  unsaid,
} from "./kind.js";
import { effectPlots, type FullRegression } from "./regression-charts.js";
import { applicable, type Choices, fitOptions } from "./regression-choices.js";
import { regressionExamples } from "./regression-examples.js";
import { accuracyPlots } from "./regression-fit-charts.js";
import { regressionControls } from "./regression-form.js";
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
  const shortModel = selection && {
    label: "The short list’s model (JSON)",
    make: async () => modelFile(selection.model, "short-model.json"),
  };
  const reading = { heading: "How was the table read?", answers: answers.reading, plots: [] };
  return [
    ...(answers.reading.length > 0 ? [reading] : []),
    {
      heading: "Can I trust it?",
      answers: answers.trust,
      warnings: unsaid(warnings, answers.trust),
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
  const then =
    (work: (control: Control, now: Choices) => Promise<FullRegression>) =>
    async (control: Control, form: Options) => {
      const now = applicable(data, form as Choices);
      return outcomeOf(await work(control, now), data, { ...now, accuracy: false });
    };
  // Draws can take a hundred megabytes, so they are made again from the same seed when asked for.
  const draws = async (control: Control): Promise<File> => {
    const bare = { ...options, loo: false, sensitivity: false };
    const again = await analyseRegression({ table: data.table, ...bare, keepDraws: true, ...control });
    return csvFile("draws.csv", again.tables.draws ?? [], control);
  };
  return {
    headline: analysis.answers.effects[0]?.message,
    unused: ["accuracy", ...(accuracy || selection ? [] : ["folds"]), ...(selection ? [] : ["maxSize"])],
    sections: sectionsFor(analysis, {
      accuracy: {
        label: "Cross-validate",
        automatic: choices.accuracy,
        run: then((control, { folds }) => addAccuracy({ analysis, folds, ...control })),
      },
      selection: {
        label: "Find a short list of predictors (one more fit per fold)",
        run: then((control, { folds, maxSize }) => addShortList({ analysis, folds, maxSize, ...control })),
      },
    }),
    tables: captioned(tables, {
      coefficients: {
        caption: "Coefficients",
        sortBy: "lfsr",
        leading: columnsCalled(tables.coefficients, "name", "class", "mean", "lower", "upper", "clarity"),
      },
      ratios: { caption: "Ratios", sortBy: "lfsr" },
      levels: { caption: "Labels", sortBy: "lfsr" },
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
    methods: analysis.methods,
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
  needs:
    "A row for each sample, with the outcome and the predictors. They may be in two files that share an ID.",
  aboutY: ["family", "event", "levels", "trials"],
  coreOptions: [
    ...optionControls.fitRegression,
    ...optionControls.crossValidate,
    ...optionControls.selectPredictors,
  ],
  examples: regressionExamples,
  examplesLead: "Try a simulated example, whose outcome is",

  guess(guesses, chosen, data) {
    const { id } = guesses;
    const { y, status, outcome } = guesses.regression;
    return {
      id,
      y,
      family: outcome?.family,
      levels: outcome?.levels,
      status,
      exclude: otherIds(
        guesses,
        y,
        "id" in chosen ? chosen.id : id,
        chosen.cluster,
        chosen.strata,
        chosen.fold,
      ),
      missing: hasGaps(data) ? "impute" : undefined,
      sensitivity: true,
      accuracy: true,
    };
  },

  controls: regressionControls,

  async run(data, chosen, control) {
    const choices = applicable(data, chosen);
    const options = fitOptions(data, choices);
    const analysis = await analyseRegression({
      table: data.table,
      ...options,
      needsFolds: choices.accuracy,
      ...control,
    });
    return outcomeOf(analysis, data, choices);
  },
};
