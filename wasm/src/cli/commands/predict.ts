import { optionControls, type PredictTableOptions, predictTable, tableLimits } from "../../index.js";
import type { Definition } from "../command.js";
import { addCoreFlags } from "../core-flags.js";
import { readBytes } from "../input.js";

export const predict: Definition<PredictTableOptions & { model: string }> = {
  name: "predict",
  description: "predict new rows from a saved model",
  options(command) {
    command.requiredOption("--model <file>", "saved by regress, curve or the Analyse page");
    addCoreFlags(command, optionControls.predictTable);
  },
  tables: ["predictions"],
  examples: [
    "farrier predict next-cohort.csv --model model.json --id patient",
    "farrier predict patients.csv --model cox.json --times 365,1825",
  ],
  async run(options) {
    const bytes = await readBytes(options.model, tableLimits.modelBytes);
    return predictTable({ ...options, model: bytes.toString() });
  },
};
