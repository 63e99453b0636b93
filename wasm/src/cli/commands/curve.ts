import { type AnalyseCurveOptions, analyseCurve, optionControls } from "../../index.js";
import type { Definition } from "../command.js";
import { addCoreFlags } from "../core-flags.js";
import { saveModel } from "./shared-flags.js";

export const curve: Definition<AnalyseCurveOptions> = {
  name: "curve",
  description: "fit a smooth curve, with bands",
  options(command) {
    command.option(...saveModel);
    addCoreFlags(command, optionControls.analyseCurve);
  },
  tables: ["rows", "curve"],
  examples: ["farrier curve growth.csv --x age --y height --show curve"],
  run: analyseCurve,
};
