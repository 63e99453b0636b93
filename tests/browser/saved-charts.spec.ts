// A chart that leaves the page as a file must be read without it.
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "./support/test.js";

const contents = `
  import { plot } from "./charts/plot.js";
  import { heatMap } from "./pages/analyse/analyses/heat-map.js";
  import { svgFile } from "./pages/analyse/export/images.js";
  Object.assign(window, { plot, heatMap, svgFile });`;

const names = [1, 2].map(
  (visit) => `MEAN_SYSTOLIC_BLOOD_PRESSURE_WHILE_SEATED_AT_VISIT_${visit}_AFTER_FIVE_MINUTES_OF_REST`,
);

test("a saved chart holds its whole names, its legend, its note and its key", async ({ page }) => {
  const stdin = { contents, resolveDir: join(import.meta.dirname, "../../web") };
  await page.addScriptTag({
    content: (await build({ stdin, bundle: true, write: false })).outputFiles[0].text,
  });
  const [forest, map] = await page.evaluate(async (names) => {
    const plots = [
      plot({
        title: "Effects",
        note: `${"A long note takes more than one line. ".repeat(6)}* Not shrunk.`,
        x: { label: "Effect" },
        y: { label: "", categories: names.map((name) => `* ${name}`) },
        series: names.map((label, k) => ({ kind: "points", ink: "horseshoe", label, x: [k], y: [k] })),
      }),
      heatMap({
        names,
        partialCorrelation: { rows: 2, columns: 2, values: Float64Array.of(1, 0.4, 0.4, 1) },
      }),
    ];
    const legible = [];
    for (const one of plots) {
      document.body.innerHTML = await svgFile(one).text();
      const frame = document.querySelector("svg").getBoundingClientRect();
      const within = [...document.querySelectorAll("text")].filter((text) => {
        const { left, right, top, bottom } = text.getBoundingClientRect();
        return left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
      });
      legible.push(within.map((text) => text.textContent));
    }
    return legible;
  }, names);
  expect(forest).toEqual(expect.arrayContaining([...names, ...names.map((name) => `* ${name}`)]));
  expect(forest.join(" ")).toMatch(/Effects\. (A long note takes more than one line\. ){6}\* Not shrunk\./);
  expect(map).toEqual(expect.arrayContaining([`${names[0]} (1)`, "Partial correlation"]));
});
