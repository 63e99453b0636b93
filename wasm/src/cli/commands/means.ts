import {
  type AnalyseMeansOptions,
  analyseMeans,
  configure,
  optionControls,
  priorNames,
  type Table,
} from "../../index.js";
import { list, numberOrName, prior } from "../arguments.js";
import type { Definition } from "../command.js";
import { addCoreFlags } from "../core-flags.js";

function priorsToCompare(text: string): unknown[] {
  if (text === "all") return [...priorNames];
  return text === "none" ? [] : list(text).map(prior);
}

/** A column may be named 2, so a column's name comes before a number. */
function columnOrNumber(text: string | undefined, { columns }: Table): string | number | undefined {
  return text === undefined || columns.some(({ name }) => name === text)
    ? text
    : numberOrName(text.replace(/^inf$/i, "Infinity"));
}

/** Every worker that weighs a prior keeps its own copy of the data, which past this costs more than it saves. */
const mostRowsInParallel = 1_000_000;

export const means: Definition<AnalyseMeansOptions & { se?: string; df?: string }> = {
  name: "means",
  description: "shrink many noisy estimates",
  options(command) {
    command.option("--compare <priors>", 'the priors to rank by evidence, "all" or "none"', priorsToCompare);
    addCoreFlags(command, optionControls.analyseMeans, {
      draws: { help: "How many draws to make, for --show draws." },
    });
  },
  tables: ["estimates", "priors", "draws"],
  examples: [
    "farrier means effects.csv --y estimate --se se --id id > shrunk.csv",
    "farrier means effects.xlsx --y estimate --se se --compare all --show priors",
    "farrier means trials.csv --y OR --lower CI_low --upper CI_high",
    "cat z.txt | farrier means --y z --se 1 --json",
  ],
  run(options) {
    if (options.table.rows > mostRowsInParallel) configure({ workers: 1 });
    const [se, df] = [options.se, options.df].map((text) => columnOrNumber(text, options.table));
    return analyseMeans({ ...options, se, df });
  },
};
