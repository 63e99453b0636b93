// The data files of statistics programs, which cannot be read here, and how each exports a CSV file.
import { FarrierError } from "../errors.js";

const programs: [extensions: RegExp, kind: string, how: string][] = [
  [/\.(sav|zsav|por)$/i, "an SPSS", "in SPSS, choose File, Export, CSV Data"],
  [/\.dta$/i, "a Stata", "in Stata, run export delimited data.csv"],
  [/\.(sas7bdat|xpt)$/i, "a SAS", 'in SAS, run proc export data=NAME outfile="data.csv" dbms=csv'],
  [/\.rds$/i, "an R", 'in R, run write.csv(readRDS(FILE), "data.csv", row.names = FALSE)'],
  [/\.(rdata|rda)$/i, "an R", 'in R, load it and run write.csv(NAME, "data.csv", row.names = FALSE)'],
];

export function refuseOtherPrograms(name: string): void {
  const found = programs.find(([extensions]) => extensions.test(name.replace(/\.gz$/i, "")));
  if (!found) return;
  const [, kind, how] = found;
  throw new FarrierError("invalid-data", `This is ${kind} data file. Export it as CSV first: ${how}.`);
}
