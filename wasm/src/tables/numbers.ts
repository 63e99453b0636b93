// How people and spreadsheets spell numbers.

export type DecimalMark = "." | ",";

/** A workbook's cell may be a true number, which has no spelling. */
export type Cell = string | number;

const plain = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const infinite = /^([+-]?)(?:inf|infinity|∞)$/i;

function spelling(decimal: string, thousands: string): RegExp {
  // Groups of two before the last group are the Indian way: 12,34,567.
  const whole = `(?:\\d+|[1-9]\\d{0,2}(?:[${thousands}\\s'’]\\d{2,3})*[${thousands}\\s'’]\\d{3})`;
  return new RegExp(`^[+-]?(?:${whole}(?:[${decimal}]\\d*)?|[${decimal}]\\d+)(?:e[+-]?\\d+)?$`, "i");
}

const spellings = { ".": spelling(".", ","), ",": spelling(",", ".") };

const powersOfTen = Array.from({ length: 16 }, (_, k) => Number(`1e${k}`));

/**
 * The value of a cell such as -12.345, or NaN for any other form. Most of a large file is such cells, and this is
 * several times as quick as `Number`. It is exact: up to 15 digits and their power of ten are both whole doubles.
 */
export function shortDecimal(text: string, decimal: DecimalMark, start = 0, end = text.length): number {
  const mark = decimal === "." ? 46 : 44;
  const first = text.charCodeAt(start) === 45 ? start + 1 : start;
  let whole = 0;
  let point = -1;
  for (let at = first; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= 48 && code <= 57) whole = whole * 10 + (code - 48);
    else if (code === mark && point < 0) point = at;
    else return Number.NaN;
  }
  const digits = end - first - (point < 0 ? 0 : 1);
  if (digits <= 0 || digits > 15) return Number.NaN;
  return (first > start ? -whole : whole) / powersOfTen[point < 0 ? 0 : end - 1 - point];
}

/** Only full-width forms are normalised: doing so throughout would turn 10² into 102. */
function narrowed(cell: string): string {
  if (!/[−–‐‑！-～]/.test(cell)) return cell;
  return cell.replace(/[−–‐‑]/g, "-").replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
}

/** Settles most IDs at a glance: no spelling of a number starts with letters and a digit, or holds a colon. */
export const isPlainlyText = (cell: string): boolean => /^[a-zA-Z]+[\d_]|^\w*[:_]/.test(cell);

/** The number that `cell` spells with no unit, or NaN. */
export function parseBareNumber(cell: string, decimal: DecimalMark): number {
  const short = shortDecimal(cell, decimal);
  if (!Number.isNaN(short)) return short;
  if (decimal === "." && plain.test(cell)) return Number(cell);
  const text = narrowed(cell);
  if (spellings[decimal].test(text)) {
    return Number(text.replace(decimal === "." ? /[,\s'’]/g : /[.\s'’]/g, "").replace(",", "."));
  }
  const sign = infinite.exec(text)?.[1];
  return sign === undefined ? Number.NaN : Number(`${sign}Infinity`);
}

/** A number with a percent sign or a currency, or in brackets. */
export interface Amount {
  /** As it is written: 7.5% is 7.5. Brackets make it negative. */
  value: number;
  /** Empty if it has only brackets. */
  unit: string;
  /** Also if it has a minus at its end, which is the other way that accounts write a negative. */
  bracketed: boolean;
}

// Letters need a space beside them, or they would be part of an ID.
const symbol = String.raw`%|[A-Z]{0,2}\p{Sc}`;
const code = String.raw`USD|EUR|GBP|JPY|CHF|CAD|AUD|NZD|CNY|INR|BRL|SEK|NOK|DKK|PLN|kr\.?|zł|Kč`;
const unitBefore = new RegExp(String.raw`^([+-]?)\s?(?:(${symbol})\s*|(${code})\s+)(.+)$`, "u");
const unitAfter = new RegExp(String.raw`^(.+?)(?:\s*(${symbol})|\s+(${code}))$`, "u");
const mayBeAmount = new RegExp(String.raw`[(%（％\p{Sc}]|\d-$|${code}`, "u");

export function parseAmount(cell: string, decimal: DecimalMark): Amount | undefined {
  if (cell.length > 60 || !mayBeAmount.test(cell)) return undefined;
  let [text, unit, bracketed] = [narrowed(cell), "", false];
  // The brackets may be outside the unit, as in ($5), or inside it, as in $(5).
  const unbracket = (): void => {
    const inner = bracketed ? undefined : /^\(([^+-].*)\)$|^(.*\d)-$/.exec(text);
    if (inner) [text, bracketed] = [(inner[1] ?? inner[2]).trim(), true];
  };
  unbracket();
  const [before, after] = [unitBefore.exec(text), unitAfter.exec(text)];
  if (before) [text, unit] = [before[1] + before[4], before[2] ?? before[3]];
  else if (after) [text, unit] = [after[1], after[2] ?? after[3]];
  unbracket();
  const value = parseBareNumber(text, decimal);
  if (!Number.isFinite(value) || (bracketed && value < 0)) return undefined;
  return { value: bracketed ? -value : value, unit, bracketed };
}

/** The number that `cell` spells in any way, or NaN. */
export function parseNumber(cell: string, decimal: DecimalMark): number {
  const bare = parseBareNumber(cell, decimal);
  return Number.isNaN(bare) ? (parseAmount(cell, decimal)?.value ?? bare) : bare;
}

export const reads = (cell: string, decimal: DecimalMark): boolean =>
  !Number.isNaN(parseNumber(cell, decimal));

export function looksNumeric(cell: Cell): boolean {
  return typeof cell === "number" || reads(cell, ".") || reads(cell, ",");
}
