import { configure, fitKernel, kernelMethods, predict, readModel, simulateSinc } from "farrier";
import { describe, expect, test } from "vitest";

const { train } = await simulateSinc({ n: 50 });
const data = { x: train.x, y: train.y };

describe.each(kernelMethods)("%s", (method) => {
  test("a model that has been through JSON predicts the fitted curve and its bands", async () => {
    const fit = await fitKernel({ ...data, method });
    const model = await readModel(JSON.stringify(fit.model));
    expect(await predict({ model, x: Array.from(train.x, (x) => [x]) })).toEqual(fit.fitted);
    const error = Math.hypot(...fit.fitted.mean.map((value, i) => value - train.truth[i])) / Math.sqrt(50);
    expect(error).toBeLessThan(0.12);
  });

  test("one seed gives one result on one worker or three", async () => {
    configure({ workers: 1 });
    const alone = await fitKernel({ ...data, method, seed: 7 });
    configure({ workers: 3 });
    expect(await fitKernel({ ...data, method, seed: 7 })).toEqual(alone);
  });

  test("progress rises from 0 to 1", async () => {
    const fractions: number[] = [];
    await fitKernel({ ...data, method, onProgress: ({ fraction }) => fractions.push(fraction) });
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect([fractions[0], fractions.at(-1)]).toEqual([0, 1]);
    expect(fractions.length).toBeGreaterThan(2);
  });

  test("cancelling partway rejects with the signal's reason", async () => {
    const controller = new AbortController();
    const onProgress = ({ fraction }: { fraction: number }) => fraction > 0 && controller.abort("enough");
    await expect(fitKernel({ ...data, method, signal: controller.signal, onProgress })).rejects.toBe(
      "enough",
    );
  });
});

test("rows of inputs take a bandwidth per column, and predict matches their names", async () => {
  const x = Array.from(train.x, (value, i) => [value, i % 3]);
  const fit = await fitKernel({ x, y: train.y, names: ["t", "batch"], method: "rvm", bandwidth: [2, 50] });
  expect([...fit.bandwidth]).toEqual([2, 50]);
  const swapped = await predict({ model: fit.model, x: [x[20].toReversed()], names: ["batch", "t"] });
  expect(swapped.mean[0]).toBeCloseTo(fit.fitted.mean[20], 12);
});

test("a fit can be repeated from its settings", async () => {
  const fit = await fitKernel({ ...data, method: "rvm", bandwidth: "median" });
  const { version: _, ...settings } = fit.settings;
  expect(await fitKernel({ ...data, ...settings })).toEqual(fit);
});

test.each([
  [{ bandwidth: "wide" }, "invalid-option", 'received "wide"'],
  [{ bandwidth: -1 }, "invalid-option", "bandwidth must be"],
  [{ bandwith: 1 }, "unknown-option", "bandwith is not an option"],
  [{ x: [1, 2, Number.NaN], y: [1, 2, 3] }, "invalid-data", "x[2]"],
  [{ y: [1, 2, 3] }, "invalid-data", "50"],
])("%j is refused", async (change, code, words) => {
  await expect(fitKernel({ ...data, ...change } as never)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(words),
  });
});

test("kernels that are too wide do better under the paper's tauScale than under the default", async () => {
  const { train } = await simulateSinc();
  const options = { x: train.x, y: train.y, bandwidth: "median", chains: 2, targetEss: 100 } as const;
  const fits = await Promise.all([1, undefined].map((tauScale) => fitKernel({ ...options, tauScale })));
  const [papers, usual] = fits.map(({ fitted }) =>
    Math.hypot(...fitted.mean.map((value, i) => value - train.truth[i])),
  );
  expect(papers).toBeLessThan(usual);
  expect(fits[0].settings.tauScale).toBe(1);
  await expect(fitKernel({ x: train.x, y: train.y, method: "rvm", tauScale: 1 })).rejects.toThrow(/tauScale/);
});
