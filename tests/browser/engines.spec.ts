// A fit on every page, and in an embed, in each browser engine.
import { expect, test } from "@playwright/test";
import { engines, type Tab } from "./support/engines.js";
import { closeHosts, figure, hostPage, savedPage, scriptTag } from "./support/hosts.js";

/** Runs in the page. It presses the button that starts with `press`, if there is one, and says what `tag` shows. */
function inspect({ tag, press }) {
  const element = document.querySelector(tag);
  const parts = [element];
  for (const part of parts) parts.push(...(part.shadowRoot?.querySelectorAll("*") ?? []));
  element.scrollIntoView();
  const button = parts.find((part) => part.matches("button") && part.textContent.trim().startsWith(press));
  if (press) button.click();
  const canvas = parts.find((part) => part.chart)?.chart.canvas;
  const pixels = canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data ?? [];
  return {
    state: element.dataset.state,
    alert: parts.find((part) => part.matches("[role=alert]"))?.textContent ?? "",
    // The horseshoe's blue, which neither an axis nor a label of the data has.
    painted: pixels.some((red, i) => i % 4 === 0 && pixels[i + 3] > 200 && pixels[i + 2] - red > 100),
  };
}

for (const [name, open] of Object.entries(engines)) {
  test.describe(name, () => {
    let tab: Tab;
    test.beforeAll(async () => {
      tab = await open();
    });
    test.afterAll(async () => {
      await tab?.close();
      closeHosts();
    });

    const shown = (tag) =>
      expect.poll(() => tab.evaluate(inspect, { tag }), { timeout: 120_000, intervals: [200] });
    const expectFit = (tag) => shown(tag).toEqual({ state: "ready", alert: "", painted: true });
    const press = (tag, press) =>
      expect(() => tab.evaluate(inspect, { tag, press })).toPass({ timeout: 30_000 });

    // The other files put every page through its paces in Chromium.
    if (name !== "Chromium")
      test("every page runs a fit and draws it", async ({ baseURL }) => {
        await tab.goto(`${baseURL}index.html?means=100&weak-signals=0&sigma=known`);
        await expectFit("farrier-means");
        await tab.goto(`${baseURL}regression.html?rows=40&predictors=6&signals=2`);
        await expectFit("farrier-regression");
        await tab.goto(`${baseURL}learn.html`);
        await expectFit("farrier-densities");

        await tab.goto(`${baseURL}reproduce.html`);
        await tab.evaluate(() => document.querySelector("farrier-figure-3").setAttribute("data-sets", "1"));
        await press("farrier-figure-3", "Run");
        await expectFit("farrier-figure-3");

        await tab.goto(`${baseURL}analyse.html`);
        await press("farrier-analyse", "Try a simulated example");
        await expectFit("farrier-analyse");
      });

    test("a figure runs on another origin in that page's colours, and in a saved page", async ({
      baseURL,
    }, info) => {
      await tab.goto(await hostPage(baseURL, scriptTag(`${baseURL}farrier.embed.js`) + figure()));
      await expectFit("farrier-means");
      const firstColor = () =>
        tab.evaluate(() => {
          const { chart } = document.querySelector("farrier-means").shadowRoot.querySelector("farrier-chart");
          return chart.data.datasets[0].borderColor;
        });
      const colors = { "color-mix(in srgb, red 20%, blue)": "rgb(51, 0, 204)", "lab(0 0 0)": "rgb(0, 0, 0)" };
      for (const [given, drawn] of Object.entries(colors)) {
        await tab.evaluate((color) => document.body.style.setProperty("--farrier-truth", color), given);
        await expect.poll(firstColor).toBe(drawn);
      }
      await tab.goto(savedPage(info.outputPath()));
      await expectFit("farrier-means");
    });

    test("a policy that forbids the computation is named as the cause", async ({ baseURL }) => {
      for (const part of ["; worker-src blob:", " 'wasm-unsafe-eval'"]) {
        await tab.goto(await hostPage(baseURL, scriptTag(`${baseURL}farrier.embed.js`) + figure(), part));
        await shown("farrier-means").toMatchObject({ state: "error" });
        const { alert } = await tab.evaluate(inspect, { tag: "farrier-means" });
        expect(alert).toMatch(/^This page's content security policy/);
      }
    });
  });
}
