import { type AnalyseCurveOptions, analyseCurve, optionControls } from "../../index.js";
import { list } from "../arguments.js";
import type { Definition } from "../command.js";
import { addCoreFlags } from "../core-flags.js";
import { saveModel } from "./shared-flags.js";

export const curve: Definition<AnalyseCurveOptions> = {
  name: "curve",
  description: "fit a smooth curve, with bands",
  options(command) {
    command
      .requiredOption("--x <columns>", "the input, or several between commas", list)
      .requiredOption("--y <column>", "the outcome")
      .option(...saveModel);
    addCoreFlags(command.optionsGroup("The model:"), optionControls.fitKernel);
  },
  tables: ["rows", "curve"],
  examples: ["farrier curve growth.csv --x age --y height --show curve"],
  run: analyseCurve,
};
