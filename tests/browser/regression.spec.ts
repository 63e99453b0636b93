import { drawn, expect, expectAccessible, expectOnFirstScreen, ready, test } from "./support/test.js";

test("the page opens on converged fits, with trace and rank plots behind the verdict", async ({ page }) => {
  await page.goto("regression.html");
  const figure = page.locator("farrier-regression");
  await ready(figure);
  await expect(figure.getByRole("status")).toHaveText(/^Squared error is \d+% lower under Horseshoe/);
  await expect(figure.getByText("Both fits converged.")).toBeVisible();
  await expectOnFirstScreen(figure);
  await figure.getByText("More charts").press("Enter");
  const coefficients = await drawn(figure.locator("farrier-chart").nth(1));
  expect(coefficients.map(({ label }) => label)).toEqual(["Horseshoe", "Laplace", "Truth"]);
  expect(coefficients[0].data[0].yMin).toBeGreaterThan(1.5);

  const charts = figure.locator("farrier-diagnostics farrier-chart");
  await expect(charts).toContainText(["Trace of τ", "Ranks of τ"]);
  for (const chart of await charts.all()) expect(await drawn(chart)).toHaveLength(4);
  await expectAccessible(page);
});

test("a long fit reports its progress and stops, and the next one works", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("regression.html?rows=300&predictors=2000");
  const figure = page.locator("farrier-regression");
  await expect(figure.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d/);
  // The progress stands over the chart, and must leave the sliders free to be dragged.
  for (const slider of await figure.getByRole("slider").all()) {
    const { x, y, width, height } = await slider.boundingBox();
    const onTop = (element, [x, y]) => element.getRootNode().elementFromPoint(x, y) === element;
    expect(await slider.evaluate(onTop, [x + width / 2, y + height / 2])).toBe(true);
  }
  await figure.getByRole("button", { name: "Stop" }).click();
  await expect(figure).toHaveAttribute("data-state", "stopped");
  await figure.getByRole("spinbutton", { name: "Predictors" }).fill("8");
  await page.keyboard.press("Enter");
  await expect(figure.getByText("Both fits converged.")).toBeVisible();
});

test("a binary outcome has no noise level to set or report", async ({ page }) => {
  await page.goto("regression.html?family=logistic&rows=60&predictors=4&signals=1&signal-size=2");
  const figure = page.locator("farrier-regression");
  await ready(figure);
  await figure.getByText("Priors and other settings").click();
  await expect(figure.getByLabel("Seed")).toBeVisible();
  await expect(figure.getByText("σ")).toHaveCount(0);
});
