// What all the commands share: read a table, analyse it, and print or save the results.
import { join } from "node:path";
import { type Command, Option } from "commander";
import {
  type Analysis,
  type Answers,
  type Control,
  type Convergence,
  csvPieces,
  type Model,
  type OutputColumn,
  type Table,
  type Warning,
} from "../index.js";
import { kebabCase, worded, wordedError } from "./errors.js";
import { addInputOptions, type Flags, readInput, type Warn } from "./input.js";
import { jsonPieces, print, say, type Tables, withProgressBar } from "./output.js";
import { checkPaths, makeFolder, type NewFile, retire, saveFiles } from "./saving.js";
import { linesOf, wordedSummary } from "./summary.js";

export interface Result extends Analysis<object> {
  fit?: { settings: object; convergence?: Convergence };
  settings?: object;
  answers?: Answers;
  model?: Model;
  selection?: { model: Model };
}

export interface Definition<Options> {
  name: string;
  description: string;
  /** Adds the options of the analysis. Each is named as the library names it, in kebab case. */
  options(command: Command): void;
  /** What `--show` can print. The first is the default. */
  tables: string[];
  /** Those of them that other programs want with tabs between. */
  tabbed?: string[];
  /** The further files that it reads, which no result may replace. */
  inputs?(options: Options): (string | undefined)[];
  examples: string[];
  run(options: Options & Control & { table: Table }, show: string): Promise<Result>;
}

interface OutputFlags extends Flags {
  show: string;
  json?: boolean;
  quiet?: boolean;
  out?: string;
  saveModel?: string;
  saveShortModel?: string;
}

type Formats = Pick<Definition<never>, "tables" | "tabbed">;

const fileName = (table: string, tabbed?: string[]): string =>
  `${table}.${tabbed?.includes(table) ? "tsv" : "csv"}`;

const piecesOf = (table: string, columns: OutputColumn[], tabbed?: string[]): Iterable<string> =>
  csvPieces(columns, tabbed?.includes(table) ? "\t" : ",");

/** Where each table that the command can make would be saved, by its name. */
function tablePaths({ tables, tabbed }: Formats, folder: string | undefined): Map<string, string> {
  return new Map(
    folder === undefined ? [] : tables.map((name) => [name, join(folder, fileName(name, tabbed))]),
  );
}

async function saveResult(
  result: Result,
  { out, saveModel, saveShortModel }: OutputFlags,
  formats: Formats,
  warn: Warn,
): Promise<void> {
  const modelFile = (path?: string, model?: Model): NewFile[] =>
    path === undefined ? [] : [{ path, pieces: [JSON.stringify(model)] }];
  const files = [
    ...modelFile(saveModel, result.model),
    ...modelFile(saveShortModel, result.selection?.model),
  ];
  if (out !== undefined) {
    await makeFolder(out);
    for (const [name, columns] of Object.entries(result.tables as Tables)) {
      const table = kebabCase(name);
      files.push({
        path: join(out, fileName(table, formats.tabbed)),
        pieces: piecesOf(table, columns, formats.tabbed),
      });
    }
  }
  await saveFiles(files);
  for (const path of tablePaths(formats, out).values()) {
    const renamed = files.some((file) => file.path === path) ? undefined : await retire(path);
    if (renamed) warn("earlier-result", `${path} is not a result of this run, and is now ${renamed}.`);
  }
}

async function execute<Options>(
  definition: Definition<Options>,
  command: Command,
  file: string | undefined,
  flags: OutputFlags,
  fail: (error: unknown) => void,
): Promise<void> {
  const { show, json, quiet, out, saveModel, saveShortModel, ...rest } = flags;
  const paths = tablePaths(definition, out);
  const further = definition.inputs?.(rest as Options) ?? [];
  const inputs = [file ?? "-", flags.join, flags.model, ...further].filter(
    (path) => typeof path === "string",
  );
  const models = [saveModel, saveShortModel].filter((path) => path !== undefined);
  await checkPaths(inputs, [...paths.values(), ...models], out);

  const warnings: Warning[] = [];
  const warn: Warn = (code, message) => {
    warnings.push({ code, message });
    say(`warning: ${message}`);
  };
  const options = await readInput(command, file, rest, warn);
  const result = await withProgressBar(!quiet, (onProgress) =>
    // The library checks every option, so the flags need no checks of their own.
    definition.run({ ...options, onProgress } as Options & Control & { table: Table }, show),
  );
  const summary = wordedSummary(result, command);
  for (const line of linesOf(result, command, quiet)) say(line);
  for (const warning of result.warnings)
    warnings.push({ code: warning.code, message: worded(warning, command) });

  const tables = result.tables as Tables;
  const shown = Object.entries(tables).find(([name]) => kebabCase(name) === show)?.[1];
  if (!shown) {
    const names = Object.keys(tables).map(kebabCase).join(", ");
    throw new Error(`These options give no ${show} table, only ${names}.`);
  }
  // A failure to save must not cost a long fit's results.
  await saveResult(result, flags, definition, warn).catch(fail);
  await print(
    json
      ? jsonPieces({ summary, tables, warnings }, (result.fit ?? result).settings)
      : piecesOf(show, shown, definition.tabbed),
  );
}

export function addCommand<Options>(program: Command, definition: Definition<Options>): void {
  const { name, description, tables, examples } = definition;
  const command = program.command(name).description(description);
  const fail = (error: unknown): void => {
    say(`error: ${wordedError(error, command)}`);
    process.exitCode = 1;
  };
  definition.options(command);
  addInputOptions(command);
  command
    .optionsGroup("Output:")
    .addOption(new Option("--show <table>", "the table to print").choices(tables).default(tables[0]))
    .option("--out <folder>", "also save every table there, as CSV")
    .option("--json", "print the summary, warnings, settings and every table as JSON")
    .option("-q, --quiet", "no summary or progress bar; warnings are still shown")
    .addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`)
    .action((file, flags) => execute(definition, command, file, flags, fail).catch(fail));
}
