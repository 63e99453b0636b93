// Held-out log loss and calibration under each slab, on real data that the caller supplies.
import { readFileSync } from "node:fs";
import { addAccuracy, analyseRegression, type ClassScores, type NumericScores, readTable } from "farrier";

/** Each argument is FILE:OPTIONS, with the options of `analyseRegression` as JSON. */
export async function compareSlabs(dataSets: string[]): Promise<object[]> {
  const rows = [];
  for (const given of dataSets) {
    const [, file, options] = /^(.+?):(\{.*)$/.exec(given) ?? [];
    const table = await readTable({ source: readFileSync(file) });
    const row: Record<string, string> = { data: file.replace(/.*\/|\.\w+$/g, "") };
    for (const slab of [2.5, 1, "learn"] as const) {
      const analysis = await analyseRegression({
        table,
        ...JSON.parse(options),
        slab,
        maxIterations: 20,
        chains: 2,
      });
      const request = { ...analysis.request, maxIterations: undefined };
      const { accuracy } = await addAccuracy({ analysis: { ...analysis, request } });
      const scores = accuracy.methods[0].scores as ClassScores & NumericScores;
      const loss = scores.logLoss?.estimate ?? (scores.deviance?.estimate ?? Number.NaN) / 2;
      row[`slab ${slab}`] = `${loss.toFixed(3)}, ${scores.calibrationSlope?.estimate.toFixed(2)}`;
    }
    rows.push(row);
  }
  return rows;
}
