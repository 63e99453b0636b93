import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  analyseCovariance,
  analyseCurve,
  analyseMeans,
  analyseRegression,
  columnNamed,
  filterRows,
  readTable,
  type Warning,
} from "farrier";
import { describe, expect, test } from "vitest";

const folder = join(import.meta.dirname, "../fixtures/tables/misread");
const read = (file: string, format = {}) =>
  readTable({ source: readFileSync(join(folder, file)), ...format });
const shrunk = async (file: string, options) =>
  analyseMeans({ table: await read(file), compare: [], ...options });
const values = ({ tables }, name: string) =>
  Array.from<never>(tables.estimates.find((column) => column.name === name).values);
const warning = ({ warnings }: { warnings: Warning[] }, code: string) =>
  warnings.find((one) => one.code === code)?.message;
const largestGap = (a: ArrayLike<number>, b: ArrayLike<number>) =>
  Math.max(...Array.from(a, (value, i) => Math.abs(value - b[i])));

/** A table of `rows` rows, with each cell a function of its row. */
const tableOf = (rows: number, columns: Record<string, (row: number) => unknown>) =>
  readTable({
    source: [
      Object.keys(columns),
      ...Array.from({ length: rows }, (_, row) => Object.values(columns).map((cell) => cell(row))),
    ].join("\n"),
  });
const wave = (frequency: number) => (row: number) => Math.sin(frequency * row * row + 1).toFixed(4);
const quick = { chains: 1, maxIterations: 20 };

const twin = await shrunk("odds-ratio/clean.tsv", { y: "logOR", se: "SE", id: "ID" });

describe("ratios", () => {
  const plink = { y: "OR", se: "LOG(OR)_SE" };

  test("taken for effects get a warning, unless the scale is stated", async () => {
    expect(twin.warnings).toEqual([]);
    expect(warning(await shrunk("odds-ratio/input.glm.logistic", plink), "looks-like-ratios")).toMatch(
      /"OR".*set scale to ratio/,
    );
    expect(
      warning(
        await shrunk("odds-ratio/input.glm.logistic", { ...plink, scale: "linear" }),
        "looks-like-ratios",
      ),
    ).toBeUndefined();
  });

  test("are known by their values alone, or by their name if they are far from 1", async () => {
    const table = await tableOf(20, {
      a: (row) => 0.7 + row / 30,
      HR: (row) => 2.1 + row / 3,
      b: (row) => 2.1 + row / 3,
    });
    const doubted = async (y: string) =>
      warning(await analyseMeans({ table, y, se: 0.1, compare: [] }), "looks-like-ratios") !== undefined;
    expect([await doubted("a"), await doubted("HR"), await doubted("b")]).toEqual([true, true, false]);
  });

  test("are fitted as logs and reported as ratios", async () => {
    const analysis = await shrunk("odds-ratio/input.glm.logistic", { ...plink, scale: "ratio", center: 1 });
    expect(analysis.warnings).toEqual([]);
    expect(analysis.fit.signals).toEqual(twin.fit.signals);
    expect(largestGap(analysis.fit.mean, twin.fit.mean)).toBeLessThan(1e-3);
    expect(largestGap(values(analysis, "ratio_lower"), twin.fit.lower.map(Math.exp))).toBeLessThan(1e-3);
    expect(analysis.summary[0]).toContain("6 of 60 ratios stand out from 1");
  });

  test("that are logs already are refused", async () => {
    await expect(shrunk("odds-ratio/clean.tsv", { y: "logOR", se: "SE", scale: "ratio" })).rejects.toThrow(
      "not ratios",
    );
  });
});

describe("errors", () => {
  test("from t statistics give the twin's results", async () => {
    const analysis = await shrunk("no-se-column/limma.tsv", { y: "logFC", statistic: "t" });
    expect(largestGap(analysis.fit.mean, twin.fit.mean)).toBeLessThan(1e-3);
    expect(values(analysis, "se")[1]).toBeCloseTo(0.1363, 4);
  });

  test("from limits with two decimals give the twin's results to that rounding, in the command too", async () => {
    const words =
      "means no-se-column/or-ci.csv --y OR --scale ratio --lower CI_low --upper CI_high --compare none -q";
    const cli = join(import.meta.dirname, "../../dist/cli.js");
    const table = await readTable({
      source: execFileSync(process.execPath, [cli, ...words.split(" ")], { cwd: folder }),
    });
    expect(largestGap(columnNamed(table, "mean").values, twin.fit.mean)).toBeLessThan(0.02);
    expect(columnNamed(table, "signal").cells).toEqual(values(twin, "signal"));
  });

  test("from p-values are the normal table's, and a row that gives none says so", async () => {
    const table = await readTable({ source: "b,p\n1,NA\n3,0\n-3.919928,0.05\n0,0.9\n2.575829,0.01" });
    const analysis = await analyseMeans({ table, y: "b", p: "p", compare: [] });
    const none = "b and p give no standard error";
    expect(values(analysis, "status")).toEqual(["p is missing", none, "ok", none, "ok"]);
    expect(values(analysis, "se")).toEqual([NaN, NaN, expect.closeTo(2, 5), NaN, expect.closeTo(1, 5)]);
  });

  test.each([
    ["input.csv", "SE is under a millionth of the typical one"],
    ["huge.csv", "SE is over a million times the typical one"],
  ])("that are extreme, in %s, cost their own row only", async (file, status) => {
    const analysis = await shrunk(`one-extreme-se/${file}`, { y: "BETA", se: "SE" });
    expect(analysis.fit.mean).toEqual(twin.fit.mean);
    expect(values(analysis, "status").at(-1)).toBe(status);
  });
});

