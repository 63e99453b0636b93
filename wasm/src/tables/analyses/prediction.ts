import * as v from "valibot";
import { type Model, type Prediction, predict, readModel } from "../../core.js";
import { numbers, optionalNumber, parseOptions } from "../../options.js";
import type { Control, Warning } from "../../types.js";
import { columnName, tableOption } from "../schemas.js";
import { counted, quoted } from "../table.js";
import type { OutputColumn } from "../write-csv.js";
import {
  type Analysis,
  asOutput,
  beside,
  columnsOf,
  fileRowColumn,
  idColumn,
  type TableOptions,
} from "./analysis.js";
import { classColumns } from "./classes.js";
import { familyFacts } from "./families.js";
import { readNewRows } from "./new-rows.js";
import { renamingRow, rowName } from "./roles.js";
import { columnOf, ok, spread } from "./rows.js";

export interface PredictTableOptions extends TableOptions, Control {
  /** From a regression or a curve, or its JSON text. */
  model: Model | string;
  /** The probability of each interval. Default 0.95. */
  level?: number;
  /** For a Cox model: the times at which to give the chance of no event, in columns such as `survival_365`. */
  times?: ArrayLike<number>;
}

export interface PredictionTables {
  /** The table's own columns, then the predictions and a status for every row. */
  predictions: OutputColumn[];
}

export interface PredictionAnalysis extends Analysis<PredictionTables> {
  settings: { level: number; times?: number[] };
}

const entries = {
  table: tableOption,
  id: v.optional(columnName),
  model: v.unknown(),
  level: optionalNumber,
  times: v.optional(numbers("times")),
};

type NewRows = ReturnType<typeof readNewRows>;

function resultColumns(
  result: Prediction,
  { encoding }: Model,
  { rows, exposure }: NewRows,
  count: number,
  times: readonly number[] = [],
): OutputColumn[] {
  const { probabilities, survival } = result;
  if (probabilities) {
    const labels =
      encoding?.outcome?.levels ?? Array.from({ length: probabilities.columns }, (_, k) => `${k}`);
    return classColumns("predicted", probabilities, labels, rows, count);
  }
  const placed = (values?: Float64Array) => values && spread(values, rows, count);
  const perUnit = (values?: Float64Array) =>
    exposure && placed(values?.map((value, i) => value / exposure[i]));
  return columnsOf({
    mean: placed(result.mean),
    lower: placed(result.lower),
    upper: placed(result.upper),
    predictive_lower: placed(result.predictiveLower),
    predictive_upper: placed(result.predictiveUpper),
    rate: perUnit(result.mean),
    rate_lower: perUnit(result.lower),
    rate_upper: perUnit(result.upper),
    ...Object.fromEntries(
      times.map((time, t) => [`survival_${time}`, placed(survival && columnOf(survival, t))]),
    ),
  });
}

function targetOf({ family, survival }: Prediction, { encoding }: Model, { exposure }: NewRows): string {
  const { name, levels } = encoding?.outcome ?? {};
  const outcome = name === undefined ? "the outcome" : quoted(name);
  const targets = {
    measurement: outcome,
    event: levels
      ? `the probability that ${outcome} is ${quoted(levels[1])}`
      : "the probability of a success",
    count:
      encoding?.exposure === undefined
        ? `the count ${outcome}`
        : `${exposure ? `the count ${outcome} and its rate` : `the rate of ${outcome}`} per unit of ${quoted(encoding.exposure)}`,
    time: `the hazard relative to the average training row${survival ? `, and survival at ${counted(survival.columns, "time")},` : ""}`,
    class: `the class of ${outcome}`,
  };
  return targets[familyFacts[family].outcome];
}

/** The core knows only of offsets, and not of the columns that were to supply them. */
function absenceWarnings(
  { warnings }: Prediction,
  { encoding }: Model,
  { inputs, exposure }: NewRows,
): Warning[] {
  const lacksExposure = encoding?.exposure !== undefined && !exposure;
  const all = warnings.filter(({ code }) => !lacksExposure || code !== "no-offset");
  if (lacksExposure) {
    const message = `The file has no column ${quoted(encoding.exposure)}, so each prediction is for one unit of it.`;
    all.push({ code: "no-offset", message });
  }
  if (encoding?.cluster !== undefined && !inputs.cluster) {
    const message = `The file has no column ${quoted(encoding.cluster)}, so each row is predicted as one of a new cluster.`;
    all.push({ code: "no-cluster", message });
  }
  return all;
}

/** Predicts a table's rows from a saved model, matching columns by name and categories by label. */
export async function predictTable(options: PredictTableOptions): Promise<PredictionAnalysis> {
  const [{ table, level, times: asked }, control] = parseOptions(entries, options);
  const times = asked && [...new Set(asked)];
  const model = await readModel(options.model);
  const id = idColumn(options);
  const given = readNewRows(table, model, times !== undefined);
  const { rows, notes } = given;
  const result = await predict({ model, ...given.inputs, level, times, ...control }).catch(
    renamingRow((input, i) => (input === "x" ? rowName(table, rows[i], id) : undefined)),
  );

  const outside = new Map(
    result.outside.map(({ row, name }) => [rows[row], `${name} is outside the training range`]),
  );
  const statuses = given.statuses.statuses.map((status, row) =>
    status === ok ? [outside.get(row) ?? [], notes.get(row) ?? []].flat().join("; ") || ok : status,
  );
  return {
    summary: [
      `Predicted ${targetOf(result, model, given)} for ${rows.length.toLocaleString("en")} of ${counted(table.rows, "row")}.`,
    ],
    tables: {
      predictions: beside(
        table.columns.map((column) => asOutput(column, id)),
        [
          ...resultColumns(result, model, given, table.rows, times),
          { name: "status", values: statuses },
          ...fileRowColumn(table),
        ],
      ),
    },
    warnings: [...given.warnings, ...absenceWarnings(result, model, given)],
    settings: { level: result.level, ...(times && { times }) },
  };
}
