import { readFileSync } from "node:fs";
import { fitLasso, fitModelAverage, fitRegression, predict, readModel, simulateRegression } from "farrier";
import fc from "fast-check";
import { expect, test } from "vitest";

const stored = (name: string) =>
  readFileSync(new URL(`../fixtures/models/${name}.json`, import.meta.url), "utf8");
const text = stored("regression-v1");
const model = await readModel(text);

test("a regression saved in format 1 still predicts as it did", async () => {
  // The draws of the slope are 1.5, 1.7, 1.9, 2.3 and 2.5, whose second and fourth bound the middle third.
  const slope = await predict({ model, x: [[6, 0.5]], level: 1 / 3 });
  expect([slope.mean[0], slope.lower?.[0], slope.upper?.[0]]).toEqual([
    12,
    expect.closeTo(11.7, 9),
    expect.closeTo(12.3, 9),
  ]);
  // At the centre only the noise is uncertain, and it is Student's t with 4 degrees of freedom.
  expect((await predict({ model, x: [[5, 0.5]] })).predictiveUpper?.[0]).toBeCloseTo(12.776445, 5);
});

test("a kernel model saved in format 1 still predicts as it did", async () => {
  const { mean } = await predict({ model: await readModel(stored("kernel-v1")), x: [[2]] });
  expect(mean[0]).toBeCloseTo(1 + 4 * (Math.exp(-0.5) - 0.5) - 2 * (1 - 0.25), 12);
});

test("a covariance model saved in format 1 loads, and is referred to impute", async () => {
  await expect(predict({ model: await readModel(stored("covariance-v1")), x: [[1, 2]] })).rejects.toThrow(
    "impute",
  );
});

test.each([
  ["gaussian", fitRegression],
  ["logistic", fitRegression],
  ["student-t", fitRegression],
  ["logistic", fitLasso],
  [undefined, fitModelAverage],
] as const)("model %# is compact, and the same after a round trip through JSON", async (family, fitter) => {
  const { x, y } = await simulateRegression({ p: 10, coefficients: [1, -1], family });
  const { model } = await fitter({ x, y, ...(family && { family }) } as never);
  const text = JSON.stringify(model);
  expect(JSON.stringify({ ...model, ranges: undefined }).length).toBeLessThan(1200 * 12);
  expect(await readModel(text)).toEqual(model);
  expect(await predict({ model: JSON.parse(text), x })).toEqual(await predict({ model, x }));
});

test("columns are matched by name, whatever their order and whatever stands beside them", async () => {
  const byName = await predict({ model, x: [[1, Number.NaN, 7]], names: ["site=B", "unused", "dose"] });
  expect(byName).toEqual(await predict({ model, x: [[7, 1]] }));
});

test("missing values take the model's medians, and are refused by name if it has none", async () => {
  const x = [[Number.NaN, 1]];
  expect(await predict({ model, x })).toEqual(await predict({ model, x: [[4, 1]] }));
  await expect(predict({ model: { ...model, medians: undefined }, x })).rejects.toThrow(
    '"dose" in x[0] must be a finite',
  );
});

test.each([
  [{ x: [[1, 2]], names: ["dose", "age"] }, 'The model needs "site=B"'],
  [{ x: [[1, 2, 3]] }, "the model's 2 columns"],
  [{ x: [] }, "at least one row"],
  [{ x: [[1, 2]], level: 95 }, "level must be greater than 0 and less than 1"],
])("bad input %# is refused by name", async (options, message) => {
  await expect(predict({ model, ...options })).rejects.toThrow(message);
});

test("a byte-order mark before the text is no obstacle", async () => {
  expect(await readModel(`\uFEFF${text}`)).toEqual(model);
});

test.each([
  ["cut short", text.slice(0, 200), "not valid JSON"],
  ["of another program", '{ "version": 1 }', "not a farrier model"],
  ["of a later format", text.replace('"version": 1', '"version": 99'), "Update farrier"],
  ["without a part", text.replace('"center"', '"centre"'), "linear.center must be present"],
  [
    "with text for a number",
    text.replace('"baseline": 10', '"baseline": "10"'),
    "linear.baseline must be a number",
  ],
  ["with too few names", text.replace('"dose",', ""), "medians must be 1 finite"],
  ["with lost draws", text.replace('"codes": "AAAz', '"codes": "'), "linear.draws.codes must be 20 bytes"],
  ["with garbled draws", text.replace('"codes": "A', '"codes": "?'), "linear.draws.codes must be base64"],
  [
    "with a vast count",
    text.replace('"count": 5', '"count": 2000000000'),
    "linear.draws.count must be from 1",
  ],
])("a model %s is refused", async (_, damaged, message) => {
  await expect(readModel(damaged)).rejects.toMatchObject({
    code: "invalid-model",
    message: expect.stringContaining(message),
  });
});

test("text past the limit is refused unread", async () => {
  await expect(readModel(" ".repeat(256_000_001))).rejects.toMatchObject({ code: "too-large" });
});

test("any change to one value gives finite predictions or a clear error", () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(text, stored("kernel-v1")),
      fc.nat(40),
      fc.constantFrom(undefined, null, "", [], {}, -1, 0, 1e-300, 1e300, 0.01, 3, Number.POSITIVE_INFINITY),
      async (source, place, replacement) => {
        let seen = 0;
        const model = JSON.parse(source, (_, value) => (seen++ === place ? replacement : value));
        await predict({ model, x: [[1, 2, 3]], names: ["dose", "site=B", "t"] }).then(
          ({ mean, predictiveUpper = mean }) =>
            expect(Number.isFinite(mean[0] + predictiveUpper[0])).toBe(true),
          (error) => expect(["invalid-model", "invalid-data"], error.message).toContain(error.code),
        );
      },
    ),
    { seed: 1, numRuns: 800 },
  ));
