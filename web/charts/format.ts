const minus = (text: string): string => text.replaceAll("-", "−");

// Making a formatter costs far more than using one.
const formatters = new Map<string, Intl.NumberFormat>();

function formatWith(options: Intl.NumberFormatOptions, value: number): string {
  const key = JSON.stringify(options);
  const formatter =
    formatters.get(key) ?? new Intl.NumberFormat("en", { signDisplay: "negative", ...options });
  formatters.set(key, formatter);
  return minus(formatter.format(value));
}

/** A number for reading, to `digits` significant digits but never rounded left of the point. */
export function formatNumber(value: number, digits = 3): string {
  if (Number.isNaN(value)) return "–";
  const size = Math.abs(value);
  if (Number.isFinite(size) && size > 0 && (size < 1e-4 || size >= 1e9)) {
    return minus(Number(value.toPrecision(digits)).toExponential());
  }
  const whole = size >= 10 ** (digits - 1);
  return formatWith(whole ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: digits }, value);
}

/** As `formatNumber`, but keeps trailing zeros, so that a column's values look equally precise. */
export function formatEstimate(value: number, digits = 3): string {
  const size = Math.abs(value);
  if (Number.isInteger(value) || !(size >= 1e-4 && size < 10 ** (digits - 1)))
    return formatNumber(value, digits);
  return formatWith({ minimumSignificantDigits: digits, maximumSignificantDigits: digits }, value);
}

export function formatFixed(value: number, decimals: number): string {
  if (Number.isNaN(value)) return "–";
  return formatWith({ minimumFractionDigits: decimals, maximumFractionDigits: decimals }, value);
}

/** Rounded down, so that one below the limit of 1.01 never reads as 1.010. */
export const formatRhat = (rhat: number): string => formatFixed(Math.floor(1000 * rhat + 1e-9) / 1000, 3);

export function formatPercent(share: number): string {
  return `${formatNumber(100 * share, 2)}%`;
}

export function formatInterval(centre: number, { lower, upper }: { lower: number; upper: number }): string {
  if (lower === upper) return formatNumber(centre);
  return `${formatEstimate(centre)} (${formatEstimate(lower)} to ${formatEstimate(upper)})`;
}
