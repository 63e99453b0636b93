import { shrink } from "farrier";
import { drawn, expect, expectAccessible, ready, test } from "./support/test.js";

/** Opens the page with one data set for each study, which is enough to see that it draws. */
async function open(page) {
  await page.goto("learn.html");
  await page.locator(".figure").evaluateAll((figures) => {
    for (const figure of figures) if (figure.settings.dataSets) figure.setAttribute("data-sets", "1");
  });
}

test("every figure has a summary, charts and their data, answers the keyboard, and passes axe", async ({
  page,
}) => {
  test.slow();
  await open(page);
  const figures = await page.locator(".figure").all();
  expect(figures).toHaveLength(16);
  for (const figure of figures) {
    await ready(figure);
    const summary = await figure.getByRole("status").textContent();
    expect(summary).toMatch(/\d.*\.$/);
    const charts = await figure.locator("farrier-chart").all();
    const pictures = async () => JSON.stringify(await Promise.all(charts.map(drawn)));
    const before = await pictures();
    await figure.getByRole("slider").first().press("PageUp");
    await expect.poll(async () => (await pictures()) !== before, { timeout: 30_000 }).toBe(true);
    await ready(figure);

    const dataButton = figure.getByRole("button", { name: "Data" });
    await dataButton.press("Enter");
    await expect(figure.locator("table")).toHaveCount(charts.length);
    await dataButton.press("Enter");
  }
  await expectAccessible(page);
});

test("on a phone, the formulas fit, and sliders stay in view of each chart but cover no control", async ({
  page,
}) => {
  expect(await (await page.request.get("learn.html")).text()).toMatch(/<math /);
  await page.setViewportSize({ width: 320, height: 700 });
  await open(page);
  await page.evaluate(() => document.fonts.ready);
  expect(await page.locator("main").innerText()).not.toMatch(/\\[([]/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await page.setViewportSize({ width: 390, height: 844 });
  const figure = page.locator("farrier-kappa");
  await ready(figure);
  await expect(figure.locator("canvas")).toHaveCount(2);
  for (const chart of await figure.locator("farrier-chart").all()) {
    await chart.evaluate((element) => element.scrollIntoView({ block: "center" }));
    for (const part of [chart, ...(await figure.getByRole("slider").all())])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  // The keyboard brings a control to the top of the screen when it goes back to one.
  const covered = await figure.locator("[type=checkbox], button").evaluateAll(
    (controls) =>
      controls.filter((control) => {
        control.scrollIntoView();
        const { x, y, width, height } = control.getBoundingClientRect();
        return control.getRootNode().elementFromPoint(x + width / 2, y + height / 2) !== control;
      }).length,
  );
  expect(covered).toBe(0);
});

test("unticking every prior asks for one, and lists no internal names", async ({ page }) => {
  await open(page);
  const figure = page.locator("farrier-kappa");
  for (const prior of ["Horseshoe", "Laplace", "Student’s t"])
    await figure.getByLabel(prior, { exact: true }).uncheck();
  await expect(figure.getByRole("alert")).toHaveText("“Priors” must be given at least one choice.");
});

test("a slider draws the library's numbers, and the page computes none of them itself", async ({ page }) => {
  await page.addInitScript(() => {
    // The page may run the decompressor, which imports nothing, but not the core.
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (code, imports = {}) =>
      Object.keys(imports).length === 0 ? instantiate(code, imports) : Promise.reject(new Error("the core"));
    for (const name of ["instantiateStreaming", "Instance"]) WebAssembly[name] = undefined;
  });
  await open(page);
  const figure = page.locator("farrier-threshold");
  await ready(figure);
  await figure.getByRole("slider").press("Home");
  await expect(figure.getByRole("status")).toContainText("τ = 1e−8");
  const { mean } = await shrink({ y: [10], tau: 1e-8 });
  const curve = async () => (await drawn(figure.locator("farrier-chart").first()))[1].data.at(-1).y;
  await expect.poll(curve).toBe(mean[0]);
});

test("the outlier follows the pointer, and a press elsewhere leaves it be", async ({ page }) => {
  await open(page);
  const figure = page.locator("farrier-outlier");
  await ready(figure);
  const strips = figure.locator("farrier-chart").first();
  await drawn(strips);
  await strips.scrollIntoViewIfNeeded();
  const pointAt = (value) =>
    strips.evaluate(({ chart: { canvas, scales } }, value) => {
      const { left, top } = canvas.getBoundingClientRect();
      return [left + scales.x.getPixelForValue(value), top + scales.y.getPixelForValue(0)];
    }, value);
  const drag = async (from, to) => {
    await page.mouse.move(...(await pointAt(from)));
    await page.mouse.down();
    await page.mouse.move(...(await pointAt(to)), { steps: 4 });
    await page.mouse.up();
  };
  await drag(4, 8);
  await expect(figure).not.toHaveAttribute("outlier");
  await drag(12, 20);
  await expect(figure.getByRole("slider")).toHaveValue("20");
  await expect(figure.getByRole("status")).toContainText("Horseshoe puts the outlier at 19.9");
});

test("a slider redraws without a long task on the main thread", async ({ page, browser }) => {
  await open(page);
  const figure = page.locator("farrier-threshold");
  await ready(figure);
  await drawn(figure.locator("farrier-chart").last());
  await figure.getByRole("slider").focus();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
  for (let step = 0; step < 20; step++) await page.keyboard.press("ArrowLeft");
  await expect(figure.getByRole("status")).toContainText("τ = 0.005");
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const mainThreads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid);
  // A task's own processor time, in microseconds, which a busy machine does not stretch as it does the clock.
  const costs = traceEvents
    .filter(({ name, tid }) => name === "RunTask" && mainThreads.includes(tid))
    .map(({ tdur = 0 }) => tdur);
  expect(costs.length).toBeGreaterThan(20);
  expect(Math.max(...costs)).toBeLessThan(50_000);
});
