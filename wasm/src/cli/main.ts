#!/usr/bin/env node
import { Command } from "commander";
import { version } from "../../../package.json";
import { addCommand } from "./command.js";
import { covariance, curve, means, predict, regress } from "./commands.js";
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

await program.parseAsync();
