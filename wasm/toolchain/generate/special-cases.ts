// Where the JavaScript library differs from what follows from the C++ declarations. Names in the code below are
// those of wasm/src/types.ts, priors.ts, conversions.ts, tables/schemas.ts and genetics/blocks.ts.

/** How a value is given: its type, and the schema that checks and converts it, by the option's name. */
export interface Input {
  /** Absent if it follows from the C++. */
  type?: string;
  shape(path: string): string;
  /** What a message calls it, among other alternatives. */
  rule?: string;
}

const listOrMatrix: Input = {
  type: "ArrayLike<number> | MatrixInput",
  shape: (path) => `convert.listOrMatrix("${path}")`,
};

/** By a type's name, or by `Struct.member`. */
export const inputs: Record<string, Input> = {
  Prior: { type: "Prior", shape: () => "priorSchema" },
  Model: { type: "Model", shape: () => "convert.model" },
  StoredModel: { type: "Model | string", shape: () => "convert.storedModel" },
  Table: { type: "Table", shape: () => "tables.tableOption" },
  ColumnName: { type: "string", shape: () => "tables.columnName", rule: "the name of a column" },
  ColumnNames: { type: "readonly string[]", shape: () => "tables.columnNames" },
  OneOrMoreColumns: { type: "string | readonly string[]", shape: () => "tables.oneOrMoreColumns" },
  ColumnOrColumns: { type: "string | readonly string[]", shape: () => "tables.columnOrColumns" },
  SomeOrAllColumns: { type: 'readonly string[] | "all"', shape: () => "tables.someOrAllColumns" },
  LabelOrLabels: { type: "string | readonly string[]", shape: () => "tables.labelOrLabels" },
  ColumnPair: { type: "string | readonly [string, string]", shape: () => "tables.columnPair" },
  "TermOptions.interactions": { shape: () => "tables.interactions" },
  RegressionAnalysis: { type: "RegressionAnalysis", shape: () => "tables.analysis" },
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
  PlainNumbers: "number[]",
  RowList: "number[]",
  ResultTable: "OutputColumn[]",
  "Model.kind": '"regression" | "lasso" | "model-average" | "kernel" | "covariance"',
};

/** What a saved model has besides its members. */
export const modelHeader = 'format: "farrier-model"; version: 1 | 2 | 3;';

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

/** What turns a result's member of this type into its form in `outputs`. */
export const finishers: Record<string, string> = {
  PlainNumbers: "convert.makePlain",
  RowList: "convert.makePlainOnDemand",
};
