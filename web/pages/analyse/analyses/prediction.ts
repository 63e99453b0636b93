import {
  analyseRegression,
  type Control,
  type Model,
  optionControls,
  phrase,
  predictTable,
  readModel,
  readTable,
  tableLimits,
} from "farrier";
import type { TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import { readNumber } from "../../../elements/base/settings.js";
import { control as named, refusal } from "../../../elements/base/wording.js";
import type { Slot } from "../data/attachments.js";
import { modelFile } from "../export/files.js";
import type { Form } from "../form.js";
import { textField } from "../widgets.js";
import { twoCohorts } from "./examples.js";
import { captioned, columnsCalled, filled, type Kind, sentences } from "./kind.js";
import { predictionsPlot, rowNamer, survivalPlots } from "./prediction-charts.js";

interface Choices {
  model: File;
  id?: string;
  level?: number;
  /** As they were typed. */
  times?: string;
}

const models = new WeakMap<File, Promise<Model>>();

/** Read once, since the form needs its family as well. */
function modelIn(file: File): Promise<Model> {
  const read = async (): Promise<Model> => {
    const limit = tableLimits.modelBytes;
    if (file.size > limit) throw new Error(`The model is larger than the limit of ${limit / 1e6} MB.`);
    return readModel(await file.text());
  };
  const model = models.get(file) ?? read();
  models.set(file, model);
  return model;
}

async function timesField(form: Form<Choices>): Promise<TemplateResult | undefined> {
  const { model: file, times } = form.values;
  const model = file && (await modelIn(file));
  if (!model?.hazards) return undefined;
  const label = "Survival times";
  const change = (text: string) => form.set("times", text.trim() || undefined);
  return form.field("times", label, textField(label, "such as 365, 1825", times ?? "", change));
}

function timesIn(text: string | undefined, { encoding }: Model): number[] | undefined {
  const words = text?.match(/[^\s,;]+/g);
  const unreadable = words?.find((word) => Number.isNaN(readNumber(word)));
  if (unreadable === undefined) return words?.map(readNumber);
  const units = encoding?.outcome ? `“${encoding.outcome.name}”` : "the times";
  throw refusal(
    phrase`${named("times")} must be plain numbers, in the units of ${units} in the training data; received “${text ?? ""}”.`,
  );
}

const modelSlot: Slot = {
  key: "model",
  label: "Saved model",
  request: "Choose a saved model",
  accept: ".json",
  claims: async (file) =>
    /^\s*\{\s*"/.test(
      await file
        .slice(0, 100)
        .text()
        .catch(() => ""),
    ),
  leads: true,
  check: modelIn,
};

async function nextCohort(control: Control) {
  const [cohort, next] = await twoCohorts(control);
  const table = await readTable({ source: cohort.file });
  const { model } = await analyseRegression({
    table,
    y: "outcome",
    id: "sample",
    unpenalized: ["age", "sex"],
    ...control,
  });
  return { files: [next], attached: { model: modelFile(model) } };
}

export const prediction: Kind<Choices> = {
  title: "Predict",
  question: "What does a saved model say of new rows?",
  action: "Predict the rows",
  needs: "The new rows, with the columns that the model was fitted on.",
  ownData: true,
  slots: [modelSlot],
  slotsHint: "The model, as downloaded from a regression or a curve.",
  coreOptions: optionControls.predict,
  examples: [
    {
      story: "A model that was fitted on 80 patients predicts 20 more, whom it has not seen.",
      make: nextCohort,
    },
  ],
  guess: ({ id }) => ({ id }),

  controls(form) {
    form.require("model");
    return form.layout([form.rowNames(), until(timesField(form))]);
  },

  async run({ table }, chosen, control) {
    const model = await modelIn(chosen.model);
    const options = { ...chosen, times: model.hazards && timesIn(chosen.times, model) };
    const { summary, warnings, tables, methods, settings } = await predictTable({
      table,
      ...options,
      model,
      ...control,
    });
    const [chart, ...plots] = [
      ...(await survivalPlots({ ...options, table, model, signal: control.signal }, tables.predictions)),
      predictionsPlot(tables.predictions, model, settings.level, rowNamer(table, options.id)),
    ];
    const chances = (options.times ?? []).flatMap((time) =>
      ["incidence", "survival"].flatMap((kind) =>
        ["", "_lower", "_upper"].map((end) => `${kind}_${time}${end}`),
      ),
    );
    return {
      finding: sentences(summary),
      chart,
      verdicts: [],
      warnings,
      sections: filled([{ heading: "More charts", plots }]),
      tables: captioned(tables, {
        predictions: {
          caption: "Predictions",
          leading: [
            tables.predictions[0],
            ...columnsCalled(tables.predictions, ...chances, "predicted", "mean", "lower", "upper"),
          ],
        },
      }),
      methods,
      settings: { model: options.model.name, ...settings },
      recipe: { command: "predict", call: "predictTable", options: { ...options } },
    };
  },
};
