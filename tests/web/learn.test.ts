// What the Learn page tells its reader to see is there to be seen.
import { priorNames } from "farrier";
import { expect, test } from "vitest";
import { printTheme } from "../../web/charts/theme.js";
import { bias } from "../../web/elements/learn/bias.js";
import { collapse } from "../../web/elements/learn/collapse.js";
import { conditions } from "../../web/elements/learn/conditions.js";
import { confounding } from "../../web/elements/learn/confounding.js";
import { contraction, quoted } from "../../web/elements/learn/contraction.js";
import { coverage } from "../../web/elements/learn/coverage.js";
import { densities } from "../../web/elements/learn/densities.js";
import { dilemma } from "../../web/elements/learn/dilemma.js";
import { fewCurves } from "../../web/elements/learn/few-curves.js";
import { jointPosterior } from "../../web/elements/learn/joint-posterior.js";
import { shrinkageWeight } from "../../web/elements/learn/kappa.js";
import { lassoPosterior } from "../../web/elements/learn/lasso-posterior.js";
import { outlier } from "../../web/elements/learn/outlier.js";
import { risk } from "../../web/elements/learn/risk.js";
import { spread } from "../../web/elements/learn/spread.js";
import { threshold } from "../../web/elements/learn/threshold.js";
import { cook } from "./cook.js";

const multiplesOf = ({ results }, name) => results.map(({ pairs }) => pairs[name].ratioOfMeans.estimate);

test("no τ gives the normal prior the error that the horseshoe has over a wide range of τ", async () => {
  const errorsAt = async (tau) =>
    (await cook(dilemma, { tau })).result.fits.map(({ fit }) => fit.onSignals + fit.onZeros);
  const errors = await Promise.all(["0.001", "0.03", "0.3", "1", "2", "4", "10"].map(errorsAt));
  const bestNormal = Math.min(...errors.map(([normal]) => normal));
  for (const [, horseshoe] of errors.slice(1, 4)) expect(horseshoe).toBeLessThan(bestNormal / 2);
});

test("the curves of every prior have a summary in words, at both ends of the slider for τ", async () => {
  const priors = priorNames.join(" ");
  const views = await Promise.all([
    ...["0.001", "10"].flatMap((tau) => [
      cook(densities, { priors, tau }),
      cook(shrinkageWeight, { priors, tau }),
    ]),
    ...["1e-8", "1"].flatMap((tau) => priorNames.map((prior) => cook(threshold, { prior, tau }))),
  ]);
  for (const { view } of views) expect(view.summary).not.toMatch(/NaN|undefined|∞| –/);
});

/** What each line of a chart has within its axes, as shares of their lengths. */
function inView(plot) {
  const { data, options } = plot.config(printTheme);
  const share = ({ min, max, type }, value) =>
    type === "logarithmic" ? Math.log(value / min) / Math.log(max / min) : (value - min) / (max - min);
  return data.datasets.map(({ data }) =>
    data.map(({ x, y }) => [share(options.scales.x, x), share(options.scales.y, y)]),
  );
}

test.each(["0.001", "0.05", "1", "10"])(
  "at τ = %s, no density is pressed to a sliver or loses a finite peak",
  async (tau) => {
    const priors = "laplace student-t inverse-gaussian";
    const { view: prior } = await cook(densities, { priors, tau });
    const { view: weight } = await cook(shrinkageWeight, { priors, tau, observation: "8" });
    for (const line of [prior.plots[0], ...weight.plots].flatMap(inView)) {
      const peak = Math.max(...line.map(([, y]) => y));
      const raised = line.filter(([, y]) => y > peak / 10).map(([x]) => x);
      expect(peak).toBeLessThanOrEqual(1);
      expect(peak).toBeGreaterThan(0.05);
      expect(raised.at(-1) - raised[0]).toBeGreaterThan(0.05);
    }
  },
);

