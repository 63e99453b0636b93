// Turns the text of an argument into an option's value. Ranges and defaults are the library's.
import { InvalidArgumentError } from "commander";
import Papa from "papaparse";
import type { Prior } from "../index.js";

const isNumber = (text: string): boolean => text.trim() !== "" && !Number.isNaN(Number(text));

export function number(text: string): number {
  if (isNumber(text)) return Number(text);
  throw new InvalidArgumentError("It must be a number, such as 0.5.");
}

export function numberOrName(text: string): number | string {
  return isNumber(text) ? Number(text) : text;
}

/** Names between commas, quoted as in CSV if they hold one. A repeated option adds to the list. */
export function list(text: string, earlier: string[] = []): string[] {
  const names = Papa.parse<string[]>(text, { delimiter: "," }).data.flat();
  return [...earlier, ...names.map((name) => name.trim()).filter(Boolean)];
}

/** COLUMN=VALUE. Repeated, it adds a column that must match too, or another value that a column may have. */
export function condition(text: string, earlier: Record<string, string[]> = {}): Record<string, string[]> {
  const [, name, value] = /^([^=]+)==?(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError("It must be a column and a value, as in TEST=ADD.");
  const column = name.trim();
  return { ...earlier, [column]: [...(Object.hasOwn(earlier, column) ? earlier[column] : []), value] };
}

export const numbers = (text: string, earlier: number[] = []): number[] => [
  ...earlier,
  ...list(text).map(number),
];

/** COLUMN=LEVEL. A level such as <=2cm may hold the sign too, so the first one divides. */
export function labelByColumn(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, column, level] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (column !== undefined) return { ...earlier, [column.trim()]: level.trim() };
  throw new InvalidArgumentError("It must be a column and a level, as in arm=placebo.");
}

export function listOrAll(text: string, earlier: string[] | "all" = []): string[] | "all" {
  return text === "all" || earlier === "all" ? "all" : list(text, earlier);
}

/** A name, or a name and parameters: student-t:df=3. */
export function prior(text: string): Prior {
  const [name, ...given] = text.split(":");
  const parameters = given.map((pair) => {
    const [key, value = ""] = pair.split("=");
    if (isNumber(value)) return [key, Number(value)];
    throw new InvalidArgumentError("Give parameters as in student-t:df=3.");
  });
  return { name, ...Object.fromEntries(parameters) };
}

const separatorNames = new Map(
  Object.entries({ comma: ",", semicolon: ";", tab: "\t", "\\t": "\t", pipe: "|", space: " " }),
);

export function separator(text: string): string {
  return separatorNames.get(text) ?? text;
}
