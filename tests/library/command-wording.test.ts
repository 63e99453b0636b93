import { execFile } from "node:child_process";
import { join } from "node:path";
import { optionControls } from "farrier";
import { expect, test } from "vitest";

const cli = join(import.meta.dirname, "../../dist/cli.js");
const cwd = join(import.meta.dirname, "../fixtures/tables");
const camelCase = /\b[a-z]+[A-Z]\w*/;

const farrier = (words: string) =>
  new Promise<{ stdout: string; stderr: string }>((resolve) =>
    execFile(process.execPath, [cli, ...words.split(" ")], { cwd }, (_, stdout, stderr) =>
      resolve({ stdout, stderr }),
    ),
  );

test.each([
  ["means", optionControls.fitMeans],
  [
    "regress",
    [...optionControls.fitRegression, ...optionControls.crossValidate, ...optionControls.selectPredictors],
  ],
  ["predict", optionControls.predict],
  ["curve", optionControls.fitKernel],
  ["covariance", optionControls.fitCovariance],
])(
  "the help of %s has a flag for each of the core's options, and no name of the library's",
  async (command, controls) => {
    const { stdout } = await farrier(`${command} --help`);
    const flags = stdout.match(/^ {2}--[\w-]+/gm)?.map((flag) => flag.trim().replace(/^--(no-)?|-/g, ""));
    expect(flags).toEqual(expect.arrayContaining(controls.map(({ name }) => name.toLowerCase())));
    expect(stdout).not.toMatch(camelCase);
    expect(stdout).not.toContain("`");
  },
);

test.each([
  ["means effects.csv --y estimate --false-sign-rate 2", "error: --false-sign-rate must be"],
  ["means effects.csv --y estimate --tau mmle --tau-scale 2", "error: --tau-scale must be"],
  ["regress train.csv --y y --missing median --max-iterations 20", "Raise --max-iterations"],
  [
    "regress train.csv --y y --missing median --max-iterations 20 --sensitivity",
    "depends on --expected-signals. Not every fit converged",
  ],
  ["regress train.csv --y y --missing median --noise-df 3", "error: --noise-df must be"],
  ["curve train.csv --x dose --y y --max-centers 1", "error: --max-centers must be"],
])("%s names its flags", async (words, expected) => {
  const { stderr } = await farrier(words);
  expect(stderr).toContain(expected);
  expect(stderr).not.toMatch(camelCase);
});
