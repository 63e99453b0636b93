// Whole jobs on the Analyse page, from a file to what is taken away.
import { readFileSync } from "node:fs";
import { simulateRegression, writeCsv } from "farrier";
import {
  ask,
  button,
  choose,
  column,
  expectReproduced,
  field,
  finding,
  finished,
  fixture,
  saved,
  section,
  test,
  unfold,
} from "./support/analyse.js";
import { downloaded, drawn, expect, expectAccessible } from "./support/test.js";

test("job B: estimates with standard errors, from file to download", async ({ page }) => {
  await page
    .getByLabel("Choose a file")
    .setInputFiles(saved("it's $HOME.csv", readFileSync(fixture("effects.csv"))));
  await expect(page.getByText("35 rows and 3 columns · comma-separated")).toBeVisible();
  await expect(field(page, "Standard errors")).toHaveValue("se");
  await button(page, "Shrink the estimates").click();
  await finished(page);
  await expect(finding(page)).toContainText(/of 30 estimates stand out/);
  await unfold(page, "How far each estimate was shrunk");
  await expect(page.locator("farrier-chart")).toHaveCount(2);
  expect((await drawn(page.locator("farrier-chart").last()))[0].data).toHaveLength(30);

  const table = page.locator("farrier-results-table");
  await table.getByRole("button", { name: "mean" }).dblclick();
  await expect(table.getByRole("rowheader").first()).toHaveText("t4");
  await table.getByRole("searchbox").fill("BOLD");
  await expect(table.getByRole("row").last()).toContainText(/<b>bold<\/b>.*se is negative/s);

  const csv = await downloaded(button(page, "Download this table"));
  expect((await column(csv, "id")).cells.filter((id) => /^007|1\+1/.test(id))).toEqual(["007", "'=1+1"]);
  await expectReproduced(page, csv);
  expect(await downloaded(button(page, "Draws for R"))).toMatch(/^\.chain,\.iteration,\.draw,theta\[1\]/);
  await expectAccessible(page);
});

test("job A: genes and a clinical sheet, from files to a report and a next cohort", async ({ page }) => {
  const design = {
    n: 60,
    p: 80,
    coefficients: [3, 0, 0, 0, 0, -2],
    correlation: 0.95,
    blockSize: 5,
    testRows: 5,
  };
  const { x, y, names, test: next } = await simulateRegression(design);
  const genes = ({ rows, values }) => [
    { name: "", values: names },
    ...Array.from({ length: rows }, (_, i) => ({
      name: `0${i}`,
      values: names.map((_, j) => values[j * rows + i]),
    })),
  ];
  const clinical = (outcome) => {
    const rows = Array.from(
      outcome,
      (value, i) => `0${i},${value},${i === 3 ? "" : 30 + i},${i % 2 ? "f" : "m"}`,
    );
    return `sample,response,age,sex\n${rows.reverse().join("\n")}`;
  };
  const openFiles = async (expression, sheet) => {
    await page.getByLabel("Choose a file").setInputFiles(expression);
    await page.getByLabel("Transpose").check();
    await page.getByText("Join a second file by ID").click();
    await page.getByLabel("Choose a second file").setInputFiles(sheet);
  };

  await ask(page, "Regression");
  await openFiles(
    saved("genes.csv", writeCsv(genes(x))),
    saved("clinical.csv", `${clinical(y)}\nstray,1,50,f`),
  );
  await expect(page.getByText('had no match: "stray"')).toBeVisible();
  await field(page, "Outcome").selectOption("response");
  const unshrunk = page.getByRole("group", { name: "Do not shrink" });
  for (const name of ["age", "sex"]) await unshrunk.getByRole("checkbox", { name }).check();
  await page.getByLabel("Expected signals").fill("3");
  await page.getByText("More options").click();
  await page.getByLabel("Folds").fill("3");
  await button(page, "Fit the regression").click();
  await finished(page);

  await expect(section(page, "Can I trust it?").locator(".warning")).toHaveCount(0);
  await expect(section(page, "Accuracy in detail")).toContainText("unshrunk columns alone");
  await expect(finding(page)).toContainText(/x1\b.*x6\b/s);
  const csv = await downloaded(button(page, "Download this table"));
  expect((await column(csv, "status")).cells).toContain("not shrunk; 1 value filled");
  await expectReproduced(page, csv);

  const report = await downloaded(button(page, "Report (HTML)"));
  expect(report).toMatch(/3-fold cross-validation.*farrier \d+\.\d+\.\d+ with seed 1.*Piironen, J\./s);
  expect(report).toMatch(/<img alt="Effects.*<img alt="Observed against predicted.*<img alt="Joint effects/s);
  expect(report).not.toMatch(/<script|(src|href)="(?!data:)/);

  const model = saved("model.json", await downloaded(button(page, "Model (JSON)")));
  await page.reload();
  await ask(page, "Predict");
  await openFiles(saved("next.csv", writeCsv(genes(next.x))), saved("next-clinical.csv", clinical(next.y)));
  await page.getByLabel("Choose a saved model").setInputFiles(model);
  await button(page, "Predict the rows").click();
  const { values } = await column(await downloaded(button(page, "Download this table")), "mean");
  expect(values).toHaveLength(5);
  for (const [i, value] of values.entries()) expect(Math.abs(value - next.mean[i])).toBeLessThan(2);
});

test("a user's text stays text in the report and in a chart, and charts save at print size", async ({
  page,
}) => {
  const rows = Array.from({ length: 20 }, (_, i) => `<i>${i}</i>,${i === 0 ? 9 : (i % 5) / 4},1`);
  await page
    .getByLabel("Choose a file")
    .setInputFiles(saved("tags.csv", `id,<b>effect</b>,se\n${rows.join("\n")}`));
  await button(page, "Shrink the estimates").click();
  const report = await downloaded(button(page, "Report (HTML)"));
  expect(report).toContain("&lt;i&gt;0&lt;/i&gt;");
  expect(report).not.toMatch(/<i>0|>\s*<b>effect/);
  expect(await downloaded(button(page, "SVG of The largest signals"))).toMatch(
    /^<svg.*>&lt;i&gt;0&lt;\/i&gt;<\/text>/s,
  );
  const [png] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "PNG of The largest signals").click(),
  ]);
  expect(readFileSync(await png.path()).readUInt32BE(16)).toBe(2560);
});

