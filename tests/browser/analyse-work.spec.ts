// Work on the Analyse page: starting it, stopping it, mending it, and knowing what a result is of.
import { ask, button, choose, finding, finished, fixture, saved, section, test } from "./support/analyse.js";
import { downloaded, expect } from "./support/test.js";

async function openRegression(page) {
  await ask(page, "Regression");
  await choose(page, fixture("train.csv"));
  await page.getByText("More options").click();
}

/** As a hand does it: the page has time to change between the press and the release. */
const clickSlowly = (target) => target.click({ delay: 150 });

test("a long fit shows its effects so far, outlasts a look at another question, and stops at the first click after an edit", async ({
  page,
}) => {
  await openRegression(page);
  await page.getByLabel("Target ESS").fill("100000");
  await button(page, "Fit the regression").click();
  await expect(section(page, "Provisional effects").locator("canvas")).toBeInViewport();
  await ask(page, "Covariance");
  await expect(page.getByRole("radio", { name: /^Regression.*Running/ })).toBeVisible();
  await ask(page, "Regression");
  await page.getByText("More options").click();
  await page.getByLabel("Target ESS").fill("");
  await page.getByText("Change how it is read").click();
  await page.getByLabel("Header row").fill("999");
  await clickSlowly(button(page, "Stop"));
  await expect(page.locator("farrier-analyse")).toHaveAttribute("data-state", "stopped");
  await expect(section(page, "Provisional effects")).toHaveCount(0);
  await page.getByLabel("Header row").fill("1");
  await page.keyboard.press("Tab");
  await page.getByLabel("Also cross-validate").uncheck();
  await button(page, "Fit the regression").click();
  await expect(finding(page)).toContainText("dose");
});

test("the first click on Run counts, though it ends an edit that has the file read again", async ({
  page,
}) => {
  await choose(page, saved("coded.csv", "id,beta,se\na,0.2,1\nb,-9,1\nc,8,1\nd,-0.4,1"));
  await page.getByText("Change how it is read").click();
  await page.getByLabel("Missing values").fill("-9");
  await clickSlowly(button(page, "Shrink the estimates"));
  await expect(finding(page)).toContainText("of 3 estimates");
});

test("an error about folds goes once it is mended, and old results cannot be downloaded", async ({
  page,
}) => {
  await openRegression(page);
  await page.getByLabel("Folds").fill("1");
  await button(page, "Fit the regression").click();
  await expect(page.getByRole("alert")).toContainText("“Folds” must be");
  await page.getByLabel("Folds").fill("2");
  await clickSlowly(button(page, /^Cross-validate/));
  await expect(button(page, "Accuracy on held-out rows")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByRole("textbox", { name: "Command", includeHidden: true })).toHaveValue(/--folds 2/);

  await page.getByLabel("Target ESS").fill("10000");
  await page.getByLabel("Folds").fill("20");
  await page.keyboard.press("Tab");
  await button(page, "Run it again").click();
  await expect(button(page, "Stop")).toBeVisible();
  for (const name of ["Report (HTML)", "Download this table", "Model (JSON)", "PNG of"])
    await expect(button(page, name).first()).toBeDisabled();
  await button(page, "Stop").click();
  await button(page, "Undo the changes").click();
  await expect(page.getByLabel("Folds")).toHaveValue("2");
  await expect(button(page, "Report (HTML)")).toBeEnabled();
});

test("errors, verdicts and the report name the page's own controls", async ({ page }) => {
  const camelCase = /\b[a-z]+[A-Z]\w*/;
  await ask(page, "Regression");
  await page.getByLabel("Choose a file").setInputFiles(fixture("train.csv"));
  await page.getByLabel("Also cross-validate").uncheck();
  await page.getByText("More options").click();
  await page.getByLabel("Group correlation").fill("7");
  await page.getByText("More options").click();
  await button(page, "Fit the regression").click();
  await expect(page.getByRole("alert")).toContainText("“Group correlation” must be");
  await expect(page.getByLabel("Group correlation")).toBeFocused();
  await expect(page.getByLabel("Group correlation")).toHaveAttribute("aria-invalid", "true");

  await page.getByLabel("Group correlation").fill("");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator("[aria-invalid=true]")).toHaveCount(0);
  await page.getByLabel("Max iterations").fill("20");
  await button(page, "Fit the regression").click();
  await finished(page);
  await expect(page.getByText("Raise “Max iterations”").first()).toBeVisible();
  await expect(section(page, "The checks").locator("farrier-chart").first()).toBeVisible();
  await button(page, "Go to “Max iterations”").first().click();
  await expect(page.getByLabel("Max iterations")).toBeFocused();
  expect((await page.locator(".message, .answer").allInnerTexts()).join(" ")).not.toMatch(camelCase);
  const [report] = (await downloaded(button(page, "Report (HTML)"))).split("To reproduce it");
  expect(report).toContain("Raise “Max iterations”");
  expect(report.replace(/<[^>]*>/g, " ")).not.toMatch(camelCase);
});

test("a click is drawn without waiting on a timer, so the next file goes to the question that was chosen", async ({
  page,
}) => {
  await page.evaluate(() => {
    window.setTimeout = () => 0;
  });
  await ask(page, "Predict");
  expect(await page.getByLabel("Choose a saved model").count()).toBe(1);
});
