import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fitSummary } from "farrier";
import { expect, test } from "vitest";
import { accuracyOf, fixture, mapRegions, regionsOf, scoreOf } from "../bench/summary/coalescent.js";

const studyOf = (trait) => readFileSync(join(fixture, `${trait}.tsv`), "utf8");

test("a stretch of long-range correlation is not cut, so its signal counts once", async () => {
  const [whole, cut] = await Promise.all(
    [{}, { largestBlock: 150 }].map((one) => scoreOf(studyOf("large-locus"), one)),
  );
  expect(whole.fit.heritability.mean).toBeLessThan(0.208);
  expect(cut.fit.heritability.mean).toBeGreaterThan(1.3 * whole.fit.heritability.mean);
  expect(accuracyOf(whole, "large-locus")).toBeGreaterThan(accuracyOf(cut, "large-locus"));
  expect([whole.warnings, whole.fit.correlations.panelSize]).toEqual([[], 503]);
});

test("variants from fewer people do no harm, whether their size is stated or only shown by their errors", async () => {
  const study = studyOf("uneven-n");
  const [stated, dropped, unstated] = await Promise.all(
    [study, study.replace(/^.*\t6000\t.*\n/gm, ""), study.replaceAll("\t6000\t", "\t20000\t")].map((one) =>
      scoreOf(one),
    ),
  );
  const floor = 0.95 * accuracyOf(dropped, "uneven-n");
  expect(accuracyOf(stated, "uneven-n")).toBeGreaterThan(floor);
  expect(accuracyOf(unstated, "uneven-n")).toBeGreaterThan(floor);
  expect(unstated.summary.join()).toContain("shows a smaller sample than the one stated");
  expect(stated.summary.join()).not.toContain("smaller sample");
});

test("with a separate panel, credible sets hold a cause only if its error is allowed for", async () => {
  const allowed = await mapRegions(fixture, { maxIterations: 500 });
  const ignored = await mapRegions(fixture, { maxIterations: 500, panelSize: 1e9 });
  expect(allowed.withCause / allowed.sets).toBeGreaterThan(0.75);
  expect(ignored.withCause / ignored.sets).toBeLessThan(0.6);
  expect(allowed.swapAlarms).toBe(0);
});

test("the strongest variant of each region is caught if its alleles are swapped", async () => {
  const caught = await Promise.all(
    regionsOf().map(async ({ options }) => {
      const sizes = options.z.map(Math.abs);
      const top = sizes.indexOf(Math.max(...sizes));
      const fit = await fitSummary({
        ...options,
        z: options.z.with(top, -options.z[top]),
        goal: "score",
        maxIterations: 20,
      });
      return fit.correlations.contradicted.includes(top);
    }),
  );
  expect(caught.filter(Boolean).length).toBeGreaterThanOrEqual(9);
});
