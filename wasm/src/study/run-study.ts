import * as v from "valibot";
import { FarrierError } from "../errors.js";
import { count, describe as describeValue, parseOptions, seed, toMatrix } from "../options.js";
import { callCore } from "../runtime/core.js";
import { mapInParallel } from "../runtime/parallel.js";
import type { DesignResult, ScoreComparison, ScoreSummary, Study, StudyOptions } from "./types.js";

type Scores = Record<string, number>;
type Pairs = Record<string, readonly [string, string]>;

interface Plan {
  seeds: Uint32Array;
  settings: Study<unknown, string>["settings"];
}

const scoreName = v.string("the name of a score");
const entries = {
  designs: v.array(v.unknown(), "a list"),
  trial: v.function("a function"),
  pairs: v.optional(
    v.record(v.string(), v.strictTuple([scoreName, scoreName], "two names of scores"), "an object"),
  ),
  dataSets: v.optional(count),
  seed: v.optional(seed),
  onUpdate: v.optional(v.function("a function")),
};

/** The core sees only a matrix, so a missing or bad score is named here. */
function requireScores(scores: Scores | undefined, names: readonly string[]): void {
  if (names.length === 0) {
    const message = `trial must return named scores, such as { error: 1.5 }; received ${describeValue(scores)}.`;
    throw new FarrierError("invalid-data", message);
  }
  const bad = names.find((name) => !Number.isFinite(scores?.[name]));
  if (bad === undefined) return;
  const message = `trial must return a finite number as ${bad}; received ${describeValue(scores?.[bad])}.`;
  throw new FarrierError("invalid-data", message);
}

async function summarize(finished: Scores[], names: string[], pairs: Pairs, signal: AbortSignal) {
  const scores = toMatrix(
    "scores",
    finished.map((row) => names.map((name) => row[name])),
  );
  const columns = Object.values(pairs).map(([score, baseline]) => ({
    score: names.indexOf(score),
    baseline: names.indexOf(baseline),
  }));
  const summaries = await callCore<{ scores: Omit<ScoreSummary, "values">[]; pairs: ScoreComparison[] }>(
    "summarizeScores",
    [{ scores, pairs: columns }],
    signal,
  );
  const column = (j: number) => scores.values.slice(j * scores.rows, (j + 1) * scores.rows);
  return {
    dataSets: scores.rows,
    scores: Object.fromEntries(names.map((name, j) => [name, { values: column(j), ...summaries.scores[j] }])),
    pairs: Object.fromEntries(Object.keys(pairs).map((name, k) => [name, summaries.pairs[k]])),
  };
}

/**
 * A simulation study: runs `trial` on many data sets of each design, across the workers, and summarises its scores
 * with standard errors. The result does not depend on the number of workers.
 */
export async function runStudy<Design, Score extends string, Pair extends string = never>(
  options: StudyOptions<Design, Score, Pair>,
): Promise<Study<Design, Score, Pair>> {
  const [{ dataSets, seed, pairs = {} }, { signal, onProgress }] = parseOptions(entries, options);
  const { seeds, settings } = await callCore<Plan>("planStudy", [{ dataSets, seed }], signal);
  const tallies = options.designs.map((design) => ({
    design,
    names: undefined as string[] | undefined,
    rows: [] as Scores[],
    result: undefined as DesignResult<Design, Score, Pair> | undefined,
  }));
  const soFar = () => ({ results: tallies.flatMap(({ result }) => result ?? []), settings });

  // Data set by data set, so that all designs fill in together.
  const jobs = Array.from(seeds).flatMap((seed, index) => tallies.map((tally) => ({ tally, seed, index })));
  let done = 0;
  await mapInParallel(jobs, signal, async ({ tally, seed, index }, _, live) => {
    const { design, rows } = tally;
    const scores: Scores = await options.trial(design, { index, seed, signal: live });
    tally.names ??= [...new Set([...Object.keys(scores ?? {}), ...Object.values(pairs).flat()])];
    requireScores(scores, tally.names);
    rows[index] = scores;
    const result = { design, ...(await summarize(rows.filter(Boolean), tally.names, pairs, live)) };
    // Two workers may return their summaries out of order.
    if (result.dataSets > (tally.result?.dataSets ?? 0)) tally.result = result as typeof tally.result;
    onProgress?.({ fraction: ++done / jobs.length, stage: `${done} of ${jobs.length} data sets` });
    options.onUpdate?.(soFar());
  });
  return soFar();
}
