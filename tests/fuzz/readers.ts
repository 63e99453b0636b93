// Each reader of files, with damaged files to give it and what must hold of anything that it accepts.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import {
  analyseSummary,
  FarrierError,
  impute,
  predict,
  predictTable,
  readMatrixMarket,
  readModel,
  readTable,
  simulateGwasFiles,
  writeCsv,
} from "farrier";
import fc from "fast-check";
import { workbookParts, zipped } from "../library/support/workbook.js";
import { bytesOf, damaged, oneDamaged, textOf } from "./damage.js";

const fixture = (path: string): string =>
  readFileSync(new URL(`../fixtures/${path}`, import.meta.url), "latin1");
const tableIn = (text: string) => readTable({ source: bytesOf(text) });

async function readsAsTable(source, transpose = false): Promise<void> {
  const { rows, columns } = await readTable({ source, transpose });
  for (const { cells, values } of columns) assert.deepEqual([cells.length, values.length], [rows, rows]);
  assert.equal(new Set(columns.map(({ name }) => name)).size, columns.length);
}

const texts = [
  "effects.csv",
  "effects-semicolon.csv",
  "misread/geo-series-matrix/input_series_matrix.txt",
  "misread/percent-predictor/currency.csv",
  "misread/plink-minus9/input.raw",
].map((name) =>
  fixture(`tables/${name}`)
    .split(/(?<=\n)/, 12)
    .join(""),
);
const pasted = [
  "0.2, -0.5, 9.3",
  'Results\r\n\tdose\tnote\r\n1\t1 286,5\t"a\r\nb"\r\n2\t0,4\t\r\nTotal\t9\t',
];

const parts = workbookParts([
  {
    rows: [
      ["id", "Treated", "", "seen"],
      ["", "mean", "sd", ""],
      [[7, "000"], 1.5, 0.2, [45000, "yyyy-mm-dd"]],
      [[8, '"S"000'], -2, "", [0.25, "hh:mm"]],
      ["", 3, 0.4, [1.5, "[h]:mm"]],
    ],
    merges: ["A1:A2", "B1:C1", "D1:D2", "A4:A5"],
  },
  { name: "Old", state: "hidden", rows: [["x"], [8]] },
]);

async function predicts(text: string): Promise<void> {
  const model = await readModel(text);
  const { names } = model;
  const x = [names.map((_, j) => (j === 0 ? Number.NaN : 1))];
  if (model.kind === "covariance") return void (await impute({ model, x }));
  const { mean } = await predict({ model, x: [names.map(() => 1)] });
  assert.ok(!Number.isNaN(mean[0]));
  const columns = (model.encoding?.predictors ?? []).map(({ name, levels }) => ({
    name,
    values: [levels?.[0] ?? 1],
  }));
  if (columns.length > 0)
    await predictTable({ model, table: await readTable({ source: writeCsv(columns) }) });
}

const { statistics, panel } = await simulateGwasFiles({
  variants: 12,
  people: 22,
  causal: 1,
  heritability: 0.0005,
});
const contents = async (blob: Blob) => textOf(new Uint8Array(await blob.arrayBuffer()));
const withPanel = {
  study: await contents(statistics),
  bed: await contents(panel.bed),
  bim: await contents(panel.bim),
  fam: await contents(panel.fam),
};
const blocks = "chr\tstart\tstop\nchr1\t0\t12500\nchr1\t12500\t90000\n";
const withMatrix = {
  study: "SNP A1 A2 OR P N\na A G 1.1 1e-8 5000\nb C T 1.08 1e-6 4900\nc G A 0.99 0.6 5000\n",
  matrix: ",a,b,c\na,1,0.8,0.1\nb,0.8,1,0.1\nc,0.1,0.1,1\n",
};

async function fits({ study, bed, bim, fam, blocks, matrix }: Record<string, string>): Promise<void> {
  const blob = (text: string) => new Blob([bytesOf(text)]);
  const { fit, tables } = await analyseSummary({
    table: await tableIn(study),
    panel: bed === undefined ? undefined : { bed: blob(bed), bim: blob(bim), fam: blob(fam) },
    blocks: blocks === undefined ? undefined : await tableIn(blocks),
    matrix: matrix === undefined ? undefined : await tableIn(matrix),
    goal: "score",
    maxIterations: 20,
  });
  const numbers = [...fit.coefficients.mean, ...(fit.weights?.mean ?? []), fit.heritability.mean];
  assert.ok(numbers.every(Number.isFinite), "A result is not finite.");
  for (const columns of Object.values(tables)) writeCsv(columns);
}

const reader = <Input>(runs: number, inputs: fc.Arbitrary<Input>, read: (input: Input) => Promise<void>) => ({
  /** Counts the files that were read and refused, and rejects with the least file that was neither. */
  async fuzz(seed: number) {
    const counts = { read: 0, refused: 0 };
    const property = fc.asyncProperty(inputs, async (input) => {
      try {
        await read(input);
        counts.read++;
      } catch (error) {
        if (!(error instanceof FarrierError && /^(invalid-|improper-|ambiguous-|too-large)/.test(error.code)))
          throw error;
        assert.ok(error.message.length < 2000, `A message has ${error.message.length} characters.`);
        assert.doesNotMatch(error.message, /undefined|\[object /);
        counts.refused++;
      }
    });
    await fc.assert(property, { seed, numRuns: runs });
    return counts;
  },
});

const models = ["regression-v1", "cox-v2", "kernel-v1", "covariance-v1", "competing-v3"].map((name) =>
  fixture(`models/${name}.json`),
);

const matrixMarket =
  "%%MatrixMarket matrix coordinate real general\n% words\n4 3 3\n4 2 -1.5e0\n2 1 4\n1 3 7\n";

export const readers = {
  "text files": reader(400, fc.tuple(damaged(...texts), fc.boolean()), ([text, transpose]) =>
    readsAsTable(bytesOf(text), transpose),
  ),
  "pasted cells": reader(400, damaged(...pasted), readsAsTable),
  "gzipped files and archives": reader(
    300,
    damaged(textOf(gzipSync(texts[0])), textOf(zipped(parts))),
    (text) => readsAsTable(bytesOf(text)),
  ),
  "a workbook's XML": reader(200, oneDamaged(parts), (parts) => readsAsTable(zipped(parts))),
  "Matrix Market files": reader(300, damaged(matrixMarket), async (text) => {
    const { columns, columnStarts, rowIndices } = await readMatrixMarket({ source: bytesOf(text), rows: 4 });
    assert.deepEqual([columnStarts.length, columnStarts[columns]], [columns + 1, rowIndices.length]);
  }),
  "saved models": reader(600, damaged(...models), predicts),
  "a study and its panel": reader(100, oneDamaged(withPanel), fits),
  "a file of blocks": reader(50, damaged(blocks), (blocks) => fits({ ...withPanel, blocks })),
  "a study and its matrix": reader(100, oneDamaged(withMatrix), fits),
};
