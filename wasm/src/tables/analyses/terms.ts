// From the options about predictors to the terms of a regression.
import { type Column, columnNamed, finder, type Table } from "../table.js";
import { buildDesign, chooseColumns, chosenReferences, type Design, type MissingRule } from "./design.js";
import { termsOf } from "./encoding.js";
import {
  allPairs,
  columnsOfPair,
  type Interactions,
  isSamePair,
  namedPairs,
  type Pair,
  type Product,
  productsOf,
} from "./interactions.js";
import type { RowStatuses } from "./rows.js";

export interface TermOptions {
  /** Default: every column that plays no other part. A column of text becomes indicators, named `column=label`. */
  predictors?: readonly string[];
  /** Columns to take out of `predictors`. */
  exclude?: readonly string[];
  /** Predictors, or interactions such as `"a:b"`, not to shrink. */
  unpenalized?: readonly string[];
  /** Required if a predictor has a missing value. A row with no outcome is always left out. */
  missing?: MissingRule;
  /** The level that a column's others are compared with, as in `{ arm: "placebo" }`. Default: the first in order. */
  reference?: Readonly<Record<string, string>>;
  /** Pairs of predictors whose products to add. */
  interactions?: Interactions;
}

export interface Terms {
  /** Those that were asked for, whether or not they could be used. */
  predictors: Column[];
  /** Of the predictors' own terms. */
  design: Design;
  pairs: Pair[];
  products: Product[];
  /** Of the design's terms, and then of the products. */
  names: string[];
  unpenalized: string[];
}

/** A column named in `unpenalized` or `interactions` is a predictor, and a pair in `unpenalized` an interaction. */
export function chooseTerms(
  table: Table,
  options: TermOptions,
  reserved: readonly (Column | undefined)[],
  statuses: RowStatuses,
): Terms {
  const { exclude, unpenalized = [], missing, reference = {}, interactions = [] } = options;
  const find = finder(table.columns, ({ name }) => name);
  const isPair = (name: string): boolean => !find(name) && columnsOfPair(table, name) !== undefined;
  const unshrunkColumns = unpenalized
    .filter((name) => !isPair(name))
    .map((name) => (find(name) ?? columnNamed(table, name)).name);
  const unshrunkPairs = namedPairs(table, unpenalized.filter(isPair));
  const named = namedPairs(table, [
    ...(interactions === "all" ? [] : interactions),
    ...unpenalized.filter(isPair),
  ]);

  const wanted = options.predictors && [...options.predictors, ...unshrunkColumns, ...named.flat()];
  const predictors = chooseColumns(table, wanted, exclude, reserved);
  const design = buildDesign(predictors, statuses, missing, chosenReferences(table, reference, predictors));
  const { variables } = design;
  const pairs = interactions === "all" ? allPairs(variables) : named;
  const products = productsOf(variables, pairs);
  const unshrunk = new Set(unshrunkColumns);
  return {
    predictors,
    design,
    pairs,
    products,
    names: [...design.names, ...products.map(({ name }) => name)],
    unpenalized: [
      ...variables.filter(({ name }) => unshrunk.has(name)).flatMap(termsOf),
      ...products
        .filter(({ pair }) => unshrunkPairs.some((own) => isSamePair(own, pair)))
        .map(({ name }) => name),
    ],
  };
}
