// Regressions of each kind of outcome on the Analyse page.
import { simulateRegression } from "farrier";
import {
  ask,
  button,
  choose,
  column,
  expectReproduced,
  field,
  finding,
  finished,
  saved,
  section,
  test,
  unfold,
} from "./support/analyse.js";
import { downloaded, drawn, expect, expectAccessible } from "./support/test.js";

test("a survival file, from its columns to hazard ratios and survival curves", async ({ page }) => {
  const {
    x,
    y,
    status = [],
  } = await simulateRegression({ n: 200, p: 2, coefficients: [0.8], family: "cox" });
  const lines = Array.from(y, (time, i) =>
    [
      time,
      status[i] ? "died" : i % 2 ? "alive" : "moved",
      x.values[i],
      i % 3 ? "drug" : "sugar pill",
      0,
    ].join(),
  );
  const file = saved("trial.csv", ["years,status,dose,arm,joined", ...lines].join("\n"));
  await ask(page, "Regression");
  await page.getByLabel("Choose a file").setInputFiles(file);
  await expect(page.getByRole("radio", { name: /^A time to an event/ })).toBeChecked();
  await ask(page, "A measurement");
  await expect(field(page, /^Status/)).toHaveCount(0);
  await ask(page, "A time to an event");
  await field(page, /^Event/).selectOption("died");
  await page
    .getByRole("group", { name: /^Censored/ })
    .getByLabel("alive")
    .check();
  await field(page, /^Start/).selectOption("joined");
  await page.getByLabel("Check the prior").uncheck();
  await page.getByLabel("Also cross-validate").uncheck();
  await page.getByText("More options").click();
  await page.getByLabel("Target ESS").fill("100");
  await field(page, /^arm/).selectOption("sugar pill");
  await field(page, "Interactions").selectOption("pairs");
  const pair = page.getByRole("group", { name: "Pair 1" });
  await field(pair, /^Interaction of/).selectOption("dose");
  await field(pair, /^With/).selectOption("arm");
  await button(page, "Fit the regression").click();
  await finished(page);

  const effects = section(page, "The finding");
  await expect(finding(page)).toContainText("dose");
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
  await expect(page.getByRole("textbox", { name: "Command" })).toHaveValue(
    /(?=.*--censored alive)(?=.*--start joined)/s,
  );
  await button(page, /^Competing events$/).click();
  await expect(page.locator("farrier-results-table")).toContainText("moved");

  await button(page, "Predict new rows with this model").click();
  await expect(page.getByText("model.json")).toBeVisible();
  await page.getByLabel("Choose a file").setInputFiles(saved("new.csv", "dose,arm\n0,drug\n1,drug"));
  await page.getByLabel("Survival times").fill("0.5, 1");
  await button(page, "Predict the rows").click();
  await finished(page);
  await expect(page.locator("farrier-results-table thead")).toContainText(
    /incidence_1_upper.*survival_1_lower/s,
  );
  await expect(page.locator("farrier-chart .title")).toHaveText([/incidence/, /Survival/, /Predictions/]);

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

  const effects = section(page, "The finding");
  for (const part of [
    finding(page),
    effects.locator("canvas"),
    section(page, "Can I trust it?"),
    section(page, "Does it predict?"),
  ])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(page.locator("farrier-chart")).toHaveCount(1);
  await expect(page.getByText("the ratio’s interval excludes 1")).toBeVisible();
  const accuracy = await unfold(page, "Accuracy in detail");
  await expect(accuracy.locator("farrier-chart .title")).toHaveText(["ROC curve", "Calibration"]);

  await button(page, /^Ratios$/).click();
  const [perSd] = (await column(await downloaded(button(page, "Download this table")), "ratio_per_sd"))
    .values;
  await button(effects, "Per standard deviation").click();
  await expect
    .poll(async () => (await drawn(effects.locator("farrier-chart").first()))[0].data[0].x)
    .toBeCloseTo(perSd, 3);

  await button(page, "Find a short list").click();
  const model = JSON.parse(await downloaded(button(page, "The short list’s model")));
  expect(model.encoding.predictors).toEqual([{ name: "<i>dose" }]);
  await expect(section(page, "A short list").getByRole("table")).toContainText(/ratio.*<i>dose/s);
  const report = await downloaded(button(page, "Report (HTML)"));
  expect(report).toMatch(
    /class="finding".*Can I trust it.*Does it predict.*<img.*The checks.*<h2>A short list.*<table.*a predictor at a time/s,
  );
  expect(report).toMatch(/--loo.*--select/s);
  expect(report).not.toContain("<i>dose");

  await button(page, "Predict new rows with the short list").click();
  await choose(page, saved("new.csv", "<i>dose\n-20\n20"));
  await button(page, "Predict the rows").click();
  await expect(finding(page)).toContainText("2 of 2 rows");
});

test("curves, logarithms, two groupings, a slope and an average effect, from the form to the command", async ({
  page,
}) => {
  const wave = (frequency, i) => Math.sin(frequency * i * i + 1);
  const rows = Array.from({ length: 96 }, (_, i) => {
    const [age, dose, days] = [wave(1, i), Math.exp(wave(2, i)), wave(3, i)];
    const y = 4 * age ** 2 + Math.log(dose) + wave(5, i % 8) * (1 + days) + wave(6, i % 7) + 0.5 * wave(4, i);
    return [y, age, dose, days, `w${i % 8}`, `r${i % 7}`].join();
  });
  const tick = (group, name) =>
    page.getByRole("group", { name: group }).getByLabel(name, { exact: true }).check();
  await ask(page, "Regression");
  await choose(page, saved("wards.csv", ["y,age,dose,days,wing,reader", ...rows].join("\n")));
  await page.getByLabel("Also cross-validate").uncheck();
  await page.getByLabel("Check the prior").uncheck();
  await page.getByText("More options").click();
  await page.getByLabel("Max iterations").fill("40");
  await field(page, /^Clusters/).selectOption("wing");
  await field(page, "Also clustered by").first().selectOption("reader");
  await expect(field(page, "Hold out together").locator(":checked")).toHaveText("Whole clusters");
  await tick("Slopes that vary by wing", "days");
  await field(page, /^Curves/).selectOption("some");
  await tick("May act along a curve", "age");
  await tick("Logarithms", "dose");
  await tick("Average effect of", "dose");
  await button(page, "Fit the regression").click();
  await finished(page);

  await expect(section(page, "Curves").locator(".title")).toHaveText(["The curve of age"]);
  await expect(section(page, "Clusters").locator(".title")).toHaveText([
    "Intercepts by wing",
    "Slopes of days by wing",
    "Intercepts by reader",
  ]);
  await expectReproduced(page, await downloaded(button(page, "Download this table")));
  await button(page, /^Average effects$/).click();
  await expect(page.locator("farrier-results-table")).toContainText("dose");
  await expectAccessible(page);
});

test("a message about a control of another kind of outcome says how to reach it", async ({ page }) => {
  const rows = Array.from({ length: 30 }, (_, i) => `${["red", "green", "blue"][i % 3]},${Math.sin(i)}`);
  await ask(page, "Regression");
  await choose(page, saved("colours.csv", ["y,x", ...rows].join("\n")));
  await ask(page, "A measurement");
  await button(page, "Fit the regression").click();
  await expect(page.getByRole("alert")).toContainText(
    "“Order of the grades” (shown once “Kind of outcome” is “A grade”)",
  );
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
  await expect(finding(page)).toContainText("39 rows");
});
