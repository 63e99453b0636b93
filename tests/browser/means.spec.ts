import { columnNamed, priorNames, simulateMeans } from "farrier";
import {
  downloadedResults,
  drawn,
  expect,
  expectAccessible,
  expectOnFirstScreen,
  ready,
  test,
} from "./support/test.js";

async function open(page, query = "") {
  await page.goto(`index.html${query}`);
  const figure = page.locator("farrier-means");
  await ready(figure);
  return figure;
}

const small = "?means=100&weak-signals=0&sigma=known";

test("the site opens on a finished, accessible comparison", async ({ page }) => {
  const figure = await open(page);
  await expect(figure.getByRole("status")).toHaveText(
    /^Squared error is \d+% lower under Horseshoe than under Laplace\.$/,
  );
  await expectOnFirstScreen(figure);
  for (const fold of await figure.locator("summary").all()) await fold.press("Enter");
  await expect(figure.locator("farrier-chart")).toHaveCount(4);
  const [strips, shrinkage, tau, intervals] = await Promise.all(
    (await figure.locator("farrier-chart").all()).map(drawn),
  );
  expect(strips.map(({ label, data }) => `${label} ${data.length}`)).toEqual(
    ["Truth", "Observed", "Horseshoe", "Laplace"].flatMap((label) => [`${label} 100`, `${label} 900`]),
  );
  expect(shrinkage.map(({ label, data }) => [label, data.length])).toEqual([
    ["Horseshoe", 1000],
    ["Laplace", 1000],
  ]);
  expect(tau.map(({ label }) => label)).toEqual(["Horseshoe", "Laplace"]);
  expect(intervals.map(({ label }) => label)).toEqual(["Horseshoe", "Laplace", "Truth"]);
  await expect(figure.getByRole("rowheader")).toContainText([
    "Squared error",
    "Absolute error",
    "Log evidence",
  ]);
  await figure.getByRole("button", { name: "Data" }).click();
  await expectAccessible(page);
});

test("the page fits a phone's width", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await drawn((await open(page, small)).locator("farrier-chart").last());
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  // The table of every mean is too wide, and says so. It has each observation beside its estimates.
  await page.getByRole("button", { name: "Data" }).click();
  await expect(page.locator("table", { hasText: "two estimates" }).getByRole("columnheader")).toHaveText([
    "No.",
    "Truth",
    "Observed",
    "Horseshoe",
    "Laplace",
  ]);
  await expect(
    page.locator("farrier-table", { hasText: "95% intervals" }).getByText("Scroll sideways"),
  ).toBeVisible();
});

test("the chart follows a slider before it is let go", async ({ page }) => {
  const figure = await open(page, small);
  const { x, y, width, height } = await figure.getByRole("slider", { name: "Signal size" }).boundingBox();
  const largest = async () => (await drawn(figure.locator("farrier-chart")))[0].data[0].y;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  for (const [share, size] of [
    [1, 20],
    [0.5, 10],
  ]) {
    await page.mouse.move(x + share * width, y + height / 2, { steps: 5 });
    await expect.poll(largest).toBe(size);
  }
  await page.mouse.up();
});

test("nothing can be downloaded during a refit, and the download after it is the new fit", async ({
  page,
}) => {
  const figure = await open(page, small);
  await figure.getByRole("button", { name: "Data" }).click();
  const offered = await figure.evaluate(async (element) => {
    element.setAttribute("seed", "2");
    await element.updateComplete;
    const { shadowRoot } = element;
    const button = [...shadowRoot.querySelectorAll("button")].find((one) => /Download/.test(one.textContent));
    return [!button.disabled, !shadowRoot.querySelector("[downloadable]").closest("[inert]")];
  });
  expect(offered).toEqual([false, false]);
  const { observed } = await simulateMeans({
    n: 100,
    signals: [{ count: 10, size: 10 }],
    replicates: 2,
    seed: 2,
  });
  expect(columnNamed(await downloadedResults(figure), "observed").values).toEqual(observed);
});

test("a message names the controls at fault, which are unfolded and marked, until they are mended", async ({
  page,
}) => {
  await page.goto("index.html?means=50");
  await expect(page.getByRole("alert")).toHaveText(
    "“Large signals” and “Small signals” add up to 100, but “Means” is only 50.",
  );
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel("Means", { exact: true })).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByLabel("Seed")).toHaveAttribute("aria-invalid", "false");

  await page.goto(`index.html${small}&rival=student-t(df=-1)`);
  await expect(page.getByRole("alert")).toHaveText(/^Degrees of freedom in “Compared with” must be/);
  await expect(page.locator("[aria-invalid=true]")).toHaveValue("-1");
  await page.getByLabel("Degrees of freedom").fill("4");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("columnheader").nth(2)).toHaveText("Student’s t (df=4)");
});

test("each of the twelve priors can be chosen, and has its own colour", async ({ page }) => {
  const figure = await open(page, "?means=20&signals=2&weak-signals=0&sigma=known&rival=normal");
  await figure.getByText("Priors and other settings").click();
  const colors = new Set();
  for (const prior of priorNames) {
    const menu = figure.getByRole("combobox").first();
    await menu.selectOption(prior);
    const label = await menu.evaluate((select) => select.selectedOptions[0].text);
    const first = async () => (await drawn(figure.locator("farrier-chart").first()))[4];
    await expect.poll(async () => (await first()).label, { intervals: [50] }).toBe(label);
    colors.add((await first()).borderColor);
  }
  expect(colors.size).toBe(12);
});
