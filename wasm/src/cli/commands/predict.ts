import { optionControls, type PredictTableOptions, predictTable, tableLimits } from "../../index.js";
import type { Definition } from "../command.js";
import { addCoreFlags } from "../core-flags.js";
import { readBytes } from "../input.js";
import { addMatrixFlags, type MatrixFlags, readMatrixFlags } from "../matrix.js";

export const predict: Definition<
  Omit<PredictTableOptions, keyof MatrixFlags> & MatrixFlags & { model: string }
> = {
  name: "predict",
  description: "predict new rows from a saved model",
  options(command) {
    command.requiredOption("--model <file>", "saved by regress, curve or the Analyse page");
    addCoreFlags(command, optionControls.predictTable);
    addMatrixFlags(command);
  },
  tables: ["predictions"],
  inputs: ({ matrix, matrixNames }) => [matrix, matrixNames],
  examples: [
    "farrier predict next-cohort.csv --model model.json --id patient",
    "farrier predict patients.csv --model cox.json --times 365,1825",
  ],
  async run({ matrix, matrixNames, ...options }) {
    const bytes = await readBytes(options.model, tableLimits.modelBytes);
    return predictTable({
      ...options,
      ...(await readMatrixFlags({ matrix, matrixNames }, options.table)),
      model: bytes.toString(),
    });
  },
};
