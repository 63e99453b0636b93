// The reader's own file on the Means page.
import { readFileSync } from "node:fs";
import { columnNamed, fitMeans, readTable } from "farrier";
import {
  downloadedResults,
  expect,
  expectAccessible,
  fixture,
  freshFigure,
  ready,
  sharedPage,
  test,
} from "./support/test.js";

const small = "means=100&weak-signals=0&sigma=known";
const effects = readFileSync(fixture("tables/effects.csv"), "utf8");
const z = Array.from({ length: 40 }, (_, i) => (i === 0 ? 9 : Math.round(150 * Math.sin(i)) / 100));

const shared = sharedPage((page) => page.goto(`index.html?${small}`));

async function open(attributes = "") {
  const figure = await freshFigure(shared(), "farrier-means", `${small.replaceAll("&", " ")} ${attributes}`);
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

async function paste(figure, text) {
  await figure.getByText("Use your own data").click();
  await figure.getByLabel("Paste a table").evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}

const horseshoeMeans = async (figure) =>
  columnNamed(await downloadedResults(figure), "horseshoe_mean").values;

test("a dropped file is fitted as the library fits it, and every row keeps its place", async () => {
  const figure = await open();
  await drop(figure, "effects.csv", effects);
  await expect(figure.getByRole("status")).toContainText("effects.csv");
  await expect(figure.getByRole("rowheader", { name: "Noise" })).toHaveCount(0);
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

test("pasted cells with decimal commas are read, and the format is shown", async () => {
  const figure = await open();
  await paste(figure, readFileSync(fixture("tables/effects-semicolon.csv"), "utf8"));
  await expect(figure.getByLabel("Decimal mark")).toHaveValue(",");
  await expect(figure.getByRole("status")).toContainText("the pasted text");
  expect(columnNamed(await downloadedResults(figure), "estimate").values[1]).toBe(1.286);
  await figure.getByRole("button", { name: "Remove" }).click();
  await expect(figure.getByRole("status")).toContainText("Squared error");
});

test("a pasted row of numbers is a list, and takes no noise level from the simulation", async () => {
  const figure = await open("noise=3");
  await paste(figure, z.join(", "));
  await expect(figure.getByRole("status")).toContainText("the pasted text");
  expect(await horseshoeMeans(figure)).toEqual((await fitMeans({ y: z })).mean);
});

test("z is preferred to a position, has a standard error of 1, and cannot be its own error", async () => {
  const figure = await open();
  await drop(
    figure,
    "scan.csv",
    `SampleID,position,z\n${z.map((one, i) => `${i},${1000 * i},${one}`).join("\n")}`,
  );
  await expect(figure.getByRole("status")).toContainText("scan.csv");
  expect(await horseshoeMeans(figure)).toEqual((await fitMeans({ y: z, se: 1 })).mean);
  await expect(figure.getByLabel("Column of errors").getByRole("option")).toHaveText([
    /^None/,
    "SampleID",
    "position",
  ]);

  await figure.getByRole("spinbutton", { name: "Standard error" }).fill("-1");
  await shared().keyboard.press("Enter");
  await expect(figure.getByRole("alert")).toHaveText(/^“Standard error” must/);
  await expect(figure.locator("[aria-invalid=true]")).toHaveValue("-1");
});

test("estimates that may be ratios are a question with buttons", async () => {
  const figure = await open();
  await drop(figure, "odds.csv", `estimate,se\n${z.map((one) => `${Math.exp(one / 5)},0.2`).join("\n")}`);
  await figure.getByRole("button", { name: "Fit them as ratios" }).click();
  await expect(figure.getByRole("status")).toContainText("Signals in odds.csv: 1");
});

test("a wrong file leaves the good one in use, and the figure says which it shows", async () => {
  const figure = await open();
  await drop(figure, "photo.png", "\0\0PNG\0");
  await expect(
    figure.getByText("Could not use photo.png. The figure still shows simulated data."),
  ).toBeVisible();
  await drop(figure, "effects.csv", effects);
  await expect(figure.getByRole("status")).toContainText("effects.csv");
  await drop(figure, "notes.txt", "Dear all,\nsee below\nthanks");
  await expect(
    figure.getByText("Could not use notes.txt. The figure still shows effects.csv."),
  ).toBeVisible();
  await expect(figure.getByRole("status")).toContainText("effects.csv");
  await expectAccessible(shared());
  await figure.getByRole("button", { name: "Dismiss" }).click();
  await expect(figure.getByText("Rows read from effects.csv: 35.")).toBeVisible();
});

test("a second file that cannot be fitted leaves none of the first one's results", async () => {
  const figure = await open();
  await drop(figure, "effects.csv", effects);
  await expect(figure.getByRole("status")).toContainText("effects.csv");
  await drop(figure, "zeros.csv", "estimate,se\n1,0\n2,0\n3,0");
  await expect(figure).toHaveAttribute("data-state", "error");
  await expect(figure.getByRole("status")).toBeEmpty();
  await expect(figure.locator("farrier-chart, table")).toHaveCount(0);
});

test("a typed standard error outlasts a choice of columns and a change of format, but not another file", async () => {
  const figure = await open();
  const columns = (name) => `first,${name}\n${z.map((one) => `${one},${3 - one}`).join("\n")}`;
  await drop(figure, "two.csv", columns("second"));
  const typed = figure.getByRole("spinbutton", { name: "Standard error" });
  await typed.fill("0.5");
  await typed.press("Enter");
  for (const name of ["second", "first"]) await figure.getByLabel("Column of estimates").selectOption(name);
  await expect.poll(() => horseshoeMeans(figure)).toEqual((await fitMeans({ y: z, se: 0.5 })).mean);
  for (const name of ["second", ""]) await figure.getByLabel("Column of errors").selectOption(name);
  await expect(typed).toHaveValue("0.5");
  await figure.getByLabel("Header row").fill("2");
  await figure.getByLabel("Header row").press("Enter");
  await expect(figure.getByLabel("Column of estimates")).not.toContainText("first");
  await expect(typed).toHaveValue("0.5");
  await drop(figure, "other.csv", columns("third"));
  await expect(typed).toHaveValue("");
});

test("a snippet or a link made with a file says that it does not hold the file", async ({ page }) => {
  await page.goto(`index.html?${small}`);
  const figure = page.locator("farrier-means");
  await ready(figure);
  await drop(figure, "effects.csv", effects);
  await figure.getByRole("button", { name: "Embed" }).click();
  await expect(figure.getByText("shows simulated data in their place")).toBeVisible();
  await expect(page).toHaveURL(/data=own/);
  await page.reload();
  await expect(page.getByText("This link was made with a file")).toBeVisible();
  await drop(figure, "effects.csv", effects);
  await expect(page.getByText("This link was made with a file")).toBeHidden();
});
