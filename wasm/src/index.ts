export { type Choice, type ErrorCode, FarrierError } from "./errors.js";
export * from "./generated/controls.js";
export * from "./generated/families.js";
export * from "./generated/functions.js";
export * from "./generated/tables.js";
export * from "./generated/types.js";
export * from "./genetics/index.js";
export {
  type Message,
  type MessagePart,
  phrase,
  renderMessage,
  type Verdict,
  verdictOf,
} from "./messages.js";
export { type Prior, type PriorName, type PriorWithParameters, priorNames } from "./priors.js";
export { readModel } from "./read-model.js";
export { type Configuration, configure } from "./runtime/configure.js";
export * from "./study/run-study.js";
export type * from "./study/types.js";
export * from "./tables/index.js";
export type * from "./types.js";
