// Where the JavaScript library differs from what follows from the C++ declarations. Names in the code below are
// those of wasm/src/types.ts, priors.ts, conversions.ts and genetics/blocks.ts.

import type { Type } from "./declarations.js";

/** How a value is given: its type, and the schema that checks and converts it, by the option's name. */
export interface Input {
  type: string;
  shape(path: string): string;
}

const listOrMatrix: Input = {
  type: "ArrayLike<number> | MatrixInput",
  shape: (path) => `convert.listOrMatrix("${path}")`,
};

/** By a type's name, or by `Struct.member`. */
export const inputs: Record<string, Input> = {
  Prior: { type: "Prior", shape: () => "priorSchema" },
  Model: { type: "Model", shape: () => "convert.model" },
  Matrix: { type: "MatrixInput", shape: (path) => `check.matrix("${path}")` },
  Labels: { type: "ArrayLike<string | number>", shape: (path) => `convert.labels("${path}")` },
  "SummaryOptions.correlations": { type: "CorrelationInput", shape: () => "blocks.correlations" },
  "Genotypes.bytes": { type: "Uint8Array", shape: () => 'v.instance(Uint8Array, "a Uint8Array")' },
  "MeansOptions.y": listOrMatrix,
  "ComparePriorsOptions.y": listOrMatrix,
  "MeansLikelihoodOptions.y": listOrMatrix,
  "KernelOptions.x": listOrMatrix,
  "ImputeOptions.x": {
    type: "MatrixInput | ArrayLike<ArrayLike<number | null>>",
    shape: (path) => `convert.matrixWithGaps("${path}")`,
  },
};

const typeOf = (name: string, ...of: Type[]): Type => ({ name, of });

/** Classes that JavaScript sees as plainer types. */
export const standIns: Record<string, Type> = {
  Slab: typeOf("optional", typeOf("variant", typeOf("double"), typeOf("SlabRule"))),
};

/** The types of results, likewise. */
export const outputs: Record<string, string> = {
  Prior: "PriorWithParameters",
  Matrix: "Matrix",
  Warning: "Warning",
  "MethodAccuracy.method": '"regression" | "lasso" | "unpenalized"',
  "KernelFit.fitted":
    'Prediction & Required<Pick<Prediction, "lower" | "upper" | "predictiveLower" | "predictiveUpper">>',
  "PriorAlternative.option": '"expectedSignals" | "tauScale" | "slab"',
  "Selection.criterion": '"rmse" | "deviance" | "logLoss"',
  "FilledMatrix.medians": "number[]",
  "Model.kind": '"regression" | "lasso" | "model-average" | "kernel" | "covariance"',
};

/** What a saved model has besides its members. */
export const modelHeader = 'format: "farrier-model"; version: 1 | 2;';

export const renamed: Record<string, string> = {
  CovarianceOptions: "FitCovarianceOptions",
  KernelOptions: "FitKernelOptions",
};

/** Enums whose names are exported as a list too. */
export const lists: Record<string, string> = {
  CovarianceMethod: "covarianceMethods",
  Family: "families",
  KernelMethod: "kernelMethods",
  TauRule: "tauRules",
};

/** Structs that take an earlier result, whose other members are passed over. */
export const open = new Set(["PosteriorMargins"]);

/** What runs a job in place of `runJob`, to give it its pieces. */
export const runners: Record<string, string> = { fitSummary: "blocks.runOnBlocks" };

/** What a function's result goes through. */
export const finishers: Record<string, string> = { fillMedians: "convert.withPlainMedians" };
