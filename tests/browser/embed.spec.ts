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

test("a saved page works with no network, and has the library as a global", async ({
  page,
  context,
}, info) => {
  await context.setOffline(true);
  await page.goto(savedPage(info.outputPath()));
  await expectDrawn(page.locator("farrier-means"));
  const mean = await page.evaluate(async () => (await Farrier.shrink({ y: [3], tau: 0.1 })).mean[0]);
  expect(mean).toBe((await shrink({ y: [3], tau: 0.1 })).mean[0]);
  await context.setOffline(false);
});

test("the script reads a gzip and a workbook, and says where summary statistics are", async ({
  page,
}, info) => {
  await page.goto(savedPage(info.outputPath()));
  const workbook = await writeWorkbook([["y"], [3], [5]]).toBuffer();
  for (const bytes of [gzipSync("y\n3\n5\n"), workbook]) {
    const read = async (bytes) => [
      ...(await Farrier.readTable({ source: new Uint8Array(bytes) })).columns[0].values,
    ];
    expect(await page.evaluate(read, [...bytes])).toEqual([3, 5]);
  }
  await expect(page.evaluate(() => Farrier.simulateGwas())).rejects.toThrow("from the npm package");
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
  for (const element of figures) await expectDrawn(element);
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

test("every slider of every figure goes to both its ends by keyboard, and steps back from each", async ({
  page,
}) => {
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
  const sliders = await page.getByRole("slider").all();
  expect(sliders).toHaveLength(35);
  for (const slider of sliders) {
    await slider.focus();
    const after = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return slider.getAttribute("aria-valuetext");
    };
    const [least, next, most, back] = [
      await after("Home"),
      await after("ArrowRight"),
      await after("End"),
      await after("ArrowLeft"),
    ];
    expect(new Set([least, next, most, back]).size, await slider.getAttribute("aria-label")).toBe(4);
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
});
