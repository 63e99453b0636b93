import { type AnalyseCovarianceOptions, analyseCovariance, optionControls } from "../../index.js";
import type { Definition } from "../command.js";
import { addCoreFlags } from "../core-flags.js";

export const covariance: Definition<AnalyseCovarianceOptions> = {
  name: "covariance",
  description: "find which columns are related, and fill in missing cells",
  options(command) {
    addCoreFlags(command, optionControls.analyseCovariance);
  },
  tables: ["edges", "partial-correlation", "covariance", "columns", "filled", "filled-cells"],
  examples: [
    "farrier covariance returns.csv --id month",
    "farrier covariance returns.csv --id month --show filled",
  ],
  run: analyseCovariance,
};
