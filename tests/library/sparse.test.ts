// Sparse designs, and the Matrix Market files that hold them.
import {
  addAccuracy,
  addShortList,
  analyseRegression,
  fitLasso,
  fitRegression,
  predict,
  predictTable,
  readMatrixMarket,
} from "farrier";
import { gzipSync, strToU8 } from "fflate";
import { describe, expect, test } from "vitest";
import { laws } from "../bench/ranks/families.js";
import { random } from "../bench/workloads.js";
import { recordsOf, tableOf } from "./support/tables.js";

function compressed(rows) {
  const x = { rows: rows.length, columns: rows[0].length, columnStarts: [0], rowIndices: [], values: [] };
  for (let j = 0; j < x.columns; j++) {
    for (const [i, row] of rows.entries()) if (row[j] !== 0) x.values[x.rowIndices.push(i) - 1] = row[j];
    x.columnStarts.push(x.values.length);
  }
  return x;
}

const source = random(1);
const rows = Array.from({ length: 320 }, () =>
  Array.from({ length: 210 }, (_, j) =>
    source.uniform() < (j < 3 ? 0.15 : 0.04) ? 1 + source.uniform() : 0,
  ),
);
const etas = rows.map((row) => 1.5 * row[0] - 1.5 * row[1] + 0.5 * row[2]);
const x = compressed(rows);

// Adding 1 fills every cell, so the twin is fitted by the dense code. It changes only the intercept.
const twinOf = (own) => own.map((row) => row.map((value) => value + 1));

async function expectOneLasso(options, own) {
  const [thin, full] = await Promise.all(
    [compressed(own), twinOf(own)].map((x) => fitLasso({ ...options, x })),
  );
  for (const [j, value] of thin.coefficients.estimate.entries())
    expect(value).toBeCloseTo(full.coefficients.estimate[j], 3);
  return thin.coefficients.estimate.filter((value) => value !== 0).length;
}

describe("a sparse matrix", () => {
  test.each(["gaussian", "logistic"])(
    "gives its twin's lasso with hundreds of columns in it, under %s",
    async (family) => {
      const noise = random(4);
      const many = Array.from({ length: 1500 }, () =>
        Array.from({ length: 400 }, () => Number(noise.uniform() < 0.04)),
      );
      const y = many.map((row) => laws[family].draw([row[0] - row[1]], [1], noise));
      expect(await expectOneLasso({ y, family, penalty: 0.002 }, many)).toBeGreaterThan(300);
    },
  );

  test.each(["gaussian", "poisson", "cox"])(
    "gives the posterior and the lasso of its dense twin under %s",
    async (family) => {
      const noise = random(2);
      const y = etas.map((eta) => laws[family].draw([eta], [1], noise));
      const options = { y, family, ...(family === "cox" && { status: y.map(() => 1) }) };
      const sampled = { ...options, chains: 2, targetEss: 150, settleBorderline: false };
      const [thin, full] = await Promise.all(
        [x, twinOf(rows)].map((own) => fitRegression({ ...sampled, x: own })),
      );
      const [a, b] = [thin.coefficients, full.coefficients];
      for (let j = 0; j < 6; j++) {
        expect(Math.abs(a.mean[j] - b.mean[j])).toBeLessThan(4 * Math.hypot(a.mcse[j], b.mcse[j]));
      }
      expect(a.sd[0] / b.sd[0]).toBeCloseTo(1, 0.4);
      const [ofSparse, ofDense] = await Promise.all(
        [x, rows].map((own) => predict({ model: thin.model, x: own })),
      );
      for (const i of [0, 319]) expect(ofSparse.upper[i]).toBeCloseTo(ofDense.upper[i], 8);
      await expectOneLasso({ ...options, penalty: 0.03 }, rows);
    },
  );

  test("stands beside a table, through folds, a short list and prediction", async () => {
    const noise = random(3);
    const age = rows.map(noise.normal);
    const table = await tableOf({ y: etas.map((eta, i) => eta + age[i] + 0.3 * noise.normal()), age });
    const more = { matrix: x, matrixNames: rows[0].map((_, j) => `word${j}`) };
    const analysis = await analyseRegression({ table, y: "y", ...more, chains: 2, targetEss: 100 });
    expect(analysis.clear.toSorted()).toEqual(["age", "word0", "word1", "word2"]);
    expect((await addAccuracy({ analysis, folds: 2 })).accuracy.methods[0].scores.rmse.estimate).toBeLessThan(
      0.35,
    );
    const { selection } = await addShortList({ analysis, folds: 2, maxSize: 6 });
    expect(selection.size).toBe(4);
    const { tables } = await predictTable({ model: JSON.stringify(selection.model), table, ...more });
    for (const [i, { mean }] of recordsOf(tables.predictions).entries())
      expect(mean).toBeCloseTo(etas[i] + age[i], 0);
  });

  test.each([
    [[1, 0, 2], /Row 0 of column 0 of x must be after the rows above it/],
    [[0, 0, 2], /given once/],
    [[0, 1, 4], /Row 4 of column 1 of x must be from 0 to 3/],
    [[0, -1, 2], /rowIndices\[1\] must be a whole number/],
  ])("with the rows %j is refused", async (rowIndices, message) => {
    const bad = { rows: 4, columns: 2, columnStarts: [0, 2, 3], rowIndices, values: [1, 2, 3] };
    await expect(fitRegression({ x: bad, y: [1, 2, 3, 5] })).rejects.toThrow(message);
  });
});

describe("a Matrix Market file", () => {
  const banner = "%%MatrixMarket matrix coordinate real general\n";
  const clean = `${banner}% a comment\n3 2 3\n3 2 -1.5e0\n2 1 4\n1 2 7\n`;
  const plain = (matrix) => ({
    ...matrix,
    ...Object.fromEntries(["columnStarts", "rowIndices", "values"].map((key) => [key, [...matrix[key]]])),
  });
  const wanted = compressed([
    [0, 7],
    [4, 0],
    [0, -1.5],
  ]);

  test.each([
    ["clean", clean],
    ["from Windows", strToU8(`\uFEFF${clean.replaceAll("\n", "\r\n\r\n")}`)],
    ["in capitals and tabs", clean.toUpperCase().replaceAll(" ", "\t").trim()],
    ["gzipped", gzipSync(strToU8(clean))],
    ["with a column for each row", `${banner}2 3 3\n2 3 -1.5\n1 2 4\n2 1 7`],
  ])("is read %s", async (_, source) => {
    expect(plain(await readMatrixMarket({ source, rows: 3 }))).toEqual(wanted);
  });

  test.each([
    ["a,b\n1,2", /must start with %%MatrixMarket/],
    [clean.replace("general", "symmetric"), /coordinate real general/],
    [clean.replace("2 1 4", "0 1 4"), /Line 5 .* a row from 1 to 3/],
    [clean.replace("2 1 4", "2 1 4,5"), /Line 5 .* a number/],
    [clean.replace("2 1 4", "1 2 4"), /row 1 of column 2 twice/],
    [clean.replace("2 1 4", ""), /cut short/],
    [`${clean}1 1 1`, /past the 3 entries/],
    [`${banner}9 9 900000000`, /may have 50,000,000 entries/],
  ])("%j is refused", async (source, message) => {
    await expect(readMatrixMarket({ source })).rejects.toThrow(message);
  });
});
