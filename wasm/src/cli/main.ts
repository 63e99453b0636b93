#!/usr/bin/env node
import { Command } from "commander";
import { version } from "../../../package.json";
import { addCommand } from "./command.js";
import { covariance } from "./commands/covariance.js";
import { curve } from "./commands/curve.js";
import { means } from "./commands/means.js";
import { predict } from "./commands/predict.js";
import { regress } from "./commands/regress.js";
import { summary } from "./commands/summary.js";
import { say } from "./output.js";

const program = new Command("farrier")
  .description("The horseshoe prior on your own table. Results go to standard output as CSV.")
  .version(version)
  .configureOutput({ outputError: say })
  .addHelpText("after", "\nFor a command's options and examples: farrier means --help");

addCommand(program, means);
addCommand(program, regress);
addCommand(program, predict);
addCommand(program, curve);
addCommand(program, covariance);
addCommand(program, summary);

await program.parseAsync();
