import { priorNames } from "farrier";
import { expect, test } from "vitest";
import { largest } from "../../web/charts/contender.js";
import { formatNumber, formatRhat } from "../../web/charts/format.js";
import { inks } from "../../web/charts/inks.js";
import { wrappedLabel } from "../../web/charts/labels.js";
import { plot } from "../../web/charts/plot.js";
import { clearOf } from "../../web/charts/rules.js";
import { palette, printTheme } from "../../web/charts/theme.js";

const axes = { title: "Test", x: { label: "x" }, y: { label: "y" } };
const drawn = (series) => plot({ ...axes, series: [series] }).config(printTheme).data.datasets[0].data;
const table = (...series) =>
  plot({ ...axes, series })
    .table()
    .columns.map(({ name, values }) => [name, ...values]);

const million = Float64Array.from({ length: 1e6 }, (_, i) => i);
const withSpike = million.map((i) => (i === 654_321 ? 50 : Math.sin(i)));

test.each(["points", "line"])("a million values drawn as %s are thinned, and keep their outlier", (kind) => {
  const data = drawn({ kind, ink: "horseshoe", x: million, y: withSpike });
  expect(data.length).toBeLessThanOrEqual(1500);
  expect(data.length).toBeGreaterThan(500);
  expect(data).toContainEqual({ x: 654_321, y: 50 });
});

test("an infinite value leaves a gap in a line", () => {
  const data = drawn({ kind: "line", ink: "horseshoe", x: [0, 1, 2], y: [1, Infinity, 3] });
  expect(data.map(({ y }) => y)).toEqual([1, Number.NaN, 3]);
});

test("an axis reaches the end of every interval", () => {
  const series = [
    { kind: "intervals", ink: "laplace", x: [0, 1, 2], y: [1, 2, 3], lower: [0, -7, 2], upper: [2, 9, 4] },
  ];
  const { y } = plot({ ...axes, series }).config(printTheme).options.scales;
  expect([y.suggestedMin, y.suggestedMax]).toEqual([-7, 9]);
});

test.each([
  [280, 500, [300, 350, 400, 450, 500]],
  [14.6, 40, [20, 30, 40]],
  [0.001, 10, [0.001, 0.01, 0.1, 1, 10]],
])("a logarithmic axis from %s to %s has round ticks that do not crowd", (min, max, expected) => {
  const spec = {
    ...axes,
    x: { label: "x", log: true },
    series: [{ kind: "line", ink: "truth", x: [], y: [] }],
  };
  const scale = { min, max, ticks: [] };
  plot(spec).config(printTheme).options.scales.x.afterBuildTicks(scale);
  expect(scale.ticks.map(({ value }) => value)).toEqual(expected);
});

test("a prior's name under a narrow strip is wrapped, and loses nothing", () => {
  expect(wrappedLabel("Three-parameter beta", 70)).toEqual(["Three-", "parameter", "beta"]);
  expect(wrappedLabel("Three-parameter beta", 200)).toEqual(["Three-parameter beta"]);
});

test("a rule's label steps aside from another, on the side that has room", () => {
  const taken = [{ left: 100, top: 0, width: 60 }];
  expect(clearOf(taken, { left: 120, top: 0, width: 50 }, 300).left).toBe(160);
  expect(clearOf(taken, { left: 120, top: 0, width: 50 }, 200).left).toBe(50);
  expect(clearOf(taken, { left: 120, top: 40, width: 50 }, 300).left).toBe(120);
});

test("series at the same positions are tabulated side by side", () => {
  const at = { kind: "line", x: [1, 2] };
  expect(table({ ...at, ink: "horseshoe", y: [3, 4] }, { ...at, ink: "laplace", y: [5, 6] })).toEqual([
    ["x", 1, 2],
    ["Horseshoe: y", 3, 4],
    ["Laplace: y", 5, 6],
  ]);
});

test("series at different positions are tabulated one under another", () => {
  const band = { kind: "line", ink: "horseshoe", x: [1], y: [3], lower: [2], upper: [4] };
  expect(table(band, { kind: "points", ink: "truth", x: [7], y: [8] })).toEqual([
    ["Series", "Horseshoe", "Truth"],
    ["x", 1, 7],
    ["y", 3, 8],
    ["lower", 2, ""],
    ["upper", 4, ""],
  ]);
});

test("the largest scores are those that a full sort finds", () => {
  const scores = withSpike.subarray(0, 500);
  const sorted = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
  expect(largest(20, 500, (i) => scores[i])).toEqual(sorted.slice(0, 20));
});

test.each([
  [-0.012345, "−0.0123"],
  [123456.7, "123,457"],
  [1.2345e-7, "1.23e−7"],
  [-0, "0"],
  [Infinity, "∞"],
])("%d reads as %s", (value, text) => {
  expect(formatNumber(value)).toBe(text);
});

function linearRgb(hex) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  return hex.match(/\w\w/g).map((pair) => linear(Number.parseInt(pair, 16) / 255));
}

function luminance(hex) {
  const [r, g, b] = linearRgb(hex);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

test.each(["light", "dark"])("every ink has the 3:1 contrast that WCAG asks of graphics, in %s", (scheme) => {
  const paper = luminance(palette.background[scheme]) + 0.05;
  const faint = Object.entries(inks).filter(([, ink]) => {
    const ratio = (luminance(ink[scheme]) + 0.05) / paper;
    return Math.max(ratio, 1 / ratio) < 3;
  });
  expect(faint).toEqual([]);
});

test("an R-hat that passes never reads as the limit", () => {
  expect([1.0099, 1.01, 1.001].map(formatRhat)).toEqual(["1.009", "1.010", "1.001"]);
});

/** Ottosson's Oklab, in which equal distances look about equally large. */
function oklab(hex) {
  const times = (rows, vector) =>
    rows.map((row) => row.reduce((sum, weight, k) => sum + weight * vector[k], 0));
  const toCones = [
    [0.4122, 0.5363, 0.0514],
    [0.2119, 0.6807, 0.1074],
    [0.0883, 0.2817, 0.63],
  ];
  const toLab = [
    [0.2105, 0.7936, -0.0041],
    [1.978, -2.4286, 0.4506],
    [0.0259, 0.7828, -0.8087],
  ];
  return times(toLab, times(toCones, linearRgb(hex)).map(Math.cbrt));
}

test.each(["light", "dark"])("any two priors are told apart by colour, in %s", (scheme) => {
  const distance = (pair) => {
    const [one, other] = pair.map((name) => oklab(inks[name][scheme]));
    return Math.hypot(...one.map((value, k) => value - other[k]));
  };
  const pairs = priorNames.flatMap((name, k) => priorNames.slice(k + 1).map((other) => [name, other]));
  expect(pairs.filter((pair) => distance(pair) < 0.11)).toEqual([]);
});

test("an axis of ranks or counts has whole ticks, and no other is held to them", () => {
  const precisions = (series, y = axes.y) =>
    Object.values(
      plot({ ...axes, y, series: [{ ink: "horseshoe", x: [1, 2, 3], ...series }] }).config(printTheme).options
        .scales,
    ).map(({ ticks }) => ticks.precision);
  expect(precisions({ kind: "points", y: [0.5, 1, 2] })).toEqual([0, undefined]);
  expect(precisions({ kind: "intervals", y: [0, 0, 0], lower: [-0.1, 0, 0], upper: [0, 0, 0.2] })).toEqual([
    0,
    undefined,
  ]);
  expect(precisions({ kind: "line", y: [0, 1, 1] }, { label: "Share", max: 1 })).toEqual([0, undefined]);
});
