#!/usr/bin/env node
import { availableParallelism } from "node:os";
import { Command } from "commander";
import { version } from "../../../package.json";
import { configure } from "../index.js";
import { addressLimit, needsRestart, restart } from "./address-space.js";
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

/** Each worker may reserve this much for its instance, its heap and its code. */
const addressesPerWorker = 6e9;

if (needsRestart()) {
  await restart();
} else {
  const workers = Math.floor(addressLimit() / addressesPerWorker);
  if (workers < availableParallelism()) configure({ workers: Math.max(workers, 1) });
  await program.parseAsync();
}