test("the real threshold comes after √(2 log 1/τ), by a gap that closes slowly", async () => {
  const runs = await Promise.all(["0.05", "1e-4", "1e-8"].map((tau) => cook(threshold, { tau })));
  const gaps = runs.map(({ result: [, { half, asymptotic }] }) => half - asymptotic);
  expect(gaps).toEqual(gaps.toSorted((a, b) => b - a));
  expect(gaps.at(-1)).toBeGreaterThan(0.5);
});

test("far out, the horseshoe's pull is 2/y and Laplace's is 1/τ", async () => {
  const [horseshoe, laplace] = (await cook(bias)).result.map(({ fit }) => fit.score.at(-1));
  expect(horseshoe).toBeCloseTo(-2 / 15, 2);
  expect(laplace).toBeCloseTo(-4, 6);
});

test("moving the outlier unshrinks the zeros under Laplace, and not under the horseshoe", async () => {
  const [near, far] = await Promise.all(["8", "25"].map((at) => cook(outlier, { outlier: at })));
  const [horseshoe, laplace] = far.result.fits.map(
    ({ fit }, k) => fit.noiseLeft / near.result.fits[k].fit.noiseLeft,
  );
  expect(horseshoe).toBeLessThan(1.1);
  expect(laplace).toBeGreaterThan(2);
});

test("the map of τ and σ holds the whole posterior, and plugging in σ narrows τ", async () => {
  const { surface, joint, conditional } = (await cook(jointPosterior)).result;
  const { x: tau, y: sigma, values } = surface;
  const cell = Math.log(tau[1] / tau[0]) * (sigma[1] - sigma[0]);
  const mass = values.reduce(
    (sum, density, k) => sum + (density * cell) / sigma[Math.floor(k / tau.length)],
    0,
  );
  expect(mass).toBeCloseTo(1, 1);
  expect(conditional.tau.logSd).toBeLessThan(joint.tau.logSd);
});

test("maximum likelihood collapses on most pure noise, and not among clear signals", async () => {
  const share = async (texts) =>
    (await cook(collapse, texts)).result.study.results[0].scores.collapsed.mean.estimate;
  expect(await share({ dataSets: "12" })).toBeGreaterThan(0.7);
  expect(await share({ dataSets: "4", signals: "10", signalSize: "5" })).toBe(0);
});

test("the likelihood's peak is within its chart among the most and largest signals", async () => {
  const { curves } = (await cook(collapse, { dataSets: "3", signals: "20", signalSize: "12" })).result;
  expect(curves.map(({ y }) => y.at(-1) < -5)).toEqual([true, true, true]);
});

test("every adaptive rule for τ keeps to the minimax rate, and τ = 1 does not", async () => {
  const adaptive = ["bayes", "truncated", "mmle", "cv", "threshold", "known", "known-log"];
  const { result } = await cook(risk, { rules: [...adaptive, "none"].join(" "), dataSets: "1" });
  for (const rule of adaptive) expect(multiplesOf(result, rule).at(-1)).toBeLessThan(1);
  expect(multiplesOf(result, "none").at(-1)).toBeGreaterThan(3);
});

test("the posterior variance matches the error at the advised τ, and falls far short at a tiny one", async () => {
  const [advised, tiny] = multiplesOf((await cook(spread, { dataSets: "3" })).result, "excess");
  expect(Math.abs(Math.log(advised))).toBeLessThan(Math.LN2);
  expect(tiny).toBeGreaterThan(100);
});

test.each(["9", "12"])(
  "for signals of size %s, the chart reaches a τ at which the variance falls far short",
  async (signalSize) => {
    const [, tiny] = multiplesOf((await cook(spread, { signalSize })).result, "excess");
    expect(tiny).toBeGreaterThan(10);
  },
);

test("intervals cover zeros and large signals, and miss small ones more as they get rarer", async () => {
  const coverageAt = async (means) => {
    const [{ scores }] = (await cook(coverage, { means, dataSets: "15" })).result.study.results;
    return [0, 2, 8].map((size) => scores[size].mean.estimate);
  };
  const [[zeros, small, large], [, smallAndCommon]] = await Promise.all(["5000", "200"].map(coverageAt));
  expect(zeros).toBeGreaterThan(0.99);
  expect(large).toBeGreaterThan(0.85);
  expect(small).toBeLessThan(0.5);
  expect(small).toBeLessThan(smallAndCommon);
});

