// One round of `npm run fuzz`.
import { expect, test } from "vitest";
import { readers } from "../fuzz/readers.js";

test.each(Object.entries(readers))("damage to %s gives a result or a clear error", async (_, { fuzz }) => {
  const { read, refused } = await fuzz(1);
  expect(Math.min(read, refused)).toBeGreaterThan(0);
});
