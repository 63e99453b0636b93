// A workbook's values as cells. A format changes a value only where the value alone would mislead.
// A library for all of Excel's formats would take a twentieth of a page's size budget, for the two used here.
import type { Cell } from "../numbers.js";

const millisecondsPerDay = 86_400_000;

/** Such as 000, 00000-0000 or "S"000: what it shows is an ID, to be matched as it is shown. */
const padsDigits = (format: string): boolean => /^("[^"]*"|\\.)*00([0 -]|\\[ -])*$/.test(format);

/** Digits fill the format's zeros from the right, and the first zero takes any that are left over. */
function padded(value: number, format: string): string {
  const pieces: string[] = format.match(/"[^"]*"|\\.|./g) ?? [];
  const places = pieces.filter((piece) => piece === "0").length;
  const digits = String(Math.abs(value)).padStart(places, "0");
  const fillings = [digits.slice(0, 1 - places), ...digits.slice(1 - places)];
  const shown = pieces.map((piece) => (piece === "0" ? fillings.shift() : piece.replace(/^\\|"/g, "")));
  return (value < 0 ? "-" : "") + shown.join("");
}

/** An m is minutes beside an h or an s. Literal text, colours and locales hold letters that are not codes. */
function isTimeAlone(format: string): boolean {
  const codes = format.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]/gi, "");
  return /[hs]|\[m+\]/i.test(codes) && !/[yd]|mmm/i.test(codes);
}

/** As hh:mm:ss, with hours that run past 24. */
function duration(milliseconds: number, withFractions: boolean): string {
  const length = Math.abs(milliseconds);
  const hours = String(Math.floor(length / 3_600_000)).padStart(2, "0");
  const rest = new Date(length).toISOString().slice(13, withFractions ? 23 : 19);
  return (milliseconds < 0 ? "-" : "") + hours + rest;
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
    return format && padsDigits(format) && Number.isInteger(value) ? padded(value, format) : value;
  }
  if (typeof value === "boolean") return String(value).toUpperCase();
  if (!(value instanceof Date)) return String(value ?? "");
  const time = roundedTime(value, format);
  const days = (time - dayZero) / millisecondsPerDay;
  if (format && isTimeAlone(format) && (days < 1 || /\[[hms]+\]/i.test(format))) {
    return duration(time - dayZero, showsFractions(format));
  }
  return new Date(time).toISOString().replace(/(T00:00:00)?\.000Z$/, "");
}
