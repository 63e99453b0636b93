import type { Control, Matrix } from "farrier";
import fc from "fast-check";
import { expect } from "vitest";

export const rowsOf = ({ rows, columns, values }: Matrix) =>
  Array.from({ length: rows }, (_, i) => Array.from({ length: columns }, (_, j) => values[j * rows + i]));

const cell = fc.oneof(
  { weight: 10, arbitrary: fc.integer({ min: -2, max: 2 }) },
  { weight: 1, arbitrary: fc.constantFrom(1e100, -1e9, 1e-9, 1e-130, 1e-300, 1 + 1e-12) },
);

/** Tiny problems, full of ties, repeated rows, dependent columns and values of very different sizes. */
export const awkwardData = fc
  .tuple(
    fc.integer({ min: 3, max: 9 }),
    fc.integer({ min: 1, max: 8 }),
    fc.constantFrom("gaussian", "logistic"),
  )
  .chain(([n, p, family]) =>
    fc.record({
      x: fc.array(fc.array(cell, { minLength: p, maxLength: p }), { minLength: n, maxLength: n }),
      y: fc.array(family === "logistic" ? fc.constantFrom(0, 1) : cell, { minLength: n, maxLength: n }),
      family: fc.constant(family),
      unpenalized: fc.subarray([...Array(p).keys()], { maxLength: Math.min(p, 2) }),
    }),
  );

/** Refusing everything would pass as well, so at least a quarter of the cases must be fitted. */
export async function expectFiniteOrRefused<Case>(
  cases: fc.Arbitrary<Case>,
  numRuns: number,
  call: (given: Case) => Promise<unknown>,
) {
  let fitted = 0;
  const property = fc.asyncProperty(cases, async (given) => {
    const outcome = await call(given).catch((error) => {
      expect(["invalid-data", "improper-posterior"], error.message).toContain(error.code);
    });
    if (outcome !== undefined) fitted++;
    JSON.stringify(outcome, (key, value) => {
      if (typeof value === "number" && !Number.isFinite(value)) expect.fail(`${key} is ${value}`);
      return value;
    });
  });
  await fc.assert(property, { seed: 1, numRuns });
  expect(fitted, `cases fitted, of ${numRuns}`).toBeGreaterThanOrEqual(numRuns / 4);
}

export async function expectProgressAndCancelling(call: (control: Control) => Promise<unknown>) {
  const fractions: number[] = [];
  await call({ onProgress: ({ fraction }) => fractions.push(fraction) });
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect([fractions[0], fractions.at(-1)]).toEqual([0, 1]);

  const controller = new AbortController();
  const cancelled = call({ signal: controller.signal, onProgress: () => controller.abort("stop") });
  await expect(cancelled).rejects.toBe("stop");
}
