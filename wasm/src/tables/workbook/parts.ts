// What a workbook's XML says beyond the values of its cells, which is all that the reader reports.
import { strFromU8 } from "fflate";
import { Parser } from "saxen";
import { checkCount } from "../limits.js";

export type Parts = Record<string, Uint8Array>;
type Attribute = (name: string) => string | undefined;

/** Calls `visit` at the start of each element. Names lose their prefixes, which differ between programs. */
function eachElement(
  part: Uint8Array | undefined,
  visit: (name: string, attribute: Attribute) => void,
): void {
  if (!part) return;
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  new Parser()
    .on("openTag", (name, attributes, decode) =>
      visit(local(name), (wanted) => {
        const all = attributes();
        const value = all[wanted] ?? Object.entries(all).find(([key]) => local(key) === wanted)?.[1];
        return value && decode(value);
      }),
    )
    .parse(strFromU8(part));
}

export interface SheetEntry {
  name: string;
  /** Its place among all the sheets, from 1. */
  place: number;
  path: string;
  hidden: boolean;
}

/** The sheets of cells, and not those that hold a chart. */
export function sheetsOf(parts: Parts): SheetEntry[] {
  const paths = new Map<string | undefined, string>();
  eachElement(parts["xl/_rels/workbook.xml.rels"], (_, attribute) => {
    const target = attribute("Target") ?? "";
    if (!attribute("Type")?.endsWith("/worksheet")) return;
    paths.set(attribute("Id"), target.startsWith("/") ? target.slice(1) : `xl/${target}`);
  });
  const sheets: SheetEntry[] = [];
  let place = 0;
  eachElement(parts["xl/workbook.xml"], (element, attribute) => {
    if (element !== "sheet") return;
    place++;
    const [name = "", path] = [attribute("name"), paths.get(attribute("id"))];
    if (path) sheets.push({ name, place, path, hidden: /hidden/i.test(attribute("state") ?? "") });
  });
  return sheets;
}

/** The formats of times that a workbook names by number alone. */
const builtInFormats: Record<string, string> = {
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  45: "mm:ss",
  46: "[h]:mm:ss",
  47: "mm:ss.0",
};

/** The number format of each style of cell, where it may matter. */
export function formatsOf(parts: Parts): (string | undefined)[] {
  const codes = new Map(Object.entries(builtInFormats));
  const formats: (string | undefined)[] = [];
  let list = "";
  eachElement(parts["xl/styles.xml"], (element, attribute) => {
    if (["numFmts", "cellStyleXfs", "cellXfs", "dxfs"].includes(element)) list = element;
    const id = attribute("numFmtId") ?? "";
    if (element === "numFmt" && list === "numFmts") codes.set(id, attribute("formatCode") ?? "");
    if (element === "xf" && list === "cellXfs") formats.push(codes.get(id));
  });
  return formats;
}

/** Counted from 0. */
export interface Place {
  row: number;
  column: number;
}

export interface Merge {
  first: Place;
  last: Place;
}

function placeOf(reference: string): Place {
  const [, letters, digits] = /^([A-Z]+)(\d+)$/.exec(reference) ?? [];
  if (!letters) throw new Error(`${reference} is not the place of a cell.`);
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(digits) - 1, column: column - 1 };
}

/**
 * A sheet's merged ranges, and its values whose style is wanted. Refuses a sheet past the limit: the reader
 * fills in its whole rectangle, which one stray cell or row far from the rest can make vast.
 */
export function surveySheet(
  part: Uint8Array,
  isWanted: (style: number) => boolean,
): { merges: Merge[]; styled: (Place & { style: number })[] } {
  const [merges, styled] = [[] as Merge[], [] as (Place & { style: number })[]];
  let [row, column, style, lowestRow, columns] = [-1, -1, 0, 0, 0];
  eachElement(part, (element, attribute) => {
    if (element === "row") {
      [row, column] = [placeOf(`A${attribute("r") ?? row + 2}`).row, -1];
    } else if (element === "c") {
      const reference = attribute("r");
      ({ row, column } = reference ? placeOf(reference) : { row, column: column + 1 });
      style = Number(attribute("s") ?? 0);
    } else if (element === "v" || element === "is") {
      columns = Math.max(columns, column + 1);
      checkCount("The sheet", (lowestRow + 1) * columns, "workbookCells");
      if (isWanted(style)) styled.push({ row, column, style });
    } else if (element === "mergeCell") {
      const [first, last = first] = (attribute("ref") ?? "").split(":").map(placeOf);
      merges.push({ first, last });
    }
    lowestRow = Math.max(lowestRow, row);
    checkCount("The sheet", lowestRow + 1, "rows");
  });
  return { merges, styled };
}
