import {
  type AnalyseRegressionOptions,
  addAccuracy,
  addSensitivity,
  analyseRegression,
  type Control,
  optionControls,
  verdictOf,
} from "farrier";
import type { Data } from "../data/dataset.js";
import { csvFile, modelFile } from "../export/files.js";
import type { Form } from "../form.js";
import { columnSelect } from "../widgets.js";
import { expressionStudy } from "./examples.js";
import { guessId, guessOutcome } from "./guesses.js";
import { captioned, type Kind, type Outcome } from "./kind.js";
import { type FullRegression, regressionPlots } from "./regression-charts.js";
import { regressionMethods } from "./regression-methods.js";

type Choices = Omit<AnalyseRegressionOptions, "table"> & { accuracy?: boolean; folds?: number };

function hasGaps({ table }: Data): boolean {
  const isGap = (row: number): boolean => !table.setAside?.has(row);
  return table.columns.some(
    ({ type, missing, values }) =>
      missing.some(isGap) ||
      (type === "number" && values.some((value, row) => !Number.isFinite(value) && isGap(row))),
  );
}

/** The outcome's two classes, or none if it has another number of values. */
function classesOf({ table }: Data, y: string | undefined): string[] {
  const column = table.columns.find(({ name }) => name === y);
  if (!column) return [];
  const missing = new Set(column.missing);
  const labels =
    column.type === "number"
      ? Array.from(new Set(column.values.filter(Number.isFinite)), String)
      : [...new Set(column.cells.filter((_, row) => !missing.has(row)))];
  return labels.length === 2 ? labels.sort() : [];
}

function eventSelect({ data, values, set }: Form<Choices>) {
  const names = classesOf(data, values.y);
  if (names.length === 0) return undefined;
  return columnSelect({
    label: "Model the chance of",
    names,
    value: names.find((name) => name === values.event),
    none: "The class that sorts last",
    change: (event) => set("event", event),
  });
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
    missing: hasGaps(data) ? "median" : undefined,
    accuracy: true,
  }),

  controls(form) {
    const { y, id, exclude = [], missing } = form.values;
    const candidates = form.data.names.filter((name) => name !== y && name !== id);
    const excluded = new Set(exclude);
    const rules = {
      median: "Fill with the median",
      "drop-rows": "Leave out those rows",
      "drop-columns": "Leave out those columns",
    };
    return form.layout(
      [
        form.column("y", "Outcome"),
        form.rowNames(),
        form.option("expectedSignals"),
        eventSelect(form),
        missing && form.choice("missing", "Missing predictors", rules),
        form.allBut("exclude", "Predictors", candidates),
        form.columns(
          "unpenalized",
          "Do not shrink",
          candidates.filter((name) => !excluded.has(name)),
        ),
        form.toggle(
          "accuracy",
          "Also cross-validate, to see how well it predicts new rows (one more fit per fold)",
        ),
      ],
      [
        form.option("family", {
          "": "From the outcome",
          gaussian: "Normal errors",
          "student-t": "Heavy-tailed errors",
          logistic: "Two classes",
        }),
      ],
    );
  },

  async run(data, chosen, control) {
    // A class that was chosen for another outcome lapses.
    const choices = { ...chosen, event: classesOf(data, chosen.y).find((label) => label === chosen.event) };
    const { accuracy: _, folds: __, ...options } = choices;
    return outcomeOf(await analyseRegression({ table: data.table, ...options, ...control }), data, choices);
  },
};
