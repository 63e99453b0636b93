import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { analyseMeans, columnNamed, readTable, writeCsv } from "farrier";
import { afterAll, expect, test } from "vitest";

const cli = join(import.meta.dirname, "../../dist/cli.js");
const fixtures = join(import.meta.dirname, "../fixtures/tables");
const scratch = mkdtempSync(join(tmpdir(), "farrier-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const farrier = (words, { more = [], input = "" } = {}) =>
  spawnSync(process.execPath, [cli, ...words.split(" "), ...more], {
    cwd: fixtures,
    input,
    encoding: "utf8",
  });

async function printed({ stdout, stderr, status }, name) {
  expect(status, stderr).toBe(0);
  return columnNamed(await readTable({ source: stdout }), name);
}

test("means prints the library's table, with its warnings on standard error", async () => {
  const { stdout, stderr } = farrier("means effects.csv --y estimate --se se --id id");
  const table = await readTable({ source: readFileSync(join(fixtures, "effects.csv")) });
  const { tables } = await analyseMeans({ table, y: "estimate", se: "se", id: "id" });
  expect(stdout).toBe(writeCsv(tables.estimates));
  expect(stdout).toContain(`\n"'=1+1",`);
  expect(stderr).toMatch(/^warning: Left out 5 of 35 rows/m);
});

test("standard input is read, and --json holds the settings and every table", () => {
  const run = farrier("means --y z --se 1 --prior student-t:df=5 --json --quiet", {
    input: "z\n0.1\nNA\n9\n-0.5",
  });
  const { settings, tables, warnings } = JSON.parse(run.stdout);
  expect(settings).toMatchObject({ se: 1, prior: { name: "student-t", df: 5 } });
  expect(tables.estimates.mean.map((value) => value === null)).toEqual([false, true, false, false]);
  expect(run.stderr).toBe(warnings.map(({ message }) => `warning: ${message}\n`).join(""));
});

test("regress joins two files, and saves every table", async () => {
  const out = join(scratch, "results");
  const words =
    "regress clinical.csv --join expression.tsv --join-transpose --id sample --y outcome --unpenalized age";
  const run = farrier(`${words} --keep-draws --out`, { more: [out] });
  const [names, means] = [await printed(run, "name"), await printed(run, "mean")];
  expect(Math.abs(means.values[names.cells.indexOf("gene3")] - 2)).toBeLessThan(0.3);
  expect(run.stderr).toMatch(/"7"[\s\S]*"s30"/);
  expect(readdirSync(out).sort()).toEqual([
    "check.csv",
    "coefficients.csv",
    "credible-sets.csv",
    "draws.csv",
    "groups.csv",
    "rows.csv",
  ]);
  expect(readFileSync(join(out, "draws.csv"), "utf8")).toMatch(
    /^\.chain,\.iteration,\.draw,intercept,tau,sigma,b_age,/,
  );
});

test("a saved model predicts a new file", async () => {
  const more = [join(scratch, "model.json")];
  farrier("regress train.csv --y y --save-model", { more });
  const { values } = await printed(farrier("predict predict.csv --model", { more }), "mean");
  expect(Array.from(values, Math.round)).toEqual([17, 10, Number.NaN]);
});

test("regress answers a reader's questions in order, and saves the short list's model", async () => {
  const [out, model] = [join(scratch, "findings"), join(scratch, "short.json")];
  const words =
    "regress train.csv --y y --slab learn --loo --sensitivity --folds 3 --max-size 3 --target-ess 100";
  const { stderr } = farrier(words, { more: ["--out", out, "--save-short-model", model] });
  expect(stderr).toMatch(
    /^== What matters\?\n.*dose.*\n== Can I trust it\?\nConverged.*\n== Does it predict\?\n/ms,
  );
  expect(readdirSync(out)).toEqual(expect.arrayContaining(["loo.csv", "sensitivity.csv", "short-list.csv"]));
  const { values } = await printed(
    farrier("predict --model", { more: [model], input: "dose,site\n4,a\n5,a" }),
    "mean",
  );
  const { names, linear } = JSON.parse(readFileSync(model, "utf8"));
  expect(values[1] - values[0]).toBeCloseTo(linear.coefficients[names.indexOf("dose")], 2);
});

test.each(["", " --quiet"])("a fit that has not converged says so once, as a warning%s", (quiet) => {
  const { stderr } = farrier(`regress train.csv --y y --max-iterations 20${quiet}`);
  expect(stderr.match(/^.*Not converged/gm)).toEqual(["warning: Not converged"]);
});

test("curve and covariance print the table asked for", async () => {
  expect(
    (await printed(farrier("curve train.csv --x dose --y y --method rvm --show curve"), "mean")).values,
  ).toHaveLength(401);
  expect((await printed(farrier("covariance train.csv --show columns"), "status")).cells).toContain(
    "left out: not numbers",
  );
});

test("help gives examples", () => {
  expect(farrier("regress --help").stdout).toMatch(/Examples:\n {2}farrier regress/);
});

test.each([
  ["means absent.csv --y a", /absent.csv: there is no such file/],
  ["means effects.csv", /--y/],
  ["means effects.csv --y effect", /No column is named "effect"/],
  ["means effects.csv --y estimate --level high", /must be a number/],
  ["means effects.csv --y estimate --join-transpose", /need --join/],
  ["regress train.csv --y y --sed 1", /--sed.*--seed/],
  ["regress train.csv --y y --expected-signals 1 --tau-scale 1", /--expected-signals.*--tau-scale/],
  ["predict predict.csv --model train.csv", /not a whole farrier model/],
])("farrier %s fails with one line", (words, message) => {
  const { status, stdout, stderr } = farrier(words);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toMatch(message);
});

// tests/core/analyses holds C++ programs to the same file.
test.each(Object.entries(JSON.parse(readFileSync(join(fixtures, "findings.json"), "utf8"))))(
  "%s gives the sentences and the table that C++ does",
  (command, { sentences, columns, cells }) => {
    const { summary, tables } = JSON.parse(farrier(`${command} --json`).stdout);
    const [table] = Object.values(tables);
    expect(summary).toEqual(expect.arrayContaining(sentences));
    expect(Object.keys(table)).toEqual(columns);
    for (const [name, values] of Object.entries(cells)) {
      const close = values.map((value) => (typeof value === "number" ? expect.closeTo(value, 1) : value));
      expect(table[name].slice(0, values.length)).toEqual(close);
    }
  },
);
