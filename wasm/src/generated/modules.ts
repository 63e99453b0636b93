// Generated from core/include/farrier by `npm run build:module`. Edit the headers, not this.
import type { ModuleName } from "../runtime/protocol.js";

/** The module of each function that does not run in `core`. */
export const otherModules: Record<string, ModuleName | undefined> = {
  fitSummary: "genome",
  screenVariants: "genome",
  scanPanel: "genome",
  findBlocks: "genome",
  simulateGwas: "genome",
  comparePriors: "means",
  fitMeans: "means",
  shrink: "means",
  priorDensity: "means",
  meansLikelihood: "means",
  simulateMeans: "means",
  estimationError: "means",
  assessPosterior: "means",
  sparseRates: "means",
  shrinkageThreshold: "means",
  shrinkagePosterior: "means",
  laplaceMode: "means",
  analyseRegression: "tables",
  addAccuracy: "tables",
  addShortList: "tables",
  analyseMeans: "tables",
  analyseCurve: "tables",
  analyseCovariance: "tables",
  predictTable: "tables",
  guessColumns: "tables",
  prepareEstimates: "tables",
  screenColumns: "tables",
};
