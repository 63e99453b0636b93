// An axis whose values are days since 1 January 1970.

const millisecondsPerDay = 86_400_000;
const mostTicks = 7;
const dateOf = (days: number): Date => new Date(Math.round(days * 86_400) * 1000);

/** As 2020-03-01, or 2020-03-01 14:30 unless it is midnight. */
export const formatDate = (days: number): string =>
  dateOf(days)
    .toISOString()
    .replace(/T00:00:00.*|:00\..*|\..*/, "")
    .replace("T", " ");

function multiples(min: number, max: number, steps: number[]): number[] {
  const step = steps.find((size) => (max - min) / size < mostTicks) ?? Math.ceil((max - min) / mostTicks);
  const first = Math.ceil(min / step);
  return Array.from({ length: Math.floor(max / step) - first + 1 }, (_, k) => (first + k) * step);
}

/** On whole years, months, days, hours or minutes. */
export function dateTicks(min: number, max: number): number[] {
  if (max - min < 95) {
    const minutes = [1, 5, 15, 60, 180, 360, 720].map((count) => count / 1440);
    return multiples(min, max, [...minutes, 1, 2, 7, 14]);
  }
  const monthOf = (days: number) => 12 * dateOf(days).getUTCFullYear() + dateOf(days).getUTCMonth();
  const steps = [1, 2, 3, 6, ...[1, 2, 5, 10, 20, 50, 100].map((years) => 12 * years)];
  return multiples(monthOf(min) + 1, monthOf(max), steps).map(
    (month) => new Date(0).setUTCFullYear(0, month) / millisecondsPerDay,
  );
}
