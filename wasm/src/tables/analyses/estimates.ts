// From a table's estimates, as they were published, to the numbers that `fitMeans` takes.
import * as v from "valibot";
import {
  type EstimateFault,
  type MeansOptions,
  type PrepareEstimatesOptions,
  prepareEstimates,
  type RatioEvidence,
} from "../../core.js";
import { FarrierError } from "../../errors.js";
import { option, phrase } from "../../messages.js";
import { number } from "../../options.js";
import type { Warning } from "../../types.js";
import { columnName } from "../schemas.js";
import { type Column, columnNamed, quoted, type Table } from "../table.js";
import { ok, pick, type RowStatuses } from "./rows.js";
import { codeWarnings } from "./screening.js";

/** The errors come from one of `se`, `lower` with `upper`, `statistic` and `p`. With none, the noise level is estimated. */
export interface EstimateOptions extends Pick<PrepareEstimatesOptions, "scale" | "limitsLevel"> {
  /** The column of estimates. */
  y: string;
  /** The column of standard errors, or one standard error for all. Those of ratios are of their logs. */
  se?: string | number;
  /** The column of lower confidence limits. */
  lower?: string;
  /** The column of upper confidence limits. */
  upper?: string;
  /** The column of t or z statistics. */
  statistic?: string;
  /** The column of two-sided p-values. */
  p?: string;
}

/** @internal */
export const estimateEntries = {
  y: columnName,
  se: v.optional(v.union([columnName, number], "the name of a column, or a number")),
  lower: v.optional(columnName),
  upper: v.optional(columnName),
  statistic: v.optional(columnName),
  p: v.optional(columnName),
  scale: v.optional(v.unknown()),
  limitsLevel: v.optional(v.unknown()),
};

const errorSources = ["se", "lower", "upper", "statistic", "p"] as const;
type Sources = { y: Column } & Partial<Record<(typeof errorSources)[number], Column>>;

function reasonFor(fault: EstimateFault, { y, se, lower, upper, statistic, p }: Sources): string {
  const error = se?.name ?? "the standard error";
  const reasons: Record<EstimateFault, string> = {
    "ratio-not-positive": `${y.name} is not above 0`,
    "limit-not-positive": "a limit is not above 0",
    "limits-out-of-order": `${lower?.name} is not below ${upper?.name}`,
    "outside-limits": `${y.name} is outside its limits`,
    "p-out-of-range": `${p?.name} is not from 0 to 1`,
    "no-error": `${y.name} and ${(statistic ?? p ?? lower)?.name} give no standard error`,
    "error-too-small": `${error} is under a millionth of the typical one`,
    "error-too-large": `${error} is over a million times the typical one`,
    "too-far": `${y.name} is over 1e12 standard errors from the centre`,
  };
  return reasons[fault];
}

function isNamedAsRatio(name: string): boolean {
  return (
    /(^|[^a-z])(a?or|a?hr|i?rr|fc|fold.?change)([^a-z]|$)|(odds|hazard|risk|rate).?ratio|relative.?risk/i.test(
      name,
    ) && !/log|(^|[^a-z])ln/i.test(name)
  );
}

/** Whoever has chosen the scale, or a centre other than 0, is not misled by the numbers' lying about 1. */
function ratioWarnings(evidence: RatioEvidence, { name }: Column, { scale, center }: Given): Warning[] {
  const suspect = isNamedAsRatio(name) ? evidence !== "none" : evidence === "likely" && !center;
  if (scale !== undefined || !suspect) return [];
  const said = phrase`The estimates in ${quoted(name)} look like ratios, for which 1 means no effect, but were fitted as differences. If they are ratios, do not rely on this fit: set ${option("scale")} to ratio. If they are not, set it to linear.`;
  return [{ code: "looks-like-ratios", ...said }];
}

type Given = EstimateOptions & Pick<MeansOptions, "center" | "signal">;

export interface Estimates {
  data: { y: Float64Array; se?: Float64Array | number; center: MeansOptions["center"] };
  /** The table's row for each entry of `data`. */
  rows: Uint32Array;
  /** The standard errors, if they were worked out from other columns. */
  impliedErrors?: Float64Array;
  warnings: Warning[];
}

function findSources(table: Table, options: Given, statuses: RowStatuses): Sources {
  const sources: Sources = { y: columnNamed(table, options.y) };
  for (const key of errorSources) {
    const name = options[key];
    if (typeof name === "string") sources[key] = columnNamed(table, name);
    // An estimate may be its own statistic, which gives it a standard error of 1.
    if (sources[key] === sources.y && key !== "statistic") {
      throw new FarrierError(
        "invalid-option",
        phrase`${option(key)} must be another column than the estimates; received ${quoted(name)}.`,
      );
    }
  }
  for (const column of Object.values(sources)) statuses.requireNumbers(column);
  const { se } = sources;
  se?.values.forEach((value, row) => {
    if (value <= 0) statuses.leaveOut(row, `${se.name} is ${value === 0 ? "zero" : "negative"}`);
  });
  return sources;
}

/** Gives a status to each row that cannot be fitted. */
export async function readEstimates(table: Table, options: Given, statuses: RowStatuses): Promise<Estimates> {
  const { scale, limitsLevel, center, signal } = options;
  const sources = findSources(table, options, statuses);
  const readable = statuses.usedIndices();
  const usedValues = ({ values }: Column) =>
    readable.length === table.rows ? values : pick(values, readable);
  const given: { y: Float64Array; se?: Float64Array | number } = {
    y: usedValues(sources.y),
    ...(typeof options.se === "number" && { se: options.se }),
  };
  for (const key of errorSources) if (sources[key]) Object.assign(given, { [key]: usedValues(sources[key]) });
  const isFixed = typeof center === "number";
  const prepared = await prepareEstimates({
    ...given,
    scale,
    limitsLevel,
    center: isFixed ? center : undefined,
    signal,
  });

  for (const { row, fault } of prepared.unusable) {
    // How far a row is from an estimated centre is not known yet.
    if (fault !== "too-far" || center !== "estimate")
      statuses.leaveOut(readable[row], reasonFor(fault, sources));
  }
  const rows = prepared.unusable.length > 0 ? statuses.usedIndices() : readable;
  const kept = (values: Float64Array) =>
    rows === readable ? values : values.filter((_, i) => statuses.item(readable[i]) === ok);
  const errors = prepared.se ?? given.se;
  const se = typeof errors === "object" ? kept(errors) : errors;
  return {
    data: { y: kept(prepared.y ?? given.y), se, center: isFixed ? prepared.center : center },
    rows,
    impliedErrors: prepared.se && (se as Float64Array),
    warnings: [
      ...ratioWarnings(prepared.ratios, sources.y, options),
      ...codeWarnings(prepared.codes, [sources.y]),
      ...prepared.warnings,
    ],
  };
}