test("the horseshoe's posterior lies within twice the rate, and Laplace's beyond it", async () => {
  const { results } = (await cook(contraction, { dataSets: "1" })).result;
  expect(results.slice(-2).map(({ scores }) => scores[quoted].mean.estimate)).toEqual([0, 1]);
});

test("the Laplace posterior falls ever further behind its own mode", async () => {
  const { results } = (await cook(lassoPosterior, { dataSets: "3" })).result.study;
  const excess = results.map(({ scores }) => scores.draw.mean.estimate / scores.mode.mean.estimate);
  expect(excess).toEqual(excess.toSorted((a, b) => a - b));
  expect(excess.at(-1)).toBeGreaterThan(4);
});

test("the priors that meet the conditions keep to the rate, and Laplace drifts from it", async () => {
  const meeting = [
    "horseshoe",
    "horseshoe-plus",
    "neg",
    "inverse-gaussian",
    "normal-gamma",
    "spike-slab-lasso",
  ];
  const { study } = (await cook(conditions, { priors: [...meeting, "laplace"].join(" "), dataSets: "1" }))
    .result;
  for (const prior of meeting) expect(multiplesOf(study, prior).at(-1)).toBeLessThan(0.5);
  const laplace = multiplesOf(study, "laplace");
  expect(laplace.at(-1)).toBeGreaterThan(Math.max(1.5, laplace[2]));
});

test("the three curves are found among many, each near its truth, and only the two that bend are said to", async () => {
  const { result, view } = await cook(fewCurves);
  const verdicts = result.curves.map(({ matters, bends }) =>
    bends ? "bends" : matters ? "straight" : "none",
  );
  expect(verdicts).toEqual(["bends", "bends", "straight", ...Array(12).fill("none")]);
  expect(view.summary).toMatch(/finds 3 of the 3 .* none of the other 12\.$/);
  const size = (values) => Math.hypot(...values);
  for (const plot of view.plots.slice(0, 3)) {
    const [, estimate, , , truth] = plot.table().columns.map(({ values }) => values);
    expect(size(truth.map((value, k) => value - estimate[k]))).toBeLessThan(size(truth) / 2);
  }
});

test("shrunk confounders invent an effect, which protection removes, and which needs confounding", async () => {
  const averages = async (texts) => {
    const [{ scores }] = (await cook(confounding, { dataSets: "4", ...texts })).result.study.results;
    return [scores["plain-mean"], scores["protected-mean"]].map(({ mean }) => mean.estimate);
  };
  const [plain, guarded] = await averages({});
  expect(plain).toBeGreaterThan(0.15);
  expect(Math.abs(guarded)).toBeLessThan(0.1);
  for (const average of await averages({ confounding: "0", effect: "0.5" }))
    expect(Math.abs(average - 0.5)).toBeLessThan(0.1);
});

test.each(
  Object.entries({
    bias,
    collapse,
    conditions,
    confounding,
    contraction,
    coverage,
    densities,
    dilemma,
    fewCurves,
    jointPosterior,
    shrinkageWeight,
    lassoPosterior,
    outlier,
    risk,
    spread,
    threshold,
  }),
)("no two entries of a legend look alike in %s", async (_, recipe) => {
  const { settings } = recipe;
  const { view } = await cook(recipe, {
    ...(settings.dataSets && { dataSets: "1" }),
    ...([densities, shrinkageWeight].includes(recipe) && { priors: priorNames.join(" ") }),
  });
  for (const { legend } of view.plots) {
    const looks = legend.map(({ ink, marker, dash, faint }) =>
      [printTheme.color(ink), marker, dash, faint].join(),
    );
    expect(looks).toEqual([...new Set(looks)]);
  }
});
