// The methods paragraph says what was done to these data, whatever was asked for.
import { addAccuracy, addShortList, analyseRegression, readTable, simulateRegression } from "farrier";
import { expect, test } from "vitest";
import { predictorsOf, tableOf } from "./support/tables.js";

async function paragraphOf(blanks: Record<string, number[]>, options: object) {
  const names = ["y", "a", "b"];
  const rows = Array.from({ length: 20 }, (_, i) =>
    names.map((name, j) => (blanks[name]?.includes(i) ? "" : Math.sin(i * i + j * i))),
  );
  const table = await readTable({ source: [names, ...rows].join("\n") });
  const analysis = await analyseRegression({ table, y: "y", chains: 1, maxIterations: 50, ...options });
  return (await addAccuracy({ analysis, folds: 2 })).methods.paragraph;
}

test.each(["median", "drop-rows", "drop-columns"])(
  "gaps in the outcome alone are not put down to %s",
  async (missing) => {
    const paragraph = await paragraphOf({ y: [3, 7] }, { missing });
    expect(paragraph).toContain("2 rows with no value of y");
    expect(paragraph).not.toMatch(/fill|missing/i);
  },
);

test.each([
  ["median", /filled with the median.*and filling inside each fold/],
  ["drop-rows", /using 17 rows.*1 row with no value of y.*2 rows with a missing predictor/],
  ["drop-columns", /1 predictor with missing values/],
])("gaps in a predictor are reported under %s", async (missing, expected) => {
  expect(await paragraphOf({ y: [3], a: [4, 5] }, { missing })).toMatch(expected);
});

test("no prior is claimed when nothing was shrunk", async () => {
  expect(await paragraphOf({}, { unpenalized: ["a", "b"] })).not.toMatch(/horseshoe/);
});

test.each([
  [
    "cox",
    { status: "status", ties: "breslow", unpenalized: ["x1"] },
    /Cox.*status = 1.*Breslow.*did not shrink x1.*hazard ratios/,
  ],
  [
    "negative-binomial",
    { exposure: "size" },
    /negative binomial.*Exponential\(1\).*logarithm of size.*rate ratios/,
  ],
  [
    "ordinal",
    { cluster: "size" },
    /proportional odds regression of y \(0 < 1 < 2\).*4 levels of size.*half-t/,
  ],
  [
    "multinomial",
    { weights: "size" },
    /multinomial.*3 classes.* on 2 predictors.*size gave frequency weights/,
  ],
] as const)("a %s fit is described as one", async (family, options, expected) => {
  const { x, y, status = y } = await simulateRegression({ n: 40, p: 2, coefficients: [0.5], family });
  const table = await tableOf({ y, status, size: y.map((_, i) => 1 + (i % 4)), ...predictorsOf(x) });
  const request = { table, y: "y", predictors: ["x1", "x2"], family, chains: 1, maxIterations: 50 };
  expect((await analyseRegression({ ...request, ...options })).methods.paragraph).toMatch(expected);
});

test("the checks, a learnt slab and a short list are described only if they were made", async () => {
  const { x, y } = await simulateRegression({ n: 100, p: 3, coefficients: [2], family: "logistic" });
  const request = { table: await tableOf({ y, ...predictorsOf(x) }), y: "y", chains: 2, targetEss: 100 };
  const plain = (await analyseRegression({ ...request, slab: 2.5 })).methods.paragraph;
  expect(plain).toMatch(/slab of scale 2\.5.*data simulated from the posterior/);
  expect(plain).not.toMatch(/learnt|sensitivity|Leave-one-out|projected/);
  const analysis = await analyseRegression({ ...request, loo: true, sensitivity: true });
  const { paragraph, references } = (await addShortList({ analysis, folds: 2 })).methods;
  expect(paragraph).toMatch(
    /scale was learnt.*coefficients to 0\.5 and .*slab’s prior scale to.*Pareto.*projected/,
  );
  expect(references.join()).toMatch(/Projective inference.*leave-one-out/);
});
