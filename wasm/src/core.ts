// The core's functions and types, for the layers that are built on them.
export * from "./generated/functions.js";
export * from "./generated/types.js";
export { readModel } from "./read-model.js";
