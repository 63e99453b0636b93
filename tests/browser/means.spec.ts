import { readFileSync } from "node:fs";
import { columnNamed, fitMeans, priorNames, readTable } from "farrier";
import { downloadedResults, drawn, expect, expectAccessible, fixture, ready, test } from "./support/test.js";

async function open(page, query = "") {
  await page.goto(`index.html${query}`);
  const figure = page.locator("farrier-means");
  await ready(figure);
  return figure;
}

async function drop(figure, name, text) {
  const dataTransfer = await figure.page().evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await figure.dispatchEvent("drop", { dataTransfer });
}

const small = "?means=100&weak-signals=0&sigma=known";

test("the site opens on a finished, accessible comparison", async ({ page }) => {
  const figure = await open(page);
  await expect(figure.getByRole("status")).toHaveText(
    /lower under Horseshoe than under Laplace.*favour Horseshoe/,
  );
  const [shrinkage, tau, intervals] = await Promise.all(
    (await figure.locator("farrier-chart").all()).map(drawn),
  );
  expect(shrinkage.map(({ label, data }) => [label, data.length])).toEqual([
    ["Horseshoe", 1000],
    ["Laplace", 1000],
  ]);
  expect(tau.map(({ label }) => label)).toEqual(["Horseshoe", "Laplace"]);
  expect(intervals.map(({ label }) => label)).toEqual(["Horseshoe", "Laplace", "Truth"]);
  await expect(figure.getByRole("columnheader")).toContainText([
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
});

test("each of the twelve priors can be chosen, and has its own colour", async ({ page }) => {
  const figure = await open(page, `${small}&rival=normal`);
  const colors = new Set();
  for (const prior of priorNames) {
    const menu = figure.getByRole("combobox").first();
    await menu.selectOption(prior);
    const label = await menu.evaluate((select) => select.selectedOptions[0].text);
    const first = async () => (await drawn(figure.locator("farrier-chart").first()))[0];
    await expect.poll(async () => (await first()).label, { intervals: [50] }).toBe(label);
    colors.add((await first()).borderColor);
  }
  expect(colors.size).toBe(12);
});

test("a parameter out of range gets the library's message, and the next fit works", async ({ page }) => {
  const figure = await open(page, `${small}&prior=student-t`);
  await figure.getByLabel("Degrees of freedom").fill("-1");
  await page.keyboard.press("Enter");
  await expect(figure.getByRole("alert")).toHaveText(/^Degrees of freedom in “Prior” must be.*-1/);
  await figure.getByLabel("Degrees of freedom").fill("4");
  await page.keyboard.press("Enter");
  await expect(figure.getByRole("rowheader").first()).toHaveText("Student’s t (df=4)");
});

test("a dropped file is fitted as the library fits it, and every row keeps its place", async ({ page }) => {
  const figure = await open(page, small);
  await drop(figure, "effects.csv", readFileSync(fixture("tables/effects.csv"), "utf8"));
  await figure.getByLabel("Standard errors").selectOption("se");
  await expect(figure.getByRole("status")).toContainText("Of 30 values");
  const results = await downloadedResults(figure);

  const clean = await readTable({ source: readFileSync(fixture("tables/effects-clean.csv")) });
  const [y, se] = ["estimate", "se"].map((name) => columnNamed(clean, name).values);
  for (const prior of ["horseshoe", "laplace"]) {
    const { mean } = await fitMeans({ y, se, prior });
    expect([...columnNamed(results, `${prior}_mean`).values]).toEqual([
      ...mean,
      ...Array(5).fill(Number.NaN),
    ]);
  }
  expect(columnNamed(results, "id").cells).toEqual(
    expect.arrayContaining(["007", "1e5", "'=1+1", "<b>bold</b>"]),
  );
  expect(columnNamed(results, "status").cells[30]).toMatch(/se is zero/);
});

test("pasted cells with decimal commas are read, and the format is shown", async ({ page }) => {
  const figure = await open(page, small);
  await figure.getByLabel("Paste a table").evaluate(
    (box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    readFileSync(fixture("tables/effects-semicolon.csv"), "utf8"),
  );
  await expect(figure.getByLabel("Decimal mark")).toHaveValue(",");
  await expect(figure.getByRole("status")).toContainText("Of 30 values");
  expect(columnNamed(await downloadedResults(figure), "estimate").values[1]).toBe(1.286);
  await figure.getByRole("button", { name: "Remove" }).click();
  await expect(figure.getByRole("status")).toContainText("Squared error");
});

test("a file that is not a table gets a message, and the comparison stays", async ({ page }) => {
  const figure = await open(page, small);
  await figure.locator("input[type=file]").setInputFiles({
    name: "photo.png",
    mimeType: "image/png",
    buffer: Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]),
  });
  await expect(figure.getByRole("alert")).toContainText("is not utf-8 text");
  await expect(figure.getByRole("status")).toContainText("Squared error");
});
