// All that index.ts loads on demand.
export * from "../generated/genome.js";
export { analyseSummary } from "./analyse-summary.js";
export { usualColumns } from "./columns.js";
export { simulateGwasFiles } from "./example.js";
export { readSideTable } from "./side-table.js";