describe("a code for missing", () => {
  test("in a binary outcome is named, and once declared gives the twin's fit", async () => {
    const fit = async (file: string, format = {}) =>
      analyseRegression({
        table: await read(`plink-minus9/${file}`, format),
        y: "PHENOTYPE",
        id: "IID",
        ...quick,
      });
    expect(warning(await fit("input.raw"), "missing-code")).toMatch(
      /-9, in 15 cells of "PHENOTYPE".*\(1 to 2\).*extraMissingValues/,
    );
    const declared = await fit("input.raw", { extraMissingValues: ["-9"] });
    expect(warning(declared, "missing-code")).toBeUndefined();
    expect(declared.fit.coefficients.mean).toEqual((await fit("clean.raw")).fit.coefficients.mean);
  });

  test("is named in estimates, predictors, curves and covariances", async () => {
    const table = await tableOf(30, { y: wave(1), a: (row) => (row % 10 ? wave(2)(row) : -999), b: wave(3) });
    const analyses = [
      await analyseMeans({ table, y: "a", se: 1, compare: [] }),
      await analyseRegression({ table, y: "y", ...quick }),
      await analyseCurve({ table, x: "a", y: "y", method: "rvm" }),
      await analyseCovariance({ table, method: "sample" }),
    ];
    for (const analysis of analyses)
      expect(warning(analysis, "missing-code")).toContain('-999, in 3 cells of "a"');
  });
});

describe("IDs", () => {
  test("that repeat get a warning, and its advice gives the twin's results", async () => {
    const table = await read("glm-covariate-rows/input.glm.linear");
    const options = { y: "BETA", se: "SE", id: "ID", compare: [] };
    expect(warning(await analyseMeans({ table, ...options }), "repeated-ids")).toMatch(
      /^120 rows repeat.*"v1".*"TEST=ADD"/,
    );
    const chosen = await analyseMeans({ table: filterRows({ table, where: { TEST: "ADD" } }), ...options });
    expect(chosen.warnings).toEqual([]);
    expect(chosen.fit.mean).toEqual(twin.fit.mean);
  });

  test("are compared as typed, and absent ones do not repeat", async () => {
    const table = await tableOf(3000, {
      id: (row) => ["007", "7", ".", ".", "", ""][row] ?? `v${row}`,
      z: wave(1),
    });
    expect(
      warning(await analyseMeans({ table, y: "z", se: 1, id: "id", compare: [] }), "repeated-ids"),
    ).toBeUndefined();
  });

  test("that repeat in a regression are no fault if they are its clusters", async () => {
    const table = await tableOf(30, { id: (row) => `s${row % 10}`, y: wave(1), a: wave(2) });
    const fit = (more = {}) => analyseRegression({ table, y: "y", id: "id", ...quick, ...more });
    expect(warning(await fit(), "repeated-ids")).toContain("make that column the cluster");
    expect(warning(await fit({ cluster: "id" }), "repeated-ids")).toBeUndefined();
  });

  test("and row numbers among the predictors are named, but not years or counts", async () => {
    const table = await tableOf(30, {
      no: (row) => row + 1,
      patientID: (row) => 1000 + 37 * ((7 * row) % 15),
      year: (row) => 1990 + ((7 * row) % 30),
      lipid: (row) => 100 + ((row * row) % 61),
      y: wave(1),
    });
    expect(warning(await analyseRegression({ table, y: "y", ...quick }), "id-as-predictor")).toMatch(
      /^"no", "patientID" look like/,
    );
    expect(
      warning(
        await analyseRegression({ table, y: "y", id: "no", exclude: ["patientID"], ...quick }),
        "id-as-predictor",
      ),
    ).toBeUndefined();
  });
});
