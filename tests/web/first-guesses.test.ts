// What the Analyse page makes of a file before the user has chosen anything.
import { expect, test } from "vitest";
import { covariance } from "../../web/pages/analyse/analyses/covariance.js";
import { curve } from "../../web/pages/analyse/analyses/curve.js";
import { means } from "../../web/pages/analyse/analyses/means.js";
import { regression } from "../../web/pages/analyse/analyses/regression.js";
import { Dataset } from "../../web/pages/analyse/data/dataset.js";
import { guessesAbout } from "../../web/pages/analyse/data/guesses.js";
import { effectiveOptions } from "../../web/pages/analyse/form.js";
import { csvOf } from "../library/support/tables.js";

async function opened(files) {
  const dataset = new Dataset({
    addController() {},
    removeController() {},
    requestUpdate() {},
    updateComplete: Promise.resolve(true),
  });
  await dataset.open(files);
  if (!dataset.data) throw new Error("The files were not read.");
  return dataset.data;
}

const dataOf = (columns) => opened([{ file: new File([csvOf(columns)], "data.csv"), format: {} }]);
const rows = (value) => Array.from({ length: 60 }, (_, i) => value(i));
const cycle = (...values) => rows((i) => values[i % values.length]);
const noise = rows((i) => Math.sin(i * i));

async function guessesOf(data, y?) {
  await guessesAbout(data, y).settled;
  return guessesAbout(data, y).guesses;
}

const guess = async (kind, data, chosen) => kind.guess(await guessesOf(data, chosen.y), chosen, data);
const named = (names) => dataOf(Object.fromEntries(names.map((name) => [name, noise])));

test.each([
  ["position z", "z"],
  ["chromosome base_pair_location effect_allele_frequency beta standard_error p_value", "beta"],
  ["POS A1_FREQ OBS_CT OR LOG(OR)_SE Z_STAT P", "OR"],
  ["CHR BP N Zscore", "Zscore"],
  ["baseMean log2FoldChange lfcSE stat pvalue padj", "log2FoldChange"],
  ["se_beta beta", "beta"],
  ["position height", "height"],
])("among %s the estimates are %s", async (names, expected) => {
  expect((await guessesOf(await named(names.split(" ")))).means.y).toBe(expected);
});

test.each([
  ["beta standard_error", "standard_error"],
  ["OR LOG(OR)_SE", "LOG(OR)_SE"],
  ["log2FoldChange lfcSE", "lfcSE"],
  ["Estimate Std.Error", "Std.Error"],
  ["z se", undefined],
])("in %s the standard errors are %s", async (text, expected) => {
  const names = text.split(" ");
  expect((await guessesOf(await named(names), names[0])).means.se).toBe(expected);
});

test("z-values have a standard error of 1, whether they were guessed or chosen", async () => {
  expect(await guess(means, await dataOf({ position: rows((i) => 977 * i), z: noise }), {})).toMatchObject({
    y: "z",
    commonSe: 1,
  });
  const data = await dataOf({ beta: noise, se: cycle(1, 2), z: noise });
  expect(await guess(means, data, {})).toMatchObject({ y: "beta", se: "se" });
  expect(await guess(means, data, { y: "z" })).toEqual({ y: "z", commonSe: 1 });
});

test("no column is both the estimates and their errors", async () => {
  const data = await dataOf({ beta: noise, se: cycle(1, 2) });
  const chosen = { y: "se", se: "se" };
  expect(effectiveOptions({ ...(await guess(means, data, chosen)) }, chosen, data)).toEqual({ y: "se" });
  expect(await guess(means, await dataOf({ se: noise }), {})).toEqual({ y: "se" });
});

test("a curve's input stops being one when it is made the outcome", async () => {
  const data = await dataOf({ dose: cycle(1.5, 2.5), y: noise });
  const chosen = { y: "dose", x: ["dose"] };
  expect(effectiveOptions({ ...(await guess(curve, data, chosen)) }, chosen, data)).toEqual({
    y: "dose",
    x: ["y"],
  });
});

test("IDs and row numbers name the rows or are left out, but an age or a dose stays", async () => {
  const data = await dataOf({
    n: rows((i) => i + 1),
    SampleID: rows((i) => 7000 + 13 * i),
    site_id: cycle(1, 2, 3),
    age: rows((i) => 20 + i),
    y: noise,
  });
  for (const kind of [regression, covariance])
    expect(await guess(kind, data, {})).toMatchObject({ id: "SampleID", exclude: ["n", "site_id"] });
  expect(await guess(curve, await dataOf({ n: rows((i) => i + 1), level: noise }), {})).toEqual({
    y: "level",
    x: ["n"],
  });
});

test.each([
  ["weight", noise, { family: "gaussian" }],
  ["mark", rows((i) => (i === 0 ? 0 : 40 + i)), { family: "gaussian" }],
  ["ill", cycle("case", "control"), { family: "logistic" }],
  ["ill", rows((i) => (i === 7 ? 9 : i % 2)), { family: "logistic", codes: [9] }],
  ["falls", cycle(0, 0, 1, 0, 2, 5, 1, 3, 4, 7, 6, 0), { family: "negative-binomial" }],
  ["pain", cycle(1, 2, 3, 4, 5), { family: "ordinal" }],
  ["risk", cycle("High", "low", "medium"), { family: "ordinal", levels: ["low", "medium", "High"] }],
  ["stage", cycle("IV", "I", "II"), { family: "ordinal", levels: ["I", "II", "IV"] }],
  ["colour", cycle("red", "green", "blue"), { family: "multinomial" }],
  ["subtype", cycle(1, 2, 3), { family: "multinomial" }],
  ["os_months", rows((i) => 1.5 * i + 1), { family: "cox" }],
])("the outcome %s is proposed from its values", async (name, values, expected) => {
  const { outcome } = (await guessesOf(await dataOf({ [name]: values, status: cycle(0, 1) }), name))
    .regression;
  expect({ ...outcome, codes: [...outcome.codes] }).toMatchObject(expected);
});

test("an exposure and clusters are proposed, and can be taken back", async () => {
  const data = await dataOf({
    Claims: cycle(0, 0, 1, 0, 2, 5, 1, 3, 4, 7, 6, 0),
    Holders: rows((i) => 20 + ((i * 37) % 91)),
    School: rows((i) => `s${i % 12}`),
    age: noise,
  });
  const options = async (chosen) => effectiveOptions(await guess(regression, data, chosen), chosen, data);
  expect(await options({ y: "Claims" })).toMatchObject({ exposure: "Holders", cluster: "School" });
  expect(await options({ y: "Claims", exposure: undefined })).not.toHaveProperty("exposure");
});

test("a start that is taken back is not found again by the library", async () => {
  const data = await dataOf({
    start: cycle(0, 0.5),
    stop: rows((i) => 1.5 + i),
    event: cycle(0, 1, 1),
    age: noise,
  });
  expect(await guess(regression, data, { y: "stop" })).toMatchObject({ start: "start", asIs: undefined });
  const chosen = { y: "stop", start: undefined, asIs: ["missing-code"] };
  expect(effectiveOptions(await guess(regression, data, chosen), chosen, data).asIs).toEqual([
    "start-column",
    "missing-code",
  ]);
});

test("each worked example is recognised as the kind of outcome that it stands for", async () => {
  const families: unknown[] = [];
  for (const { make } of regression.examples) {
    const { files, options = {} } = await make({});
    families.push((await guess(regression, await opened(files), options)).family);
  }
  expect(families).toEqual(["gaussian", "logistic", "negative-binomial", "cox", "ordinal", "multinomial"]);
});
