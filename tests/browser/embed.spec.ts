import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { shrink } from "farrier";
import writeWorkbook from "write-excel-file/node";
import { closeHosts, figure, hostPage, savedPage, scriptFile, scriptTag, serve } from "./support/hosts.js";
import { drawn, expect, ready, test } from "./support/test.js";

test.afterAll(closeHosts);

async function expectDrawn(element) {
  await ready(element);
  const [signals, zeros] = await drawn(element.locator("farrier-chart").first());
  expect([signals.data.length, zeros.data.length]).toEqual([10, 90]);
}

test("the script is at most 1 MB gzipped", () => {
  expect(gzipSync(readFileSync(scriptFile), { level: 9 }).length).toBeLessThanOrEqual(1_000_000);
});

test("the Embed button's snippet runs on another origin, under the documented policy", async ({
  page,
  baseURL,
}) => {
  await page.goto("index.html?means=100&weak-signals=0&sigma=known&rival=normal");
  await ready(page.locator("farrier-means"));
  const summary = await page.getByRole("status").textContent();
  await page.getByRole("button", { name: "Embed" }).click();
  await page.goto(await hostPage(baseURL, await page.getByLabel("Paste this into").inputValue()));
  await expectDrawn(page.locator("farrier-means"));
  await expect(page.getByRole("status")).toHaveText(summary);
});

test("a saved page works with no network, and has the library as a global, less summary statistics", async ({
  page,
  context,
}, info) => {
  await context.setOffline(true);
  await page.goto(savedPage(info.outputPath()));
  await expectDrawn(page.locator("farrier-means"));
  const mean = await page.evaluate(async () => (await Farrier.shrink({ y: [3], tau: 0.1 })).mean[0]);
  expect(mean).toBe((await shrink({ y: [3], tau: 0.1 })).mean[0]);
  const workbook = await writeWorkbook([["y"], [3], [5]]).toBuffer();
  for (const bytes of [gzipSync("y\n3\n5\n"), workbook]) {
    const read = async (bytes) => [
      ...(await Farrier.readTable({ source: new Uint8Array(bytes) })).columns[0].values,
    ];
    expect(await page.evaluate(read, [...bytes])).toEqual([3, 5]);
  }
  await expect(page.evaluate(() => Farrier.simulateGwas())).rejects.toThrow("from the npm package");
  await context.setOffline(false);
});

test("ten figures, each pasted with its script tag, share one module and start when seen", async ({
  page,
  baseURL,
}) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compilations = 0;
    WebAssembly.compile = (bytes) => ++window.compilations && compile(bytes);
  });
  const snippets = Array.from({ length: 10 }, (_, i) => scriptTag(`${baseURL}farrier.embed.js`) + figure(i));
  await page.goto(await hostPage(baseURL, snippets.join("")));
  const figures = await page.locator("farrier-means").all();
  await ready(figures[0]);
  await expect(figures[9]).toHaveAttribute("data-state", "idle");
  for (const k of [0, 3, 6, 9]) await expectDrawn(figures[k]);
  await page.evaluate(() => Farrier.shrink({ y: [3], tau: 0.1 }));
  expect(await page.evaluate(() => window.compilations)).toBe(1);
  expect(page.workers().length).toBeLessThanOrEqual(8);
});

test("a bundled app can import farrier/elements", async ({ page }) => {
  const stdin = { contents: 'import "farrier/elements";', resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, write: false });
  const app = await serve((_, response) => response.end(outputFiles[0].contents));
  await page.goto(await hostPage(app, scriptTag(`${app}/app.js`) + figure()));
  await expectDrawn(page.locator("farrier-means"));
});

test("every slider of every figure goes to both its ends, and steps back from each", async ({ page }) => {
  await page.setContent("<body></body>");
  // No figure is ever seen, so none computes.
  await page.evaluate(() => {
    IntersectionObserver.prototype.observe = () => {};
    const { define } = customElements;
    customElements.define = (name, element) => {
      define.call(customElements, name, element);
      if (element.settings) document.body.append(document.createElement(name));
    };
  });
  await page.addScriptTag({ path: scriptFile });
  await expect(page.locator("farrier-table-3")).toHaveAttribute("data-state", "idle");
  // What Home, the arrow keys and End do, without a round trip to the browser for each.
  const sliders = await page.getByRole("slider").evaluateAll(async (inputs) => {
    const readings = [];
    for (const input of inputs) {
      const after = async (move) => {
        move();
        input.dispatchEvent(new Event("input"));
        await input.getRootNode().host.updateComplete;
        return input.getAttribute("aria-valuetext");
      };
      const values = [
        await after(() => Object.assign(input, { value: input.min })),
        await after(() => input.stepUp()),
        await after(() => Object.assign(input, { value: input.max })),
        await after(() => input.stepDown()),
      ];
      readings.push({ label: input.ariaLabel, distinct: new Set(values).size });
    }
    return readings;
  });
  expect(sliders).toHaveLength(39);
  expect(sliders.filter(({ distinct }) => distinct < 4)).toEqual([]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
