import { readFileSync } from "node:fs";
import { fitRegression, predict, priorNames, readTable, simulateRegression } from "farrier";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { awkwardData, expectFiniteOrRefused, rowsOf } from "./support/linear.js";

async function simulate(options) {
  const { x, y, mean } = await simulateRegression({ coefficients: [3], seed: 1, ...options });
  return { x: rowsOf(x), y: Array.from(y), mean };
}

async function fixture(name) {
  const source = readFileSync(new URL(`../fixtures/tables/${name}`, import.meta.url));
  const [outcome, ...columns] = (await readTable({ source })).columns;
  const x = outcome.cells.map((_, i) => columns.map(({ values }) => values[i]));
  return { outcome, x, names: columns.map(({ name }) => name) };
}

const warning = (fit, code) => fit.warnings.find((candidate) => candidate.code === code)?.message;
const { x, y, mean } = await simulate({ n: 20, p: 4 });
const wide = await simulate({ n: 12, p: 30 });

describe("awkward data", () => {
  test.each([
    [20, 1],
    [8, 8],
    [3, 1],
    [3, 5],
  ])("%i rows and %i columns fit, and predict one row", async (n, p) => {
    const data = await simulate({ n, p });
    const fit = await fitRegression({ x: data.x, y: data.y });
    const { mean, lower, upper } = await predict({ model: fit.model, x: [data.x[0]] });
    expect(fit.converged).toBe(true);
    expect(lower[0] < mean[0] && mean[0] < upper[0]).toBe(true);
  });

  test("no columns leave the mean of y", async () => {
    const { intercept } = await fitRegression({ x: y.map(() => []), y });
    expect(Math.abs(intercept.mean - y.reduce((sum, value) => sum + value) / 20)).toBeLessThan(
      4.5 * intercept.mcse,
    );
  });

  test("a constant and a duplicated column are named, and the pair has a joint effect", async () => {
    const { outcome, x, names } = await fixture("dependent-columns.csv");
    const fit = await fitRegression({ x, y: outcome.values, names });
    expect(warning(fit, "constant-columns")).toContain('"constant"');
    expect(warning(fit, "duplicate-columns")).toContain('"a" and "a_copy"');
    expect(fit.groups[0].names).toEqual(["a", "a_copy"]);
    expect(Math.abs(fit.groups[0].effect.mean - 3)).toBeLessThan(0.3);
    expect([fit.converged, fit.coefficients.mean[2]]).toEqual([true, 0]);
  });

  test("a copy of an unpenalised column is named and left at 0", async () => {
    const fit = await fitRegression({ x: x.map((row) => [...row, row[0]]), y, unpenalized: [0] });
    expect(warning(fit, "redundant-columns")).toContain('"x5"');
    expect(fit.coefficients.mean[4]).toBe(0);
  });

  test.each([[[]], [["x"]]])(
    "separated classes give a finite effect and a warning, unpenalized %j",
    async (unpenalized) => {
      const { outcome, x, names } = await fixture("separated.csv");
      const y = outcome.cells.map((cell) => Number(cell === "yes"));
      const fit = await fitRegression({ x, y, names, unpenalized, family: "logistic" });
      expect(fit.coefficients.lower[0]).toBeGreaterThan(0);
      expect(fit.coefficients.upper[0]).toBeLessThan(10);
      expect(warning(fit, "separation")).toContain('"x"');
    },
  );

  test("pure noise in 2,000 columns stays finite and shrunk", async () => {
    const noise = await simulate({ n: 50, p: 2000, coefficients: [] });
    const fit = await fitRegression({
      x: noise.x,
      y: noise.y,
      chains: 1,
      targetEss: 1e4,
      maxIterations: 3000,
    });
    expect(fit.coefficients.mean.every((value) => Math.abs(value) < 0.4)).toBe(true);
    expect(fit.sigma.lower).toBeGreaterThan(0.1);
  });

  test("noise a billionth of the signal is still measured", async () => {
    const fit = await fitRegression({ x, y: y.map((value, i) => mean[i] + 1e-9 * (value - mean[i])) });
    expect(fit).toMatchObject({ converged: true, warnings: [] });
    expect(Math.abs(Math.log(fit.sigma.mean / 1e-9))).toBeLessThan(0.5);
    expect(Math.abs(fit.coefficients.mean[0] - 3)).toBeLessThan(4 * fit.coefficients.sd[0]);
    expect(fit.coefficients.sd[0]).toBeLessThan(1e-9);
  });

  test("any small problem gives a finite fit or a refusal", async () => {
    const settings = fc.record({
      prior: fc.constantFrom(...priorNames),
      standardize: fc.boolean(),
      robust: fc.boolean(),
    });
    await expectFiniteOrRefused(fc.tuple(awkwardData, settings), 300, ([data, { robust, ...options }]) => {
      const family = robust && data.family === "gaussian" ? "student-t" : data.family;
      return fitRegression({ ...data, ...options, family, chains: 2, maxIterations: 100 });
    });
  });
});

