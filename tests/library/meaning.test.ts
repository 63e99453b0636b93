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
} from "farrier";
import { describe, expect, test } from "vitest";

const folder = join(import.meta.dirname, "../fixtures/tables/misread");
const read = (file: string, format = {}) =>
  readTable({ source: readFileSync(join(folder, file)), ...format });
const shrunk = async (file: string, options) =>
  analyseMeans({ table: await read(file), compare: [], ...options });
const values = ({ tables }, name: string) =>
  Array.from<never>(tables.estimates.find((column) => column.name === name).values);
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

  test("that are named as such need no option, and those known only by their values are asked about", async () => {
    const table = await tableOf(20, {
      a: (row) => 0.7 + row / 30,
      HR: (row) => 2.1 + row / 3,
      b: (row) => 2.1 + row / 3,
    });
    const fit = (y: string, more = {}) => analyseMeans({ table, y, se: 0.1, compare: [], ...more });
    await expect(fit("a")).rejects.toMatchObject({ choices: [{ value: "ratio" }, { value: "linear" }] });
    expect((await fit("a", { scale: "linear" })).summary[0]).toContain("estimates");
    expect((await fit("HR")).summary[0]).toContain("ratios");
    expect((await fit("b")).summary[0]).toContain("estimates");
  });

  test("are fitted as logs and reported as ratios", async () => {
    const analysis = await shrunk("odds-ratio/input.glm.logistic", plink);
    expect(analysis.warnings).toEqual([]);
    expect(analysis.fit.signals).toEqual(twin.fit.signals);
    expect(largestGap(analysis.fit.mean, twin.fit.mean)).toBeLessThan(1e-3);
    expect(largestGap(values(analysis, "ratio_lower"), twin.fit.lower.map(Math.exp))).toBeLessThan(1e-3);
    expect(analysis.summary[0]).toContain("4 of 60 ratios stand out from 1");
  });

  test("that are logs already are refused", async () => {
    await expect(shrunk("odds-ratio/clean.tsv", { y: "logOR", se: "SE", scale: "ratio" })).rejects.toThrow(
      "not ratios",
    );
  });
});

describe("errors", () => {
  test("from t statistics give the twin's results", async () => {
    const analysis = await shrunk("no-se-column/limma.tsv", { y: "logFC", statistic: "t", df: 1e7 });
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
    // Rounding can carry a row across the cut.
    const changed = columnNamed(table, "signal").cells.filter(
      (cell, row) => cell !== values(twin, "signal")[row],
    );
    expect(changed.length).toBeLessThanOrEqual(1);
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
    await expect(fit("input.raw")).rejects.toThrow(
      /-9, in 15 cells of "PHENOTYPE".*\(1 to 2\).*PHENOTYPE=-9 to extraMissingValues/,
    );
    const declared = await fit("input.raw", { extraMissingValues: ["PHENOTYPE=-9"] });
    expect(declared.fit.coefficients.mean).toEqual((await fit("clean.raw")).fit.coefficients.mean);
  });

  test("is named in estimates, predictors, curves and covariances", async () => {
    const table = await tableOf(30, { y: wave(1), a: (row) => (row % 10 ? wave(2)(row) : -999), b: wave(3) });
    for (const analyse of [
      (more) => analyseMeans({ table, y: "a", se: 1, compare: [], ...more }),
      (more) => analyseRegression({ table, y: "y", ...quick, ...more }),
      (more) => analyseCurve({ table, x: "a", y: "y", method: "rvm", ...more }),
      (more) => analyseCovariance({ table, method: "sample", ...more }),
    ]) {
      await expect(analyse({})).rejects.toThrow('-999, in 3 cells of "a"');
      expect((await analyse({ asIs: ["missing-code"] })).summary.length).toBeGreaterThan(0);
    }
  });
});

describe("IDs", () => {
  test("that repeat are asked about, named or not, and the first choice gives the twin's results", async () => {
    const table = await read("glm-covariate-rows/input.glm.linear");
    const options = { y: "BETA", se: "SE", id: "ID", compare: [] };
    for (const id of ["ID", undefined])
      await expect(analyseMeans({ table, ...options, id })).rejects.toThrow(
        /^120 rows repeat.*"v1".*TEST=ADD to where/,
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
    expect((await analyseMeans({ table, y: "z", se: 1, id: "id", compare: [] })).rows).toHaveLength(3000);
  });

  test("that repeat in a regression are no fault if they are its clusters", async () => {
    const table = await tableOf(30, { id: (row) => `s${row % 10}`, y: wave(1), a: wave(2) });
    const fit = (more = {}) => analyseRegression({ table, y: "y", id: "id", ...quick, ...more });
    for (const id of ["id", undefined]) await expect(fit({ id })).rejects.toThrow("set cluster to id");
    expect((await fit({ cluster: "id" })).fit.clusters?.name).toHaveLength(10);
  });

  test("and row numbers are left out, but not years, counts or a column that is asked for", async () => {
    const table = await tableOf(30, {
      X: (row) => row + 1,
      patientID: (row) => 1000 + 37 * ((7 * row) % 30),
      site_id: (row) => 1 + (row % 3),
      year: (row) => 1990 + ((7 * row) % 30),
      lipid: (row) => 100 + ((row * row) % 61),
      y: wave(1),
    });
    const { model, summary } = await analyseRegression({ table, y: "y", ...quick });
    expect(model.names).toEqual(["site_id=2", "site_id=3", "year", "lipid"]);
    expect(summary).toContain('Left out "X", "patientID" as row numbers or IDs.');
    expect(
      (await analyseRegression({ table, y: "y", predictors: ["X", "year"], ...quick })).model.names,
    ).toEqual(["X", "year"]);
  });
});
