// The core counts rows and columns from 0, and R from 1. The package shifts the members that are listed here.

/** By name, at any depth of an array function's options. */
export const placesInOptions = [
  "unpenalized",
  "groups",
  "categories",
  "columns",
  "slopes",
  "beside",
  "cells",
];

export const placesInResults: Record<string, string[]> = {
  ColumnScreening: ["serial", "wholeNumbers"],
  CorrelationFit: ["contradicted"],
  CovarianceAnalysis: ["rows"],
  CredibleSet: ["columns"],
  CurveAnalysis: ["rows"],
  Edge: ["from", "to"],
  FilledCells: ["row", "column"],
  GroupEffect: ["columns"],
  LassoPath: ["columns"],
  LevelEffect: ["category"],
  MeansAnalysis: ["rows"],
  MeansFit: ["signals"],
  OutsideRange: ["row"],
  RankedModel: ["columns"],
  RegressionDesign: ["rows"],
  SummaryFit: ["incompleteSets"],
  VariantFault: ["variants"],
};

export function isPlace(struct: string, member: string): boolean {
  return placesInOptions.includes(member) || (placesInResults[struct]?.includes(member) ?? false);
}
