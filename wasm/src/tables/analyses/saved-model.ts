// What a model must hold, beside its numbers, to predict from another table.
import type { Model, ModelEncoding } from "../../core.js";
import { termsOf } from "./encoding.js";
import { productsOf } from "./interactions.js";

export function withEncoding(model: Model, { interactions = [], ...encoding }: ModelEncoding): Model {
  // A reader of version 1 would not make the products.
  return interactions.length > 0
    ? { ...model, version: 2, encoding: { ...encoding, interactions } }
    : { ...model, encoding };
}

/**
 * `small` has some of the terms of `full`, and comes to ask a table only for the columns that make them. A category
 * keeps all its levels, so that one which was not chosen is still told from one which was never seen.
 */
export function encodedLike(full: Model, small: Model): Model {
  const { encoding = { predictors: [] }, medians } = full;
  const kept = new Set(small.names);
  const products = productsOf(encoding.predictors, encoding.interactions ?? []);
  const interactions = [...new Set(products.filter(({ name }) => kept.has(name)).map(({ pair }) => pair))];
  const factors = new Set(interactions.flat());
  const predictors = encoding.predictors.filter(
    (variable) => factors.has(variable.name) || termsOf(variable).some((term) => kept.has(term)),
  );
  const model = withEncoding(small, { ...encoding, predictors, interactions });
  if (medians) model.medians = small.names.map((name) => medians[full.names.indexOf(name)]);
  return model;
}
