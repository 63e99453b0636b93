import { addAccuracy, addShortList, analyseRegression, type Control, optionControls } from "farrier";
import type { Data } from "../data/dataset.js";
import { csvFile } from "../export/files.js";
import type { Options } from "../form.js";
import { otherIds } from "./guesses.js";
import { type Kind, type Outcome, offeredModel } from "./kind.js";
import type { FullRegression } from "./regression-charts.js";
import { applicable, type Choices, fitOptions, listOf } from "./regression-choices.js";
import { regressionExamples } from "./regression-examples.js";
import { regressionFindings } from "./regression-findings.js";
import { regressionControls } from "./regression-form.js";

function hasGaps({ table }: Data): boolean {
  const isGap = (row: number): boolean => !table.setAside?.has(row);
  return table.columns.some(
    ({ type, missing, values }) =>
      missing.some(isGap) ||
      (type === "number" && values.some((value, row) => !Number.isFinite(value) && isGap(row))),
  );
}

function outcomeOf(analysis: FullRegression, data: Data, choices: Choices): Outcome {
  const { folds, maxSize } = choices;
  const options = fitOptions(data, choices);
  const { fit, accuracy, selection } = analysis;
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
    unused: ["accuracy", ...(accuracy || selection ? [] : ["folds"]), ...(selection ? [] : ["maxSize"])],
    ...regressionFindings(analysis, {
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
    model: offeredModel(analysis.model),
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
    const { y, status, start, exposure, cluster, outcome } = guesses.regression;
    const clusters = listOf("cluster" in chosen ? chosen.cluster : cluster);
    return {
      id,
      y,
      family: outcome?.family,
      levels: outcome?.levels,
      status,
      start,
      exposure,
      cluster,
      // Given no start, the library would find this one again.
      asIs: start && "start" in chosen && !chosen.start ? ["start-column"] : undefined,
      exclude: otherIds(guesses, y, "id" in chosen ? chosen.id : id, ...clusters, chosen.strata, chosen.fold),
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
