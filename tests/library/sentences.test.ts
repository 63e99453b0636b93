// The finding in words. Each sentence's direction and size are read back, and compared with the tables.
import {
  addAccuracy,
  addShortList,
  analyseMeans,
  analyseRegression,
  families,
  filterRows,
  guessColumns,
} from "farrier";
import { describe, expect, test } from "vitest";
import { laws } from "../bench/ranks/families.js";
import { random } from "../bench/workloads.js";
import { recordsOf, tableOf } from "./support/tables.js";

const quick = { chains: 2, targetEss: 100, settleBorderline: false };
const several = (length, make) => Array.from({ length }, (_, i) => make(i));
const messages = (answers) => answers.map(({ message }) => message);

/** The change in the linear predictor that a sentence states, and its interval. */
function stated(sentence) {
  const amount = /([\d.,]+)(%?) (more|fewer|higher|lower|times)/.exec(sentence);
  const ends = /95% interval ([\d.,]+)%? to ([\d.,]+)/.exec(sentence).slice(1);
  const sign = ["fewer", "lower"].includes(amount[3]) ? -1 : 1;
  const change = (text) => {
    const value = sign * Number(text.replaceAll(",", ""));
    return amount[3] === "times" ? Math.log(value) : amount[2] ? Math.log1p(value / 100) : value;
  };
  return [change(amount[1]), ...ends.map(change).sort((a, b) => a - b)];
}

function expectStated(sentences, subject, { median, lower, upper }, step = 1) {
  const sentence = sentences.find((one) => subject.test(one));
  expect(sentence, `${subject} in ${sentences.join("\n")}`).toBeDefined();
  for (const [k, value] of stated(sentence).entries())
    expect(Math.abs(value - step * [median, lower, upper][k]), sentence).toBeLessThan(
      0.02 + 0.04 * Math.abs(value),
    );
}

describe.each(families)("under %s, each sentence agrees with the tables", (family) => {
  const source = random(1);
  const n = family === "multinomial" ? 1500 : 900;
  const columns = {
    income: several(n, () => Math.round(40_000 + 3000 * source.normal())),
    sex: several(n, (i) => (i % 2 ? "Women" : "Men")),
    site: several(n, (i) => "abcde"[i % 5]),
    size: several(n, () => Math.exp(source.normal())),
    dose: several(n, source.uniform),
    age: several(n, source.normal),
  };
  const eta = (i) =>
    (columns.income[i] - 40_000) / 6000 -
    0.9 * (i % 2) +
    1.3 * Number(i % 5 === 0) -
    0.5 * Math.log(columns.size[i]) +
    2.5 * Math.sin(Math.PI * columns.dose[i]) -
    1.5 +
    0.9 * (i % 2) * columns.age[i];
  const y = several(n, (i) =>
    laws[family].draw([eta(i), 0, 0], family === "ordinal" ? [-1, 1] : [1.5], source),
  );

  test("for a number, a category, a label, a logarithm, a curve and a product", async () => {
    const table = await tableOf({ y, ...columns, ...(family === "cox" && { died: y.map(() => 1) }) });
    const terms = { log: ["size"], smooth: ["dose"], interactions: ["sex:age"] };
    const { answers, tables, clear, summary } = await analyseRegression({
      ...{ table, y: "y", family, ...terms, ...quick },
      ...(family === "cox" && { status: "died" }),
    });
    const said = messages(answers.effects);
    expect(summary.slice(0, said.length)).toEqual(said);
    expect(clear).toHaveLength(6);
    expect(said[0]).toMatch(/6 of 6 predictors have a clear association/);
    const row = (rows, name) =>
      recordsOf(rows).find((one) => [one.name, one.level, one.predictor].includes(name));
    expectStated(said, /each extra 1,000 of income/i, row(tables.coefficients, "income"), 1000);
    expectStated(
      said,
      /^With age at its mean, rows where sex is Women .* those where it is Men/,
      row(tables.coefficients, "sex=Women"),
    );
    expectStated(said, /site is a .* the rest/, row(tables.levels, "a"));
    expectStated(said, /doubling of size/, row(tables.coefficients, "log(size)"), Math.LN2);
    expectStated(said, /sex and age interact/, row(tables.coefficients, "sex=Women:age"));
    const curve = row(tables.curves, "dose");
    expectStated(said, /^Along a curve, rows where dose is 0\.[456]/, { ...curve, median: curve.rise });
  });
});

