// Small seeded versions of the paper's experiments. Each asserts an ordering that docs/reproduction.md finds in a
// larger run, by a margin of its own standard errors.
import { expect, test } from "vitest";
import { valuesOf } from "../../web/elements/recipes/recipe.js";
import { experiments } from "../../web/elements/reproduce/experiments.js";
import { cook } from "./cook.js";

async function resultsOf(name, texts) {
  const { result } = await cook(experiments[name], texts);
  return (result.study ?? result).results;
}

const expectAbove = ({ estimate, se }, bound) => expect(estimate - 2 * se).toBeGreaterThan(bound);
const expectBelow = ({ estimate, se }, bound) => expect(estimate + 2 * se).toBeLessThan(bound);

test("Figure 3: the horseshoe has less error than Laplace, and a far smaller τ", async () => {
  const [{ scores, pairs }] = await resultsOf("figure-3", { dataSets: "4" });
  expectBelow(pairs.errors.meanRatio, 0.9);
  expectBelow(scores.horseshoeTau.mean, scores.laplaceTau.mean.estimate / 2);
});

test("Table 1: Laplace loses to both the horseshoe and the mixture, which are close", async () => {
  for (const { pairs } of await resultsOf("table-1", { sigma: "known", dataSets: "10" })) {
    expectAbove(pairs["absolute laplace/horseshoe"].meanRatio, 1);
    expectAbove(pairs["absolute laplace/discrete-mixture"].meanRatio, 1);
    expect(Math.abs(pairs["squared horseshoe/discrete-mixture"].ratioOfMeans.estimate - 1)).toBeLessThan(
      0.15,
    );
  }
});

test("Table 2: with independent columns, the horseshoe beats the lasso at p = 100", async () => {
  const results = await resultsOf("table-2", { correlation: "0", dataSets: "8" });
  const largest = results.filter(({ design }) => design.p === 100);
  expect(largest).toHaveLength(2);
  for (const { pairs } of largest) expectAbove(pairs.errors.ratioOfMeans, 1);
});

test("Figure 5: the lasso estimates and predicts worse than the horseshoe and than model averaging", async () => {
  const [{ scores, pairs }] = await resultsOf("figure-5", { dataSets: "12" });
  for (const task of ["estimation", "prediction"]) {
    expectAbove(pairs[`${task} lasso`].ratioOfMeans, 1);
    expectBelow(scores[`${task} model-average`].mean, scores[`${task} lasso`].mean.estimate);
  }
});

test("Figure 6: the width of the kernel matters far more than the choice of method", async () => {
  const [[wide], [narrow]] = await Promise.all(
    ["median", "narrow"].map((kernel) => resultsOf("figure-6", { kernel, dataSets: "3" })),
  );
  expect(Math.abs(wide.pairs.truth.ratioOfMeans.estimate - 1)).toBeLessThan(0.15);
  for (const score of ["horseshoe truth", "rvm truth"]) {
    expectBelow(narrow.scores[score].mean, wide.scores[score].mean.estimate / 3);
  }
});

test("Table 3: the horseshoe beats the lasso on the same Cholesky regressions", async () => {
  const [{ pairs }] = await resultsOf("table-3", { assets: "15", sectors: "3", dataSets: "10" });
  expectAbove(pairs["lasso-cholesky"].ratioOfMeans, 1);
});

test("Table 1: σ is estimated, as in the paper, which costs Laplace far more than the horseshoe", async () => {
  const [[estimated], [known]] = await Promise.all(
    [{}, { sigma: "known" }].map((texts) => resultsOf("table-1", { dataSets: "3", ...texts })),
  );
  const cost = (score) => estimated.scores[score].mean.estimate / known.scores[score].mean.estimate;
  expect(cost("squared laplace")).toBeGreaterThan(1.4);
  expect(cost("squared horseshoe")).toBeLessThan(1.2);
});

test("Table 2: a study that is stopped says how many data sets it used", async () => {
  const experiment = experiments["table-2"];
  const values = valuesOf(experiment.settings, { largest: "20", dataSets: "50" });
  const controller = new AbortController();
  let partial: unknown;
  const onUpdate = (study) => {
    partial = study;
    if (study.results.length === 2) controller.abort();
  };
  await expect(
    experiment.run(values, { signal: controller.signal, onProgress() {}, onUpdate }),
  ).rejects.toThrow();
  const counts = experiment
    .tables(partial, values)
    .map(({ columns }) => columns.find(({ name }) => name === "Data sets").values[0]);
  expect(counts).toEqual(partial.results.map(({ dataSets }) => String(dataSets)));
  expect([experiment.view(partial, values).summary, ...experiment.assumptions(values)].join()).not.toMatch(
    /50 data sets/,
  );
});
