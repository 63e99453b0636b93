// The few values that take more than their shape to pass to or from the core.
import { FarrierError } from "./errors.js";
import type { FilledMatrix } from "./generated/types.js";
import { badData, converted, isList, toMatrix, toNumbers } from "./options.js";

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

/** Medians are for a model to keep, and a typed array would not survive JSON. */
export function withPlainMedians({ x, medians }: FilledMatrix): FilledMatrix {
  return { x, medians: Array.from(medians) };
}
