// Checks the shapes of options and copies numeric input into typed arrays. Defaults and ranges are the core's.
// Each schema's message is the rule that completes "<option> must be ...".
import * as v from "valibot";
import { FarrierError } from "./errors.js";
import { option as named, phrase } from "./messages.js";
import type { Control, Matrix } from "./types.js";

/** The most numbers in one input: 400 MB as doubles, which the module must hold a few times over. */
const largestInput = 50_000_000;

export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (isList(value)) return `a list of ${value.length}`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  if (typeof value !== "object" || value === null || !("length" in value)) return false;
  return Number.isInteger(value.length) && (value.length as number) >= 0;
}

export function badData(option: string, rule: string, value: unknown): FarrierError {
  return new FarrierError("invalid-data", `${option} must be ${rule}; received ${describe(value)}.`);
}

function allocate(option: string, count: number): Float64Array {
  if (count <= largestInput) return new Float64Array(count);
  throw new FarrierError(
    "too-large",
    `${option} must hold at most ${largestInput} numbers; received ${count}.`,
  );
}

/** Assigning to a typed array would turn null into 0 and "7" into 7, so each value's type is checked. */
function copyNumbers(
  option: string,
  from: ArrayLike<unknown>,
  to: Float64Array,
  start = 0,
  stride = 1,
): void {
  for (let i = 0; i < from.length; i++) {
    const value = from[i];
    if (typeof value !== "number") throw badData(`${option}[${i}]`, "a number", value);
    to[start + i * stride] = value;
  }
}

export function toNumbers(option: string, input: unknown): Float64Array {
  if (!isList(input)) throw badData(option, "a list of numbers", input);
  const values = allocate(option, input.length);
  if (input instanceof Float64Array) values.set(input);
  else copyNumbers(option, input, values);
  return values;
}

/** The copy would wrap a negative index and cut a fraction, and the core could not tell. */
function toIndices(option: string, input: unknown): Uint32Array {
  const numbers = toNumbers(option, input);
  const bad = numbers.findIndex((value) => value !== value >>> 0);
  if (bad >= 0) throw badData(`${option}[${bad}]`, "a whole number from 0", numbers[bad]);
  return Uint32Array.from(numbers);
}

export function toMatrix(option: string, input: unknown): Matrix {
  if (v.is(v.looseObject({ rows: count, columns: count, values: v.unknown() }), input)) {
    const { rows, columns, columnStarts, rowIndices } = input;
    const values = toNumbers(`${option}.values`, input.values);
    if (columnStarts === undefined && rowIndices === undefined) return { rows, columns, values };
    return {
      rows,
      columns,
      values,
      columnStarts: toIndices(`${option}.columnStarts`, columnStarts),
      rowIndices: toIndices(`${option}.rowIndices`, rowIndices),
    };
  }
  if (!isList(input)) throw badData(option, "a list of rows, or { rows, columns, values }", input);
  const rows = input.length;
  const columns = isList(input[0]) ? input[0].length : 0;
  const values = allocate(option, rows * columns);
  for (let i = 0; i < rows; i++) {
    const row = input[i];
    if (!isList(row)) throw badData(`${option}[${i}]`, "a row of numbers", row);
    if (row.length !== columns)
      throw badData(`${option}[${i}]`, `as long as the first row (${columns})`, row);
    copyNumbers(`${option}[${i}]`, row, values, i, rows);
  }
  return { rows, columns, values };
}

/** A schema that converts an option's value with `convert`, which throws a FarrierError if it cannot. */
export function converted<Output>(convert: (input: unknown) => Output): v.GenericSchema<unknown, Output> {
  return v.pipe(v.unknown(), v.transform(convert));
}

export const numbers = (option: string) => converted((input) => toNumbers(option, input));
export const matrix = (option: string) => converted((input) => toMatrix(option, input));

/** NaN passes, so that the core refuses it with the option's own range. */
export const number = v.custom<number>((value) => typeof value === "number", "a number");
export const optionalNumber = v.optional(number);
export const boolean = v.boolean("true or false");
export const text = v.string("text");
export const strings = v.array(text, "a list of text");

/** A list of numbers, or else what `single` takes. */
export function numbersOr(option: string, single: v.GenericSchema): v.GenericSchema {
  return v.lazy((input) => (isList(input) ? numbers(option) : single));
}

function wholeNumber(lowest: number, highest: number, rule: string): v.GenericSchema<number> {
  return v.custom(
    (value) => Number.isInteger(value) && Number(value) >= lowest && Number(value) <= highest,
    rule,
  );
}

/** For a C++ int, into which a fraction or a larger number would be cut silently. */
export const count = wholeNumber(0, 2 ** 31 - 1, "a whole number from 0 to 2147483647");
export const seed = wholeNumber(0, 2 ** 32 - 1, "a whole number from 0 to 4294967295");

export function oneOf<const Names extends readonly string[]>(names: Names) {
  return v.picklist(names, `one of ${names.join(", ")}`);
}

/** An object that refuses any key but those listed. */
export function optionsObject<const Entries extends v.ObjectEntries>(entries: Entries, rule = "an object") {
  return v.strictObject(entries, (issue) => {
    if (issue.expected === "never") return Object.keys(entries).join(", ");
    return issue.expected === "Object" ? rule : "given";
  });
}

const controlEntries = {
  signal: v.optional(v.custom((value) => value instanceof AbortSignal, "an AbortSignal")),
  onProgress: v.optional(v.function("a function")),
};

function toError(issue: v.BaseIssue<unknown>): FarrierError {
  const path = v.getDotPath(issue);
  const subject = path === null ? "The argument" : named(path);
  return issue.expected === "never"
    ? new FarrierError(
        "unknown-option",
        phrase`${subject} is not an option. The options are: ${issue.message}.`,
      )
    : new FarrierError(
        "invalid-option",
        phrase`${subject} must be ${issue.message}; received ${describe(issue.input)}.`,
      );
}

type Parsed<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** Splits a function's argument into what goes to the core and what controls the call. */
export function parseOptions<const Entries extends v.ObjectEntries>(
  entries: Entries,
  input: unknown,
): [Parsed<Entries>, Control] {
  const result = v.safeParse(optionsObject({ ...entries, ...controlEntries }, "an object of options"), input);
  if (!result.success) {
    // A misspelt option explains a missing one, so it is reported first.
    throw toError(result.issues.find((issue) => issue.expected === "never") ?? result.issues[0]);
  }
  const { signal, onProgress, ...options } = result.output as Control;
  return [options as Parsed<Entries>, { signal, onProgress }];
}
