import {
  analyseRegression,
  type Model,
  type OutputColumn,
  optionControls,
  predictTable,
  readModel,
  readTable,
  tableLimits,
} from "farrier";
import { formatPercent } from "../../../charts/format.js";
import { type Plot, plot } from "../../../charts/plot.js";
import { modelFile } from "../export/files.js";
import { counted } from "../widgets.js";
import { twoCohorts } from "./examples.js";
import { guessId } from "./guesses.js";
import { captioned, type Kind, valuesOf } from "./kind.js";
import { methodsOf } from "./references.js";

interface Choices {
  model: File;
  id?: string;
  level?: number;
}

function predictionsPlot(columns: OutputColumn[], model: Model, level: number): Plot {
  const mean = valuesOf(columns, "mean");
  const order = Array.from(mean, (_, row) => row)
    .filter((row) => !Number.isNaN(mean[row]))
    .sort((a, b) => mean[a] - mean[b]);
  const ranked = (name: string): number[] => {
    const values = valuesOf(columns, name) ?? mean;
    return order.map((row) => values[row]);
  };
  const { name = "Prediction", levels } = model.encoding?.outcome ?? {};
  const isClasses = model.linear?.family === "logistic";
  const prefix = isClasses ? "" : "predictive_";
  return plot({
    title: "Predictions, in order",
    note:
      model.linear?.draws &&
      `With ${formatPercent(level)} intervals for ${isClasses ? "the probability" : "a new observation"}.`,
    x: { label: "Rank" },
    y: { label: levels ? `Probability of ${levels[1]}` : name },
    series: [
      {
        kind: "intervals",
        ink: "horseshoe",
        label: "",
        x: order.map((_, k) => k + 1),
        y: ranked("mean"),
        lower: ranked(`${prefix}lower`),
        upper: ranked(`${prefix}upper`),
      },
    ],
    wide: true,
  });
}

export const prediction: Kind<Choices> = {
  title: "Predict",
  question: "What does a saved model say of new rows?",
  action: "Predict the rows",
  required: { model: "Choose a model that was saved from a regression or a curve." },
  coreOptions: optionControls.predict,

  async example(control) {
    const [cohort, next] = await twoCohorts(control);
    const table = await readTable({ source: cohort.file });
    const { model } = await analyseRegression({
      table,
      y: "outcome",
      id: "sample",
      unpenalized: ["age", "sex"],
      ...control,
    });
    return { files: [next], options: { model: modelFile(model) } };
  },
  guess: (data) => ({ id: guessId(data) }),
  controls: (form) => form.layout([form.file("model", "Choose a saved model", ".json"), form.rowNames()]),

  async run({ table }, options, control) {
    const limit = tableLimits.modelBytes;
    if (options.model.size > limit)
      throw new Error(`The model is larger than the limit of ${limit / 1e6} MB.`);
    const model = await readModel(await options.model.text());
    const { summary, warnings, tables, settings } = await predictTable({
      table,
      ...options,
      model,
      ...control,
    });
    return {
      summary,
      warnings,
      plots: [predictionsPlot(tables.predictions, model, settings.level)],
      tables: captioned(tables, { predictions: "Predictions" }),
      methods: methodsOf(() => [
        `Rows were predicted with farrier from a saved ${model.kind} model of ${counted(model.names.length, "predictor")}, matching columns by name and categories by label.`,
        model.medians && "Missing predictors were filled with the medians of the training rows.",
      ]),
      settings: { model: options.model.name, ...settings },
      recipe: { command: "predict", call: "predictTable", options: { ...options } },
    };
  },
};
