import {
  type Column,
  cellAt,
  familyFacts,
  type Model,
  type OutputColumn,
  type PredictTableOptions,
  predictTable,
  type Table,
} from "farrier";
import { formatPercent } from "../../../charts/format.js";
import { type Plot, plot } from "../../../charts/plot.js";
import type { Series } from "../../../charts/spec.js";
import { classStripPlot } from "./charts.js";
import { valuesOf } from "./kind.js";

/** The rows that were predicted, the lowest prediction first. */
function rankedRows(columns: OutputColumn[]): number[] {
  const mean = valuesOf(columns, "mean");
  return Array.from(mean, (_, row) => row)
    .filter((row) => !Number.isNaN(mean[row]))
    .sort((a, b) => mean[a] - mean[b]);
}

function classesPlot(columns: OutputColumn[], labels: string[]): Plot {
  const predicted = Array.from(valuesOf(columns, "predicted"), (label) => labels.indexOf(String(label)));
  const chances = labels.map((label) => valuesOf(columns, `probability_${label}`));
  const rows = [...predicted.keys()].filter((row) => predicted[row] >= 0);
  return classStripPlot({
    title: "Each row’s likeliest class",
    ink: "horseshoe",
    axis: "Probability of that class",
    labels,
    classes: rows.map((row) => predicted[row]),
    probabilities: rows.map((row) => chances[predicted[row]][row]),
  });
}

export function predictionsPlot(columns: OutputColumn[], model: Model, level: number): Plot {
  const { name = "Prediction", levels } = model.encoding?.outcome ?? {};
  const { family, classes, draws } = model.linear ?? {};
  if (classes) return classesPlot(columns, levels ?? Array.from({ length: classes }, (_, k) => String(k)));
  const order = rankedRows(columns);
  const ranked = (name: string): number[] => {
    const values = valuesOf(columns, name) ?? valuesOf(columns, "mean");
    return order.map((row) => values[row]);
  };
  const outcome = family && familyFacts[family].outcome;
  const [isChance, isHazard] = [outcome === "event", outcome === "time"];
  const subject = isChance ? "the probability" : isHazard ? "the relative hazard" : "a new observation";
  const label = isChance
    ? `Probability of ${levels?.[1] ?? "a success"}`
    : isHazard
      ? "Relative hazard"
      : name;
  const prefix = isChance || isHazard ? "" : "predictive_";
  return plot({
    title: "Predictions, in order",
    note: draws && `With ${formatPercent(level)} intervals for ${subject}.`,
    x: { label: "Rank" },
    y: { label, log: isHazard },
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
    wide: !isHazard,
  });
}

function rowOf({ columns }: Table, row: number): Table {
  const cellOf = (column: Column): Column => {
    const { name, type, values, missing } = column;
    const isGap = missing.includes(row) || (type === "number" && !Number.isFinite(values[row]));
    const cells = [cellAt(column, row)];
    return {
      name,
      type,
      cells,
      values: values.slice(row, row + 1),
      missing: isGap ? [0] : [],
      unreadable: [],
    };
  };
  return { rows: 1, columns: columns.map(cellOf) };
}

const curveInks = ["horseshoe", "fifth", "seventh", "laplace", "sixth"] as const;
const curveSteps = 200;

/** For a Cox model, the curves of a few rows. One for every row would take long and show less. */
export async function survivalPlots(
  { table, id, model, asIs, bounds, signal }: PredictTableOptions & { model: Model },
  predictions: OutputColumn[],
): Promise<Plot[]> {
  const { hazards, encoding } = model;
  const named = (wanted?: string) =>
    table.columns.find(({ name }) => name.toLowerCase() === wanted?.toLowerCase());
  const [strata, ids] = [named(encoding?.strata), table.columns.find(({ name }) => name === id)];
  const hazardOf = (row: number) =>
    hazards?.find(({ stratum }) => stratum === undefined || (strata && stratum === cellAt(strata, row)));
  const ranked = hazards ? rankedRows(predictions).filter(hazardOf) : [];
  if (ranked.length === 0) return [];

  const places = curveInks.map((_, k) => Math.round((k * (ranked.length - 1)) / (curveInks.length - 1)));
  const series: Series[] = [];
  for (const row of new Set(places.map((place) => ranked[place]))) {
    const end = hazardOf(row)?.lastTime ?? 0;
    const times = Array.from({ length: curveSteps + 1 }, (_, k) => (end * k) / curveSteps);
    const { tables } = await predictTable({ table: rowOf(table, row), model, times, asIs, bounds, signal });
    series.push({
      kind: "line",
      ink: curveInks[series.length],
      label: ids ? `${ids.name} ${cellAt(ids, row)}` : `Row ${row + 1}`,
      x: times,
      y: times.map((time) => valuesOf(tables.predictions, `survival_${time}`)[0]),
    });
  }
  return [
    plot({
      title: "Survival curves",
      note:
        series.length < ranked.length
          ? "Of the rows of the lowest and highest hazard, and of the quartiles between."
          : undefined,
      x: { label: encoding?.outcome?.name ?? "Time" },
      y: { label: "Chance of no event", min: 0, max: 1 },
      series,
    }),
  ];
}
