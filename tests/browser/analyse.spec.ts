import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { columnNamed, readTable, simulateRegression, writeCsv } from "farrier";
import { downloaded, drawn, expect, expectAccessible, test } from "./support/test.js";

const root = join(import.meta.dirname, "../..");
const fixture = (name) => join(root, "tests/fixtures/tables", name);
const button = (page, name) => page.getByRole("button", { name });
const field = (page, name) => page.getByRole("combobox", { name });
const section = (page, name) => page.getByRole("region", { name });
const finished = (page) =>
  expect(page.locator("farrier-analyse")).toHaveAttribute("data-state", "ready", { timeout: 120_000 });
const column = async (csv, name) => columnNamed(await readTable({ source: csv }), name);

/** Inside the project, where a script can import "farrier". */
function saved(name, text) {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Runs the command and the script that the page shows. */
async function reproduced(page) {
  await page.getByText("Reproduce it with a command").click();
  const [command, script] = await Promise.all(
    ["Command", "Script, for Node"].map((name) => page.getByRole("textbox", { name }).inputValue()),
  );
  const env = { ...process.env, NODE: process.execPath, CLI: join(root, "dist/cli.js") };
  const options = { cwd: test.info().outputPath(), env, encoding: "utf8", stdio: "pipe" } as const;
  return [
    execFileSync("sh", ["-c", `farrier() { "$NODE" "$CLI" "$@"; }\n${command}`], options),
    execFileSync(process.execPath, [saved("script.mjs", script)], options),
  ];
}

/** A download is for Excel, and so has a byte-order mark too. */
async function expectReproduced(page, csv) {
  expect((await reproduced(page)).map((text) => `\uFEFF${text}`)).toEqual([csv, csv]);
}

/** Every request must be for one of the site's own files, and carry nothing. */
test.beforeEach(async ({ page, baseURL }) => {
  page.on("request", (request) => {
    if (/^(blob|data):/.test(request.url())) return;
    expect
      .soft(`${request.method()} ${request.url().replace(baseURL, "")}`)
      .toMatch(/^GET (analyse\.html|icon\.svg|assets\/[\w.-]+)$/);
  });
  await page.goto("analyse.html");
});

test("job B: estimates with standard errors, from file to download", async ({ page }) => {
  await page
    .getByLabel("Choose a file")
    .setInputFiles(saved("it's $HOME.csv", readFileSync(fixture("effects.csv"))));
  await expect(page.getByText("35 rows and 3 columns · comma-separated")).toBeVisible();
  await expect(field(page, "Standard errors")).toHaveValue("se");
  await button(page, "Shrink the estimates").click();
  await finished(page);
  await expect(page.locator(".answer")).toContainText(/of 30 estimates stand out/);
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

  await page.getByRole("radio", { name: /^Regression/ }).check();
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

  await expect(page.locator(".message.trusted").first()).toContainText("Converged");
  await expect(section(page, "Does it predict?")).toContainText("better than the unshrunk columns alone");
  await expect(section(page, "What matters?")).toContainText(
    'the joint effect is clear in 2, led by "x1", "x6"',
  );
  const csv = await downloaded(button(page, "Download this table"));
  expect((await column(csv, "status")).cells).toContain("not shrunk; 1 value filled");
  await expectReproduced(page, csv);
  await expectAccessible(page);

  const report = await downloaded(button(page, "Report (HTML)"));
  expect(report).toMatch(/3-fold cross-validation.*farrier \d+\.\d+\.\d+ with seed 1.*Piironen, J\./s);
  expect(report.match(/<img /g)).toHaveLength(await page.locator("farrier-chart").count());
  expect(report).not.toMatch(/<script|(src|href)="(?!data:)/);

  const model = saved("model.json", await downloaded(button(page, "Model (JSON)")));
  await page.reload();
  await page.getByRole("radio", { name: /^Predict/ }).check();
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

test("an ambiguous file is put right where it is, and an error keeps the choices", async ({ page }) => {
  await page.getByLabel("Paste cells").evaluate((area) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "id\tz\tse\na\t1,286\t1\nb\t9,870\t1\nc\t1,100\t1");
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect(page.getByRole("alert")).toContainText("could mean 1286 or 1.286");
  await field(page, "Decimal mark").selectOption(",");
  await expect(page.locator("farrier-preview")).toContainText("1.286");
  await field(page, /^Estimates/).selectOption("id");
  await button(page, "Shrink the estimates").click();
  await expect(page.getByRole("alert")).toContainText("id is not a number");
  await expect(field(page, /^Estimates/)).toHaveValue("id");
  await expect(field(page, "Decimal mark")).toHaveValue(",");
});

test("a gzipped file keeps some rows, and a code adds to the usual missing values", async ({ page }) => {
  const rows = ["a,ADD,0.2,1", "a,AGE,5,1", "b,ADD,-9,1", "c,ADD,NA,1", "é,ADD,8,1", "e,ADD,-0.4,1"];
  await page
    .getByLabel("Choose a file")
    .setInputFiles(saved("glm.csv.gz", gzipSync(`id,test,beta,se\n${rows.join("\n")}`)));
  await page.getByText("Change how it is read").click();
  await page.getByLabel("Missing values").fill("-9");
  await page.keyboard.press("Tab");
  await expect(page.getByText("2 missing values")).toBeVisible();
  await page.getByText("Keep only some rows").click();
  await field(page, "Keep rows where").selectOption("test");
  await page.getByLabel("Has the value").fill("DOM");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("alert")).toContainText('It holds "ADD", "AGE"');
  await page.getByLabel("Has the value").fill("ADD");
  await page.keyboard.press("Tab");
  await expect(page.getByText("Kept 5 rows.")).toBeVisible();
  await button(page, "Shrink the estimates").click();
  await finished(page);
  const csv = await downloaded(button(page, "Download this table"));
  expect((await column(csv, "file_row")).cells).toEqual(["2", "4", "5", "6", "7"]);
  await expectReproduced(page, csv);
});

test("a long fit can be stopped, and the page still works", async ({ page }) => {
  await page.getByRole("radio", { name: /^Regression/ }).check();
  await page.getByLabel("Choose a file").setInputFiles(fixture("train.csv"));
  await page.getByText("More options").click();
  await page.getByLabel("Target ESS").fill("10000");
  await page.getByLabel("Folds").fill("20");
  await button(page, "Fit the regression").click();
  await button(page, "Stop").click();
  await expect(page.locator("farrier-analyse")).toHaveAttribute("data-state", "stopped");
  await page.getByLabel("Target ESS").fill("");
  await page.getByLabel("Also cross-validate").uncheck();
  await button(page, "Fit the regression").click();
  await expect(section(page, "What matters?")).toContainText('"dose"');
});

for (const [kind, answer] of [
  ["Shrink estimates", /of 2,000 estimates stand out/],
  ["Regression", /joint effect is clear/],
  ["Fit a curve", /scatter of about 0\.1/],
  ["Covariance", /Filled 10 missing cells/],
  ["Predict", /for 20 of 20 rows/],
] as const) {
  test(`the example of "${kind}" runs in one click`, async ({ page }) => {
    await page.getByRole("radio", { name: new RegExp(`^${kind}`) }).check();
    await button(page, "Try a simulated example").click();
    const findings = page.locator(".part").last();
    await expect(findings.locator(".answer")).toContainText(answer, { timeout: 120_000 });
    const series = await drawn(findings.locator("farrier-chart").first());
    expect(series.flatMap(({ data }) => data).length).toBeGreaterThan(5);
    // A mark that the SVG context cannot record also logs an error, which fails the test.
    const svg = await downloaded(button(findings, "SVG of").first());
    expect(svg).toMatch(/rgb\(0, ?103, ?165\)/);
  });
}

test("errors, verdicts and the report name the page's own controls", async ({ page }) => {
  const camelCase = /\b[a-z]+[A-Z]\w*/;
  await page.getByRole("radio", { name: "Regression" }).check();
  await page.getByLabel("Choose a file").setInputFiles(fixture("train.csv"));
  await page.getByLabel("Also cross-validate").uncheck();
  await page.getByText("More options").click();
  await page.getByLabel("Group correlation").fill("7");
  await button(page, "Fit the regression").click();
  await expect(page.getByRole("alert")).toContainText("“Group correlation” must be");

  await page.getByLabel("Group correlation").fill("");
  await page.getByLabel("Max iterations").fill("20");
  await button(page, "Fit the regression").click();
  await finished(page);
  await expect(page.getByText("Raise “Max iterations”")).toBeVisible();
  expect((await page.locator(".message, .answer").allInnerTexts()).join(" ")).not.toMatch(camelCase);
  const [report] = (await downloaded(button(page, "Report (HTML)"))).split("To reproduce it");
  expect(report).toContain("Raise “Max iterations”");
  expect(report.replace(/<[^>]*>/g, " ")).not.toMatch(camelCase);
});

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
  await page.getByRole("radio", { name: /^Regression/ }).check();
  await page.getByLabel("Choose a file").setInputFiles(file);
  await field(page, "Outcome").selectOption("years");
  await expect(field(page, /^Status/)).toHaveCount(0);
  await field(page, "Family").selectOption("cox");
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
});

test("two classes, from the checks to ratios per standard deviation and a short list", async ({ page }) => {
  const { x, y } = await simulateRegression({ n: 150, p: 3, coefficients: [2], family: "logistic" });
  const lines = Array.from(y, (ill, i) =>
    [ill, 10 * x.values[i], x.values[150 + i], x.values[300 + i]].join(),
  );
  await page.getByRole("radio", { name: /^Regression/ }).check();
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
  expect(report).toMatch(/--slab learn.*--loo.*--select/s);
  expect(report).not.toContain("<i>dose");
});

test("odds ratios with limits are recognised, and warned of if the scale is taken back", async ({ page }) => {
  const file = saved("or-ci.csv", readFileSync(fixture("misread/no-se-column/or-ci.csv")));
  await page.getByLabel("Choose a file").setInputFiles(file);
  await expect(field(page, "Upper limits")).toHaveValue("CI_high");
  await button(page, "Shrink the estimates").click();
  await finished(page);
  await expect(page.locator(".answer")).toContainText("6 of 60 ratios stand out from 1");
  const csv = await downloaded(button(page, "Download this table"));
  expect((await column(csv, "ratio")).values[0]).toBeCloseTo(2.1, 1);
  await expectReproduced(page, csv);

  await field(page, "Scale").selectOption("Not stated");
  await button(page, "Shrink the estimates").click();
  await expect(page.getByText(/look like ratios.*set “Scale” to ratio/)).toBeVisible();
});
