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
import { classStripPlot, rankedPlot } from "./charts.js";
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

export function predictionsPlot(
  columns: OutputColumn[],
  model: Model,
  level: number,
  rowName: (row: number) => string,
): Plot {
  const { name = "Prediction", levels } = model.encoding?.outcome ?? {};
  const { family, classes, draws } = model.linear ?? {};
  if (classes) return classesPlot(columns, levels ?? Array.from({ length: classes }, (_, k) => String(k)));
  const outcome = family && familyFacts[family].outcome;
  const [isChance, isHazard] = [outcome === "event", outcome === "time"];
  const subject = isChance ? "the probability" : isHazard ? "the relative hazard" : "a new observation";
  const label = isChance
    ? `Probability of ${levels?.[1] ?? "a success"}`
    : isHazard
      ? "Relative hazard"
      : name;
  const prefix = isChance || isHazard ? "" : "predictive_";
  const values = (name: string) => valuesOf(columns, name) ?? valuesOf(columns, "mean");
  return rankedPlot({
    title: "Predictions, in order",
    note: draws && `With ${formatPercent(level)} intervals for ${subject}.`,
    axis: label,
    name: rowName,
    order: rankedRows(columns),
    ink: "horseshoe",
    mean: values("mean"),
    lower: values(`${prefix}lower`),
    upper: values(`${prefix}upper`),
    log: isHazard,
    reference: isHazard ? 1 : undefined,
  });
}

export function rowNamer({ columns }: Table, id: string | undefined): (row: number) => string {
  const ids = columns.find(({ name }) => name === id);
  return (row) => (ids ? cellAt(ids, row) : `Row ${row + 1}`);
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

const curveInks = ["horseshoe", "seventh", "fourth"] as const;
const curveSteps = 100;

const chanceCharts = {
  incidence: { title: "Cumulative incidence", axis: "Chance of the event by then" },
  survival: { title: "Survival curves", axis: "Chance of no event" },
};

/** For a Cox model, the curves of a few rows. One for every row would take long and show less. */
export async function survivalPlots(
  { table, id, model, level, asIs, bounds, signal }: PredictTableOptions & { model: Model },
  predictions: OutputColumn[],
): Promise<Plot[]> {
  const { hazards, encoding } = model;
  const strata = table.columns.find(({ name }) => name.toLowerCase() === encoding?.strata?.toLowerCase());
  const hazardOf = (row: number) =>
    hazards?.find(({ stratum }) => stratum === undefined || (strata && stratum === cellAt(strata, row)));
  const ranked = hazards ? rankedRows(predictions).filter(hazardOf) : [];
  if (ranked.length === 0) return [];

  const rows = new Set(
    curveInks.map((_, k) => ranked[Math.round((k * (ranked.length - 1)) / (curveInks.length - 1))]),
  );
  const curves = await Promise.all(
    Array.from(rows, async (row) => {
      const end = hazardOf(row)?.lastTime ?? 0;
      const times = Array.from({ length: curveSteps + 1 }, (_, k) => (end * k) / curveSteps);
      const given = { model, times, level, asIs, bounds, signal };
      return { row, times, ...(await predictTable({ table: rowOf(table, row), ...given })) };
    }),
  );
  const which =
    rows.size < ranked.length ? "Of the rows of the lowest and highest hazard, and the one midway. " : "";
  const lineOf = (kind: string, { row, times, tables }: (typeof curves)[number], k: number): Series => {
    const along = (end: string) =>
      times.map((time) => valuesOf(tables.predictions, `${kind}_${time}${end}`)?.[0]);
    const label = rowNamer(table, id)(row);
    return {
      kind: "line",
      ink: curveInks[k],
      label,
      x: times,
      y: along(""),
      lower: along("_lower"),
      upper: along("_upper"),
    };
  };
  const [{ tables, settings }] = curves;
  return Object.entries(chanceCharts)
    .filter(([kind]) => valuesOf(tables.predictions, `${kind}_0`))
    .map(([kind, { title, axis }]) =>
      plot({
        title,
        note: valuesOf(tables.predictions, `${kind}_0_lower`)
          ? `${which}The bands are ${formatPercent(settings.level)} intervals.`
          : which,
        x: { label: encoding?.outcome?.name ?? "Time" },
        y: { label: axis, min: 0, max: kind === "survival" ? 1 : undefined },
        series: curves.map((curve, k) => lineOf(kind, curve, k)),
      }),
    );
}
