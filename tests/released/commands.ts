// Command lines that follow the manual of 0.2.0. They run in a folder that holds tests/fixtures/tables.
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import writeExcelFile from "write-excel-file/node";
import { outline } from "./outline.js";

const reading = "--encoding utf-8 --separator comma --decimal . --header 1 --missing-values NA,?";
const joining =
  "--join clinical.csv --join-id sample --join-encoding utf-8 --join-separator comma --join-decimal . --join-header 1";
const quick = "--chains 2 --target-ess 50";

export const commands = [
  `means effects-clean.csv --y estimate --se se --id id --prior student-t:df=3 --center estimate --compare horseshoe,normal --tau truncated --tau-scale 0.5 --false-sign-rate 0.1 --draws 2 --level 0.9 --seed 2 --json --out out ${reading}`,
  "means book.xlsx --sheet Effects --y z --se 1 --tau known --expected-signals 1 --signal-rule shrinkage --compare none --show estimates -q",
  `regress train.csv --y y --predictors dose,site,noise --exclude noise --unpenalized dose --expected-signals 1 --missing median --accuracy --folds 2 --sensitivity --keep-draws --text site --numeric dose --save-model model.json --out out --json ${quick}`,
  `regress expression.tsv --transpose ${joining} --y outcome --family student-t --noise-df 5 --prior laplace --tau-scale 0.5 --slab 3 --group-correlation 0.8 --no-standardize --max-iterations 500 --level 0.9 --seed 2 --missing drop-rows --json ${quick}`,
  `regress clinical.csv --id sample --join expression.tsv --join-transpose --join-missing-values NA --join-numeric gene1 --y outcome --slab Infinity --show groups --quiet ${quick}`,
  `regress classes.csv --y class --family logistic --event no --missing drop-rows --json ${quick}`,
  `regress classes.csv --y dose --missing drop-rows --reference site=b --interactions class:site --loo --select --max-size 2 --folds 2 --save-short-model short.json --slab learn --show short-list ${quick}`,
  "predict classes.csv --model logistic.json --level 0.9 --show predictions --out out",
  "curve train.csv --x dose --y y --method horseshoe --bandwidth median --max-centers 6 --target-ess 50 --level 0.9 --seed 2 --save-model model.json --json --out out",
  "curve train.csv --x dose,noise --y y --method rvm --bandwidth 2 --show rows",
  "covariance train.csv --columns y,dose,noise --exclude noise --method horseshoe --target-ess 50 --level 0.9 --seed 2 --json --out out",
  "covariance train.csv --method sample --show partial-correlation",
];

const header = (csv: string) =>
  Object.fromEntries(
    csv
      .split(/\r?\n/)[0]
      .split(",")
      .map((name) => [name, "column"]),
  );

/** The outline of what the command prints, and of the files that it writes. */
export async function outlineOfCommand(program: string, command: string): Promise<object> {
  const cwd = mkdtempSync(join(tmpdir(), "farrier-"));
  try {
    cpSync(join(import.meta.dirname, "../fixtures/tables"), cwd, { recursive: true });
    cpSync(join(import.meta.dirname, "fixtures/classes.csv"), join(cwd, "classes.csv"));
    const { model } = JSON.parse(
      readFileSync(join(import.meta.dirname, "fixtures/models-0.1.0.json"), "utf8"),
    )["a table's classes"];
    writeFileSync(join(cwd, "logistic.json"), JSON.stringify(model));
    const cells = ["z", 0.1, -0.5, 6, 0.9].map((value) => [{ value }]);
    await writeExcelFile(cells, { sheet: "Effects" }).toFile(join(cwd, "book.xlsx"));

    const { stdout } = await promisify(execFile)(process.execPath, [program, ...command.split(" ")], { cwd });
    const read = (file: string) => readFileSync(join(cwd, file), "utf8");
    const saved = command.includes("--out") ? readdirSync(join(cwd, "out")) : [];
    return {
      printed: command.includes("--json") ? outline(JSON.parse(stdout)) : header(stdout),
      saved: Object.fromEntries(saved.map((file) => [file, header(read(join("out", file)))])),
      ...(command.includes("--save-model") && { model: outline(JSON.parse(read("model.json"))) }),
    };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
