// Regressions of each kind of outcome on the Analyse page.
import { simulateRegression } from "farrier";
import {
  ask,
  button,
  choose,
  column,
  expectReproduced,
  field,
  finished,
  saved,
  section,
  test,
} from "./support/analyse.js";
import { downloaded, drawn, expect, expectAccessible } from "./support/test.js";

test("a survival file, from its columns to hazard ratios and survival curves", async ({ page }) => {
  const {
    x,
    y,
    status = [],
  } = await simulateRegression({ n: 200, p: 2, coefficients: [0.8], family: "cox" });
  const lines = Array.from(y, (time, i) =>
    [time, status[i] ? "died" : i % 2 ? "alive" : "moved", x.values[i], i % 3 ? "drug" : "sugar pill"].join(),
  );
  const file = saved("trial.csv", ["years,status,dose,arm", ...lines].join("\n"));
  await ask(page, "Regression");
  await page.getByLabel("Choose a file").setInputFiles(file);
  await expect(page.getByRole("radio", { name: /^A time to an event/ })).toBeChecked();
  await ask(page, "A measurement");
  await expect(field(page, /^Status/)).toHaveCount(0);
  await ask(page, "A time to an event");
  await field(page, /^Event/).selectOption("died");
  await page.getByLabel("Also cross-validate").uncheck();
  await page.getByText("More options").click();
  await field(page, /^arm/).selectOption("sugar pill");
  await field(page, "Interactions").selectOption("pairs");
  const pair = page.getByRole("group", { name: "Pair 1" });
  await field(pair, /^Interaction of/).selectOption("dose");
  await field(pair, /^With/).selectOption("arm");
  await button(page, "Fit the regression").click();
  await finished(page);

  const effects = section(page, "What matters?");
  await expect(effects).toContainText('the hazard that "status" is "died"');
  const csv = await downloaded(button(page, "Download this table"));
  expect((await column(csv, "name")).cells).toEqual([
    "dose",
    "arm=sugar pill",
    "arm=drug",
    "dose:arm=drug",
    "(Slab scale)",
  ]);
  const [ratio] = (await column(csv, "hazard_ratio")).values;
  expect(Math.abs(Math.log(ratio) - 0.8)).toBeLessThan(0.35);
  expect((await drawn(effects.locator("farrier-chart").first()))[0]).toMatchObject({
    label: "Clear",
    data: [{ x: ratio }],
  });
  await expectReproduced(page, csv);
  await expectAccessible(page);

  await button(page, "Predict new rows with this model").click();
  await expect(page.getByText("model.json")).toBeVisible();
  await page.getByLabel("Choose a file").setInputFiles(saved("new.csv", "dose,arm\n0,drug\n1,drug"));
  await page.getByLabel("Survival times").fill("0.5, 1");
  await button(page, "Predict the rows").click();
  await finished(page);
  const { values } = await column(await downloaded(button(page, "Download this table")), "survival_1");
  expect(Math.abs(values[0] - Math.exp(-1))).toBeLessThan(0.12);
  const curves = await drawn(page.locator("farrier-chart").first());
  expect(curves.map(({ label, data }) => [label, data[0].y])).toEqual([
    ["Row 1", 1],
    ["Row 2", 1],
  ]);

  await ask(page, "Regression");
  await expect(page.getByRole("heading", { name: "trial.csv" })).toBeVisible();
  await expect(button(page, "Model (JSON)")).toBeEnabled();
});

test("two classes, from the checks to ratios per standard deviation and a short list", async ({ page }) => {
  const { x, y } = await simulateRegression({ n: 150, p: 3, coefficients: [2], family: "logistic" });
  const lines = Array.from(y, (ill, i) =>
    [ill, 10 * x.values[i], x.values[150 + i], x.values[300 + i]].join(),
  );
  await ask(page, "Regression");
  await page
    .getByLabel("Choose a file")
    .setInputFiles(saved("ill.csv", ["y,<i>dose,a,b", ...lines].join("\n")));
  await page.getByLabel("Also cross-validate").uncheck();
  await page.getByText("More options").click();
  await page.getByLabel("Folds").fill("3");
  await button(page, "Fit the regression").click();
  await finished(page);

  const questions = ["Can I trust it?", "Does it predict?", "What matters?"];
  await expect(page.locator(".part > h3")).toHaveText(questions);
  const [trust, accuracy, effects] = questions.map((name) => section(page, name));
  await expect(trust.locator(".answer .message")).toHaveCount(3);
  await expect(accuracy).toContainText("Brier score");
  await expect(accuracy.locator("farrier-chart .title")).toHaveText(["ROC curve", "Calibration"]);

  await button(page, /^Ratios$/).click();
  const [perSd] = (await column(await downloaded(button(page, "Download this table")), "ratio_per_sd"))
    .values;
  await button(effects, "Per standard deviation").click();
  await expect
    .poll(async () => (await drawn(effects.locator("farrier-chart").first()))[0].data[0].x)
    .toBe(perSd);

  await button(effects, "Find a short list").click();
  const model = JSON.parse(await downloaded(button(effects, "The short list’s model")));
  expect(model.encoding.predictors).toEqual([{ name: "<i>dose" }]);
  const report = await downloaded(button(page, "Report (HTML)"));
  expect(report).toMatch(
    /Can I trust it.*Does it predict.*What matters.*The short list, a predictor at a time/s,
  );
  expect(report).toMatch(/--loo.*--select/s);
  expect(report).not.toContain("<i>dose");
});

test("a stray 9 among 0s and 1s is pointed out, and left out of that column alone", async ({ page }) => {
  const rows = Array.from({ length: 40 }, (_, i) => `${7000 + 13 * i},${i === 5 ? 9 : i % 2},${i % 11}`);
  await ask(page, "Regression");
  await choose(page, saved("ill.csv", `SampleID,y,dose\n${rows.join("\n")}`));
  await expect(page.getByRole("radio", { name: /^Yes or no/ })).toBeChecked();
  await expect(field(page, "Row names")).toHaveValue("SampleID");
  await page.getByLabel("Also cross-validate").uncheck();
  await button(page, "Fit the regression").click();
  await expect(page.getByRole("alert")).toContainText("as a code for a missing value would");
  await button(page, "Leave out the rows with 9").click();
  await expect(page.getByText("1 missing value")).toBeVisible();
  await button(page, "Fit the regression").click();
  await expect(page.locator(".headline")).toContainText("39 rows");
  await expectReproduced(page, await downloaded(button(page, "Download this table")));
});
