// A workbook's values as cells. A format changes a value only where the value alone would mislead.
import { format as formatted, getFormatDateInfo } from "numfmt";
import type { Cell } from "../numbers.js";

const millisecondsPerDay = 86_400_000;

/** Such as 000, 00000-0000 or "S"000: what it shows is an ID, to be matched as it is shown. */
const padsDigits = (format: string): boolean => /^("[^"]*"|\\.)*00([0 -]|\\[ -])*$/.test(format);

function isTimeAlone(format: string): boolean {
  const { year, month, day, hours, minutes, seconds } = getFormatDateInfo(format);
  return (hours || minutes || seconds) && !(year || month || day);
}

const showsFractions = (format: string): boolean => /s\.0/.test(format);

export function changesValues(format: string | undefined): boolean {
  return format !== undefined && (padsDigits(format) || isTimeAlone(format) || showsFractions(format));
}

/** A moment is a fraction of a day that is seldom exact, so that 08:30 would come out as 08:29:59.999. */
function roundedTime(date: Date, format = ""): number {
  const time = date.getTime();
  const toSecond = Math.round(time / 1000) * 1000;
  return showsFractions(format) && toSecond !== time + 1 ? time : toSecond;
}

/** `dayZero` is the moment from which the workbook counts days. */
export function toCell(value: unknown, dayZero: number, format?: string): Cell {
  if (typeof value === "number") {
    return format && padsDigits(format) && Number.isInteger(value) ? formatted(format, value) : value;
  }
  if (typeof value === "boolean") return String(value).toUpperCase();
  if (!(value instanceof Date)) return String(value ?? "");
  const time = roundedTime(value, format);
  const days = (time - dayZero) / millisecondsPerDay;
  if (format && isTimeAlone(format) && (days < 1 || /\[[hms]+\]/i.test(format))) {
    return formatted(showsFractions(format) ? "[hh]:mm:ss.000" : "[hh]:mm:ss", days);
  }
  return new Date(time).toISOString().replace(/(T00:00:00)?\.000Z$/, "");
}