describe("a doubtful fit says so", () => {
  test("when it stops short", async () => {
    const fit = await fitRegression({ x, y, maxIterations: 40 });
    expect([fit.converged, fit.convergence.iterations]).toEqual([false, 40]);
    expect(warning(fit, "not-converged")).toMatch(/Raise maxIterations/);
  });

  test("when it interpolates", async () => {
    const fit = await fitRegression({ x: wide.x, y: wide.y, tauScale: 1000, maxIterations: 2000 });
    expect(warning(fit, "interpolation")).toContain("expectedSignals");
    expect(fit.convergence.verdict).toContain("interpolates");
  });
});

describe("refusals", () => {
  const repeatedRow = { x: [...wide.x, wide.x[0]], y: [...wide.y, wide.y[0]] };

  test.each([
    [{ expectedSignals: 2, tauScale: 1 }, "invalid-option", /expectedSignals or tauScale/],
    [{ expectedSignal: 2 }, "unknown-option", /expectedSignal is not/],
    [{ expectedSignals: 4 }, "invalid-option", /less than the number of penalised columns \(4\)/],
    [
      { expectedSignals: 1, prior: { name: "discrete-mixture", w: 0.1 } },
      "invalid-option",
      /prior.w is given/,
    ],
    [{ slab: 0 }, "invalid-option", /slab/],
    [{ noiseDf: 3 }, "invalid-option", /student-t/],
    [{ chains: 0 }, "invalid-option", /chains/],
    [{ targetEss: Number.NaN }, "invalid-option", /targetEss/],
    [{ unpenalized: ["age"] }, "invalid-option", /"age"/],
    [{ groups: [[]] }, "invalid-option", /groups/],
    [{ y: y.slice(1) }, "invalid-data", /20 rows/],
    [{ y: y.with(3, Number.NaN) }, "invalid-data", /y\[3\]/],
    [{ x: x.with(2, [1, Number.NaN, 1, 1]) }, "invalid-data", /x\[2\]\[1\]/],
    [{ y: y.map(() => 1) }, "invalid-data", /constant/],
    [{ family: "logistic" }, "invalid-data", /0 or 1/],
    [{ x: x.map((row) => [...row, 2 * row[0]]), unpenalized: [0, 4] }, "improper-posterior", /"x5"/],
    [{ y: x.map((row) => row[0] - row[1]) }, "improper-posterior", /computed from them.*sigmaPrior/],
    [{ x: wide.x, y: wide.x.map((row) => 2 * row[20] + 1) }, "improper-posterior", /"x21"/],
    [repeatedRow, "improper-posterior", /row repeated/],
    [{ x: [0, 1, 2].map((i) => Array(2e5).fill(i)), y: [1, 2, 4] }, "too-large", /GB/],
  ])("case %# is refused before sampling", async (options, code, message) => {
    const stages = [];
    const call = fitRegression({ x, y, ...options, onProgress: ({ stage }) => stages.push(stage) });
    await expect(call).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
    expect(stages).not.toContain("Warming up");
  });

  test("a sigmaPrior makes an exact fit proper", async () => {
    const fit = await fitRegression({ ...repeatedRow, sigmaPrior: { shape: 2, scale: 1 } });
    expect(fit.converged).toBe(true);
  });
});
