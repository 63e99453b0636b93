// Products of pairs of predictors. They follow the predictors' own terms, pair after pair.
import * as v from "valibot";
import type { EncodedColumn } from "../../core.js";
import { FarrierError } from "../../errors.js";
import { option, phrase } from "../../messages.js";
import type { Matrix } from "../../types.js";
import { checkCount } from "../limits.js";
import { type Column, counted, finder, quoted, type Table } from "../table.js";
import { termsOf } from "./encoding.js";
import { columnOf } from "./rows.js";

/** Pairs of predictors, each as `"a:b"` or `["a", "b"]`; or `"all"` pairs, up to 5,000 terms. */
export type Interactions = "all" | readonly (string | readonly [string, string])[];

/** @internal */
export const interactionsOption = v.union(
  [v.literal("all"), v.array(v.union([v.string(), v.strictTuple([v.string(), v.string()])]))],
  'a list of pairs such as "a:b", or "all"',
);

/** The names of two predictors. */
export type Pair = string[];

/** Enough for all the pairs of 100 columns of numbers. */
const mostTermsOfAllPairs = 5000;

/** The two columns that `pair` names. A name may itself hold a colon, so each is tried as the divide. */
export function columnsOfPair(table: Table, pair: string | readonly string[]): Column[] | undefined {
  const find = finder(table.columns, ({ name }) => name);
  const readings =
    typeof pair === "string"
      ? Array.from(pair.matchAll(/:/g), ({ index }) => [pair.slice(0, index), pair.slice(index + 1)])
      : [pair];
  return readings
    .map((names) => names.flatMap((name) => find(name) ?? []))
    .find(({ length }) => length === 2);
}

export function namedPairs(table: Table, interactions: Interactions = []): Pair[] {
  if (interactions === "all") return [];
  const pairs = interactions.map((pair) => {
    const columns = columnsOfPair(table, pair);
    if (columns && columns[0] !== columns[1]) return columns.map(({ name }) => name);
    throw new FarrierError(
      "invalid-option",
      phrase`Each of ${option("interactions")} must name two different columns, as in a:b; received ${quoted([pair].flat().join(":"))}.`,
    );
  });
  return pairs.filter((pair, k) => pairs.findIndex((other) => isSamePair(pair, other)) === k);
}

export const isSamePair = (pair: Pair, other: Pair): boolean => pair.every((name) => other.includes(name));

export function allPairs(variables: readonly EncodedColumn[]): Pair[] {
  let [terms, earlier] = [0, 0];
  for (const { length } of variables.map(termsOf)) {
    terms += earlier * length;
    earlier += length;
  }
  if (terms > mostTermsOfAllPairs) {
    throw new FarrierError(
      "too-large",
      phrase`All the pairs of ${counted(variables.length, "predictor")} make ${counted(terms, "term")}, and the limit is ${mostTermsOfAllPairs.toLocaleString("en")}. Name the pairs in ${option("interactions")}, or use fewer predictors.`,
    );
  }
  return variables.flatMap((first, j) => variables.slice(j + 1).map((second) => [first.name, second.name]));
}

export interface Product {
  name: string;
  pair: Pair;
  /** The places of its two factors among the predictors' own terms. */
  factors: [number, number];
}

export function productsOf(variables: readonly EncodedColumn[], pairs: readonly Pair[]): Product[] {
  let place = 0;
  const terms = new Map(
    variables.map((variable) => [variable.name, termsOf(variable).map((name) => ({ name, place: place++ }))]),
  );
  return pairs.flatMap((pair) => {
    const [firsts, seconds] = pair.map((name) => {
      const own = terms.get(name);
      if (own) return own;
      throw new FarrierError(
        "invalid-option",
        phrase`${option("interactions")} must be between predictors, and ${quoted(name)} is not one: it was left out, or plays another part.`,
      );
    });
    return firsts.flatMap((a) =>
      seconds.map((b): Product => ({ name: `${a.name}:${b.name}`, pair, factors: [a.place, b.place] })),
    );
  });
}

/** `x` and then the products. They are of `filled`, so that a filled value is the same in every term. */
export function withProducts(x: Matrix, products: readonly Product[], filled = x): Matrix {
  if (products.length === 0) return x;
  const { rows } = x;
  const columns = x.columns + products.length;
  checkCount("With its interactions, the design", rows * columns, "designCells");
  const values = new Float64Array(rows * columns);
  values.set(x.values);
  for (const [k, { factors }] of products.entries()) {
    const [a, b] = factors.map((j) => columnOf(filled, j));
    for (let i = 0; i < rows; i++) values[(x.columns + k) * rows + i] = a[i] * b[i];
  }
  return { rows, columns, values };
}
