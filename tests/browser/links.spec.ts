// A link that someone has kept must go on giving the same fit. Each version has a fixture, which is never edited.
import { readFileSync } from "node:fs";
import { columnNamed, fitMeans, fitRegression, simulateMeans, simulateRegression } from "farrier";
import { downloadedResults, expect, fixture, ready, test } from "./support/test.js";

const { means, regression } = JSON.parse(readFileSync(fixture("links/version-1.json"), "utf8"));

async function resultsAt(page, link) {
  await page.goto(link);
  await ready(page.locator(".figure"));
  return downloadedResults(page.locator(".figure"));
}

test("a version 1 link to the means gives the fits that it names", async ({ page }) => {
  const results = await resultsAt(page, means.link);
  const { y } = await simulateMeans(means.simulation);
  for (const [name, options] of Object.entries(means.fits)) {
    expect(columnNamed(results, `${name}_mean`).values).toEqual((await fitMeans({ y, ...options })).mean);
  }
});

test("a version 1 link to the regression gives the fits that it names", async ({ page }) => {
  const results = await resultsAt(page, regression.link);
  const { x, y } = await simulateRegression(regression.simulation);
  for (const [name, options] of Object.entries(regression.fits)) {
    const { coefficients } = await fitRegression({ x, y, ...options });
    expect(columnNamed(results, `${name}_mean`).values).toEqual(coefficients.mean);
  }
});

test("a change of a control writes every setting into the address", async ({ page }) => {
  await page.goto(means.link.replace("seed=7", "seed=1"));
  await page.getByText("Priors and other settings").click();
  await page.getByLabel("Seed").fill("7");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(means.link);
});

test("a link from a later version says so, and shows the defaults", async ({ page }) => {
  await page.goto("index.html?v=2&means=50");
  await expect(page.getByText("made by a newer version")).toBeVisible();
  await page.getByText("Priors and other settings").click();
  await expect(page.getByLabel("Means", { exact: true })).toHaveValue("1000");
});
