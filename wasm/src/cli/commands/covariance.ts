import { type AnalyseCovarianceOptions, analyseCovariance, optionControls } from "../../index.js";
import { list } from "../arguments.js";
import type { Definition } from "../command.js";
import { addCoreFlags } from "../core-flags.js";
import { exclude } from "./shared-flags.js";

export const covariance: Definition<AnalyseCovarianceOptions> = {
  name: "covariance",
  description: "find which columns are related, and fill in missing cells",
  options(command) {
    command
      .option("--columns <columns>", "between commas (default: every column of numbers but --id)", list)
      .option(...exclude);
    addCoreFlags(command.optionsGroup("The model:"), optionControls.fitCovariance);
  },
  tables: ["edges", "partial-correlation", "covariance", "columns", "filled", "filled-cells"],
  examples: [
    "farrier covariance returns.csv --id month",
    "farrier covariance returns.csv --id month --show filled",
  ],
  run: analyseCovariance,
};
