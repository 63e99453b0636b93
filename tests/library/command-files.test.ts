// What the command does to files: it loses none, and reports every failure.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";

const cli = join(import.meta.dirname, "../../dist/cli.js");
const fixtures = join(import.meta.dirname, "../fixtures/tables");
let folder: string;
const text = (name) => readFileSync(join(folder, name), "utf8");

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "farrier-"));
  cpSync(join(fixtures, "train.csv"), join(folder, "rows.csv"));
  cpSync(join(fixtures, "misread"), join(folder, "in"), { recursive: true });
});
afterEach(() => rmSync(folder, { recursive: true }));

const shell = (line) =>
  spawnSync("sh", ["-c", `farrier() { "$NODE" "$CLI" "$@"; }; ${line}`], {
    cwd: folder,
    env: { NODE: process.execPath, CLI: cli },
    encoding: "utf8",
  });

test.each([
  ["rows.csv --save-model ./rows.csv", /is an input/],
  ["rows.csv --save-model link.csv", /is an input/],
  ["rows.csv --out .", /is an input/],
  ["--out . < rows.csv", /is an input/],
  ["rows.csv >> rows.csv", /also an input/],
  ["rows.csv --out new --save-model new/groups.csv", /two results/],
  ["rows.csv --save-model absent/model.json", /no such file or folder/],
  ["rows.csv --save-model in", /it is a folder/],
  ["rows.csv --out rows.csv/results", /a file is where a folder should be/],
])("regress %s is refused before the fit", (words, message) => {
  symlinkSync("rows.csv", join(folder, "link.csv"));
  const { status, stdout, stderr } = shell(`farrier regress --y y ${words}`);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toMatch(message);
  expect(text("rows.csv")).toBe(readFileSync(join(fixtures, "train.csv"), "utf8"));
});

test("results that are cut short fail the command", () => {
  const { status, stderr } = shell(
    "ulimit -f 1; farrier means rows.csv --y y --se 1 --compare none > out.csv",
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/error: Cannot write the results/);
});

test("a failed save keeps the old model, leaves nothing behind and still prints", () => {
  writeFileSync(join(folder, "model.json"), "old");
  const { status, stdout, stderr } = shell(
    "ulimit -f 1; farrier regress rows.csv --y y --save-model model.json",
  );
  expect([status, text("model.json")]).toEqual([1, "old"]);
  expect(stderr).toMatch(/error: Cannot write model.json/);
  expect(stdout).toMatch(/^name,mean/);
  expect(readdirSync(folder).sort()).toEqual(["in", "model.json", "rows.csv"]);
});

test("a table of an earlier run does not stay among the new", () => {
  const means = "farrier means rows.csv --y y --se 1 --out results";
  const { status, stderr } = shell(`${means} && ${means} --compare none`);
  expect(status).toBe(0);
  expect(readdirSync(join(folder, "results")).sort()).toEqual(["estimates.csv", "priors.csv.old"]);
  expect(stderr).toMatch(/warning: .*priors.csv is not a result of this run/);
});

test("--where gives the results of a file of those rows", () => {
  const means = (words) =>
    JSON.parse(
      shell(`farrier means --y BETA --se SE --compare none --json in/glm-covariate-rows/${words}`).stdout,
    ).tables.estimates;
  expect(means("input.glm.linear --where TEST=ADD").mean).toEqual(means("clean.glm.linear").mean);
});

test("messages name flags, with --join- for the second file", () => {
  writeFileSync(join(folder, "other.csv"), "id;b\n1;1,286");
  expect(shell("farrier regress rows.csv --y y --join other.csv").stderr).toMatch(
    /In other.csv: .*Set --join-decimal/,
  );
  expect(shell("farrier regress in/na-label/input.csv --y y").stderr).toMatch(
    /add N\/A to --missing-values.*add na-label to --as-is/,
  );
});
