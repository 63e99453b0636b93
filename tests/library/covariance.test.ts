import {
  configure,
  covarianceMethods,
  fitCovariance,
  fitLasso,
  impute,
  predict,
  readModel,
  scoreImputation,
  simulateReturns,
} from "farrier";
import { describe, expect, test } from "vitest";

const returns = await simulateReturns({ n: 40, p: 5, sectors: 2 });
const data = { x: returns.train, names: returns.names };

describe.each(covarianceMethods)("%s", (method) => {
  test("one seed gives one result on one worker or three", async () => {
    configure({ workers: 1 });
    const alone = await fitCovariance({ ...data, method, seed: 7 });
    configure({ workers: 3 });
    expect(await fitCovariance({ ...data, method, seed: 7 })).toEqual(alone);
  });

  test("progress rises from 0 to 1, and the model fills gaps far better than the means would", async () => {
    const fractions: number[] = [];
    const fit = await fitCovariance({
      ...data,
      method,
      onProgress: ({ fraction }) => fractions.push(fraction),
    });
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect([fractions[0], fractions.at(-1)]).toEqual([0, 1]);
    const { rmse } = await scoreImputation({ model: fit.model, x: returns.test });
    const spread = Math.hypot(...returns.test.values) / Math.sqrt(returns.test.values.length);
    expect(rmse).toBeLessThan(0.7 * spread);
  });
});

test("cancelling partway rejects with the signal's reason, and the next fit works", async () => {
  const controller = new AbortController();
  const onProgress = ({ fraction }: { fraction: number }) => fraction > 0 && controller.abort("enough");
  const cancelled = fitCovariance({
    ...data,
    method: "model-average",
    iterations: 1e7,
    signal: controller.signal,
    onProgress,
  });
  await expect(cancelled).rejects.toBe("enough");
  expect((await fitCovariance({ ...data, method: "sample" })).edges).toHaveLength(10);
});

test("a model that has been through JSON fills null and NaN alike", async () => {
  const fit = await fitCovariance({ ...data, method: "lasso-or" });
  const model = await readModel(JSON.stringify(fit.model));
  const filled = await impute({ model, x: [[1, null, 2, 3, 4]] });
  expect(filled).toEqual(await impute({ model: fit.model, x: [Float64Array.of(1, Number.NaN, 2, 3, 4)] }));
  expect(filled.se.values[1] ** 2).toBeCloseTo(model.normal.inflation[1] / fit.precision.values[6], 10);
});

test("a model given to the wrong function names the right one", async () => {
  const x = [[1], [2], [3], [5]];
  const covariance = await fitCovariance({ x, method: "sample" });
  await expect(predict({ model: covariance.model, x })).rejects.toThrow("impute");
  const lasso = await fitLasso({ x, y: [1, 3, 2, 4], penalty: 0.1 });
  await expect(impute({ model: lasso.model, x })).rejects.toThrow("predict");
});

test.each([
  [{ method: "glasso" }, "invalid-option", "one of horseshoe"],
  [{ method: "lasso-and", folds: 41 }, "invalid-option", "number of rows (40)"],
  [{ targetEss: -1 }, "invalid-option", "targetEss must be"],
  [{ names: ["a"] }, "invalid-data", "names"],
])("%j is refused", async (change, code, words) => {
  await expect(fitCovariance({ ...data, ...change } as never)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(words),
  });
});

test("the searches for graphs agree on returns of the paper's size", async () => {
  const { train } = await simulateReturns();
  expect((await fitCovariance({ x: train, method: "model-average" })).warnings).toEqual([]);
});