describe("the headline and the two lines", () => {
  const { normal } = random(2);
  const hidden = several(80, normal);
  const copies = Object.fromEntries(several(30, (j) => [`x${j}`, hidden.map((v) => v + 0.05 * normal())]));

  test("predictors that predict only together are the headline, before and after cross-validation", async () => {
    const table = await tableOf({ y: hidden.map((v) => v + normal()), ...copies });
    const analysis = await analyseRegression({ table, y: "y", ...quick });
    const { answers, methods } = await addAccuracy({ analysis });
    for (const { effects } of [analysis.answers, answers])
      expect(effects[0].message).toMatch(/^Together the 30 predictors predict y/);
    expect(messages(answers.accuracy).slice(0, 2)).toEqual([
      expect.stringMatching(/explains \d\d% of the outcome/),
      expect.stringMatching(/better than a model with no predictors/),
    ]);
    expect(methods.paragraph).toMatch(/5-fold cross-validation, with rows dealt to the folds at random/);
  });

  test("noise has no finding, no skill and no talk of faults that are absent", async () => {
    const table = await tableOf({ y: several(80, normal), ...copies });
    const { answers } = await addAccuracy({
      analysis: await analyseRegression({ table, y: "y", loo: true, ...quick }),
    });
    expect(messages(answers.effects)).toEqual([
      "In 80 rows, none of 30 predictors has a clear association with y.",
    ]);
    expect(answers.trust).toMatchObject([{ trusted: true }]);
    expect(messages(answers.accuracy).join()).toMatch(/little or none/);
    expect(messages(answers.accuracy).join()).not.toMatch(/worse|better|calibration|Pareto/);
    expect(messages(answers.details).join()).toMatch(/Pareto k.*effective number/);
  });
});

test("a short list has its coefficients, the methods state the filter, and effects show before the end", async () => {
  const { normal } = random(3);
  const [a, b] = [several(300, () => 5 * normal()), several(300, normal)];
  const all = await tableOf({ y: a.map((v) => 2 * v + normal()), a, b, arm: a.map((_, i) => "ABC"[i % 3]) });
  const table = filterRows({ table: all, where: { arm: ["A", "B"] } });
  const glimpses = [];
  const analysis = await analyseRegression({
    table,
    y: "y",
    onProgress: (progress) => glimpses.push(progress),
  });
  const { provisional, fraction } = glimpses.find((one) => one.provisional);
  expect(fraction).toBeLessThan(0.5);
  expect([provisional.name[0], provisional.mean[0]]).toEqual([
    "a",
    expect.closeTo(2 * analysis.fit.coefficients.columnSd[0], 0),
  ]);

  const { tables, methods } = await addShortList({ analysis });
  expect(recordsOf(tables.shortCoefficients)).toEqual([
    { predictor: "a", coefficient: expect.closeTo(2, 1) },
  ]);
  for (const { paragraph } of [methods, (await analyseMeans({ table, y: "b", se: 1 })).methods])
    expect(paragraph.match(/only the rows in which arm was A or B/g)).toHaveLength(1);
});

test("an exposure and a grouping are proposed by their names", async () => {
  const { uniform } = random(4);
  const Holders = several(60, () => 50 + Math.floor(900 * uniform()));
  const table = await tableOf({
    Claims: Holders.map((n) => Math.floor(0.2 * n * uniform())),
    Holders,
    School: several(60, (i) => 1200 + 7 * (i % 12)),
  });
  expect((await guessColumns({ table, y: "Claims" })).regression).toMatchObject({
    exposure: "Holders",
    cluster: "School",
  });
  const { answers } = await analyseRegression({ table, y: "Claims", ...quick });
  expect(messages(answers.reading).join()).toMatch(/"Holders" .* exposure.*"School" .* cluster/);
});

test("an effect whose interval only just leaves out 0 is clear under every seed", async () => {
  // With a flat prior the posterior is Student's t, and 2.1 standard errors leave 1.85% beyond 0.
  const n = 400;
  const x = several(n, (i) => (i % 2 ? 1 : -1));
  const table = await tableOf({ x, y: x.map((v, i) => (2.1 * v) / Math.sqrt(n - 2) + (i % 4 < 2 ? 1 : -1)) });
  for (let seed = 1; seed <= 8; seed++)
    expect((await analyseRegression({ table, y: "y", unpenalized: ["x"], seed })).clear).toEqual(["x"]);
});

test("a short list names a label apart from its column", async () => {
  const { normal } = random(5);
  const table = await tableOf({
    y: several(60, (i) => 3 * (i % 2) + normal()),
    Age: several(60, (i) => (i % 2 ? ">35" : "<=35")),
  });
  const { answers } = await addShortList({ analysis: await analyseRegression({ table, y: "y", ...quick }) });
  expect(answers.effects.at(-1).message).toContain('"Age: >35"');
});
