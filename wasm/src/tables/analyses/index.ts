export type { Analysis, TableOptions } from "./analysis.js";
export * from "./covariance.js";
export * from "./curve.js";
export { datesAsDays, holdsDates } from "./dates.js";
export type { MissingRule } from "./design.js";
export * from "./follow-ups.js";
export * from "./means.js";
export * from "./prediction.js";
export * from "./regression.js";
