// Giving files to the Analyse page: none is lost, and no result outlives its own.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { analyseRegression, readTable } from "farrier";
import {
  ask,
  button,
  choose,
  column,
  drop,
  expectReproduced,
  field,
  finding,
  finished,
  fixture,
  paste,
  saved,
  test,
} from "./support/analyse.js";
import { downloaded, expect } from "./support/test.js";

test("an ambiguous file is put right where it is, and an error keeps the choices", async ({ page }) => {
  await paste(page, "id\tz\tse\na\t1,286\t1\nb\t9,870\t1\nc\t1,100\t1");
  await expect(page.getByRole("alert")).toContainText("could mean 1286 or 1.286");
  await expect(field(page, "Decimal mark")).toHaveAttribute("aria-invalid", "true");
  await field(page, "Decimal mark").selectOption(",");
  await expect(page.locator("farrier-preview")).toContainText("1.286");
  await field(page, /^Estimates/).selectOption("id");
  await button(page, "Shrink the estimates").click();
  await expect(page.getByRole("alert")).toContainText(/"id".*number/);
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

test("a wrong file does not replace a good one, and no file shows another's results", async ({ page }) => {
  await choose(page, fixture("effects-clean.csv"));
  await page.getByText("More options").click();
  await page.getByLabel("Interval level").fill("0.8");
  await button(page, "Shrink the estimates").click();
  await finished(page);
  const results = page.getByRole("heading", { name: "Results" });

  await drop(page, { "a.csv": "", "b.csv": "", "c.csv": "" });
  await expect(page.getByRole("alert")).toContainText("Give one table, or two to join");
  await drop(page, { "photo.png": "\0\0\0" });
  await expect(page.getByRole("alert")).toContainText(
    "photo.png could not be read, so effects-clean.csv is still in use",
  );
  await expect(page.getByRole("alert")).toBeInViewport();
  await drop(page, { "notes.txt": "Things to do\nRing the lab\nOrder more tips" });
  await expect(page.getByRole("alert")).toContainText(
    "notes.txt has no column of numbers, so effects-clean.csv",
  );
  await expect(button(page, "Report (HTML)")).toBeEnabled();
  await drop(page, { "photo.png": "\0\0\0" });
  await button(page, "Open photo.png").click();
  await expect(page.getByRole("heading", { name: "photo.png" })).toBeVisible();
  await expect(results).toHaveCount(0);

  await drop(page, { "other.csv": "name,z\na,1\nb,2\nc,9" });
  await expect(page.getByLabel("Standard error", { exact: true })).toHaveValue("1");
  await expect(page.getByLabel("Interval level")).toHaveValue("");
  await expect(results).toHaveCount(0);

  await button(page, "Go back to effects-clean.csv").click();
  await expect(page.getByLabel("Interval level")).toHaveValue("0.8");
  await expect(button(page, "Report (HTML)")).toBeEnabled();

  await page.getByText("Join a second file by ID").click();
  await page.getByLabel("Choose a second file").setInputFiles(saved("empty.csv", ""));
  await expect(page.getByRole("alert")).toContainText("The file is empty");
  await expect(results).toHaveCount(0);
});

test("going back restores any earlier files, with their join and results, and leaving asks first", async ({
  page,
}) => {
  const leavingAsks = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  const sheet = (header, rows, cell) =>
    [header, ...Array.from({ length: rows }, (_, i) => `${cell(i)},t${i}`)].join("\n");
  const errors = (rows) =>
    saved(
      `errors-${rows}.csv`,
      sheet("se,key", rows, () => 1),
    );
  const run = async (rows) => {
    await button(page, "Shrink the estimates").click();
    await expect(finding(page)).toContainText(`of ${rows} estimates`);
  };
  await choose(
    page,
    saved(
      "effects.csv",
      sheet("beta,test", 12, (i) => (i ? Math.sin(i) : 9)),
    ),
    errors(10),
  );
  await field(page, "IDs in effects.csv").selectOption("test");
  await field(page, "IDs in errors-10.csv").selectOption("key");
  expect(await leavingAsks()).toBe(false);
  await run(10);
  expect(await leavingAsks()).toBe(true);
  await page.getByLabel("Replace errors-10.csv").setInputFiles(errors(8));
  await expect(page.getByText("Joined 8 rows")).toBeVisible();
  await run(8);
  await button(page, "Remove errors-8.csv").click();
  for (const rows of [5, 6]) {
    await drop(page, { "other.csv": sheet("z,name", rows, Math.sin) });
    await expect(page.getByText(`${rows} rows and 2 columns`)).toBeVisible();
  }
  await expect(button(page, /^Go back/)).toHaveText([/other.csv \(version 1\)/, /errors-8/, /errors-10/]);

  for (const rows of [10, 8]) {
    await button(page, `Go back to effects.csv and errors-${rows}.csv`).click();
    await expect(finding(page)).toContainText(`of ${rows} estimates`);
    await expect(field(page, "IDs in effects.csv")).toHaveValue("test");
    await expect(button(page, "Report (HTML)")).toBeEnabled();
  }
});

test("a typed standard error outlasts a change of column", async ({ page }) => {
  await paste(page, "first,second\n0.5,1.5\n2.5,0.1\n0.3,7.2");
  await page.getByLabel("Standard error", { exact: true }).fill("2.5");
  await page.keyboard.press("Tab");
  await field(page, /^Estimates/).selectOption("second");
  await button(page, "Shrink the estimates").click();
  await expect(page.getByRole("textbox", { name: "Command", includeHidden: true })).toHaveValue(
    /--y second.*--se 2.5/s,
  );
});

test("an example neither replaces the user's file nor lends it its settings", async ({ page }) => {
  await ask(page, "Regression");
  await choose(page, fixture("train.csv"));
  await button(page, "a measurement").click();
  await expect(page.getByLabel("Expected signals")).toHaveValue("5");
  await button(page, "Back to train.csv").click();
  await expect(page.getByRole("heading", { name: "train.csv" })).toBeVisible();
  await expect(page.getByLabel("Expected signals")).toHaveValue("");
  await expect(button(page, "Stop")).toHaveCount(0);
});

test("a pasted row of numbers is a list of estimates", async ({ page }) => {
  await paste(page, "0.2, -0.5, 0.1, 9.3, 0.4, -0.3, 0.8, -1.1");
  await button(page, "Shrink the estimates").click();
  await expect(finding(page)).toContainText("of 8 estimates");
});

test("a model that is given first, in the table's place, is taken as the model", async ({ page }) => {
  const table = await readTable({ source: readFileSync(fixture("train.csv")) });
  const { model } = await analyseRegression({ table, y: "y", chains: 1, maxIterations: 50 });
  await choose(page, saved("fit.json", JSON.stringify(model)));
  await expect(page.getByRole("radio", { name: /^Predict/ })).toBeChecked();
  await drop(page, { "notes.json": '{"to": "do"}' });
  await expect(page.getByRole("alert")).toContainText("model");
  await expect(page.locator(".slot")).toContainText("fit.json");
  await choose(page, fixture("predict.csv"));
  await button(page, "Predict the rows").click();
  await expect(page.locator("farrier-results-table")).toContainText("mean");
});