test("odds ratios with limits are recognised, and fitted as ratios though no scale is stated", async ({
  page,
}) => {
  const file = saved("or-ci.csv", readFileSync(fixture("misread/no-se-column/or-ci.csv")));
  await page.getByLabel("Choose a file").setInputFiles(file);
  await expect(field(page, "Upper limits")).toHaveValue("CI_high");
  await button(page, "Shrink the estimates").click();
  await finished(page);
  await expect(finding(page)).toContainText("of 60 ratios stand out from 1");
  const csv = await downloaded(button(page, "Download this table"));
  expect((await column(csv, "ratio")).values[0]).toBeCloseTo(2.1, 1);
  await expectReproduced(page, csv);

  await field(page, "Scale").selectOption("Not stated");
  await button(page, "Shrink the estimates").click();
  await expect(button(page, "Report (HTML)")).toBeEnabled();
  expect(await downloaded(button(page, "Download this table"))).toBe(csv);
});

for (const [kind, answer] of [
  ["Shrink estimates", /of 2,000 estimates stand out/],
  ["Fit a curve", /scatter of about 0\.1/],
  ["Covariance", /Filled 10 missing cells/],
  ["Predict", /for 20 of 20 rows/],
] as const) {
  test(`the example of "${kind}" runs in one click`, async ({ page }) => {
    await ask(page, kind);
    await button(page, "Try a simulated example").click();
    const findings = section(page, "The finding");
    await expect(findings.locator(".answer")).toContainText(answer, { timeout: 120_000 });
    const series = await drawn(findings.locator("farrier-chart").first());
    expect(series.flatMap(({ data }) => data).length).toBeGreaterThan(5);
    // A mark that the SVG context cannot record also logs an error, which fails the test.
    const svg = await downloaded(button(findings, "SVG of").first());
    expect(svg).toMatch(/rgb\(0, ?103, ?165\)/);
  });
}

test("on a phone, a table says that it scrolls, and shows each estimate beside its shrunk value", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const rows = Array.from(
    { length: 30 },
    (_, i) => `rs${i},1,${1000 * i},A,G,0.3,${i === 0 ? 9 : (i % 5) / 4},1`,
  );
  await choose(
    page,
    saved("gwas.csv", `rsid,chr,position,a1,a2,effect_allele_frequency,beta,se\n${rows.join("\n")}`),
  );
  await button(page, "Shrink the estimates").click();
  const table = page.locator("farrier-results-table");
  await expect(table.getByText("Scroll sideways")).toBeVisible();
  await table.scrollIntoViewIfNeeded();
  for (const name of ["rsid", "beta", "mean"])
    await expect(table.getByRole("columnheader", { name, exact: true })).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
