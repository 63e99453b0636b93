// The few values that take more than their shape to pass to or from the core.
import * as v from "valibot";
import { FarrierError } from "./errors.js";
import { badData, converted, isList, toMatrix, toNumbers } from "./options.js";
import { toArray, withList } from "./tables/lazy.js";

/** The most characters in a model's text. A model of 20,000 columns has about 23 million. */
export const largestModel = 256_000_000;

/** A plain list is one column. @internal */
export const listOrMatrix = (option: string) =>
  converted((input) =>
    !isList(input) || isList(input[0])
      ? toMatrix(option, input)
      : { rows: input.length, columns: 1, values: toNumbers(option, input) },
  );

/** JSON has no NaN, so rows that came from it mark their gaps with null. @internal */
export const matrixWithGaps = (option: string) =>
  converted((input) => {
    const withNaN = (row: unknown) =>
      Array.isArray(row) ? row.map((value) => (value === null ? Number.NaN : value)) : row;
    return toMatrix(option, Array.isArray(input) ? input.map(withNaN) : input);
  });

/** A number is a label like any other, but a gap is not. @internal */
export const labels = (option: string) =>
  converted((input) => {
    if (!isList(input)) throw badData(option, "a list of labels", input);
    return Array.from(input, (label, i) => {
      if (typeof label === "string" || Number.isFinite(label)) return String(label);
      throw badData(`${option}[${i}]`, "text or a finite number", label);
    });
  });

export function requireModelSize(text: string): string {
  if (text.length <= largestModel) return text;
  throw new FarrierError(
    "too-large",
    `A model must be at most ${largestModel} characters; received ${text.length}.`,
  );
}

/** The core reads and checks a model from its text. */
export function modelText(input: unknown): string {
  let text: string | undefined;
  try {
    text = JSON.stringify(input);
  } catch (cause) {
    throw new FarrierError("invalid-model", "This is not a farrier model: it cannot be written as JSON.", {
      cause,
    });
  }
  return requireModelSize(text ?? "null");
}

/** @internal */
export const model = converted(modelText);

/** @internal */
export const storedModel = converted((input) =>
  typeof input === "string" ? requireModelSize(input).trim() : modelText(input),
);

/** As pairs, so that a column may have any name. @internal */
export const labelsByName = v.pipe(
  v.custom<Record<string, string>>(
    (value) =>
      Object(value) === value &&
      !isList(value) &&
      Object.values(value as object).every((label) => typeof label === "string"),
    "an object of labels by column name",
  ),
  v.transform((labels) => Object.entries(labels).map(([name, label]) => [name, label.normalize()])),
);

export function only<From extends object, Key extends keyof From>(from: From, keys: Key[]): Pick<From, Key> {
  return Object.fromEntries(keys.map((key) => [key, from[key]])) as Pick<From, Key>;
}

/** A typed array would not survive JSON. */
export function makePlain<Key extends string>(owner: Partial<Record<Key, number[]>>, key: Key): void {
  if (owner[key]) owner[key] = Array.from(owner[key]);
}

/** The same, for a list that may be millions long and is seldom read. */
export function makePlainOnDemand(owner: { rows: number[] }, key: "rows"): void {
  const rows = owner[key];
  withList(owner, key, { length: rows.length, item: (i) => rows[i] }, toArray);
}
