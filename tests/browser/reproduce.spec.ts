import { exec } from "node:child_process";
import { promisify } from "node:util";
import { drawn, expect, expectAccessible, ready, test } from "./support/test.js";

/** The smallest design of each experiment that still draws everything. */
const small = {
  "figure-3": {},
  "table-1": { means: "40", sigma: "known" },
  "table-2": { largest: "20" },
  "figure-5": { rows: "200", share: "0.1" },
  "figure-6": {},
  "table-3": { assets: "6", sectors: "2" },
};

test("each experiment shows the printed values and our assumptions, runs by keyboard, and passes axe", async ({
  page,
}) => {
  test.slow();
  await page.goto("reproduce.html");
  await expect(page.locator(".figure")).toHaveCount(Object.keys(small).length);
  for (const [name, attributes] of Object.entries(small)) {
    const figure = page.locator(`farrier-${name}`);
    await figure.evaluate(
      (element, attributes) => {
        for (const entry of Object.entries(attributes)) element.setAttribute(...entry);
      },
      { ...attributes, "data-sets": "2" },
    );
    const table = figure.locator("table").first();
    await expect(figure).toHaveAttribute("data-state", "idle");
    await expect(table).toContainText(/Printed|The paper finds/);
    await expect(table).not.toContainText("±");
    await expect(figure.getByRole("listitem").first()).toBeVisible();

    await figure.getByRole("button", { name: "Run" }).press("Enter");
    await ready(figure);
    await expect(table).toContainText("±");
    await expect(figure.getByRole("status")).toContainText("horseshoe", { ignoreCase: true });
    expect((await drawn(figure.locator("farrier-chart").first()))[0].data.length).toBeGreaterThan(0);
  }
  await expect(page.locator("farrier-table-3 .heading")).toContainText("simulated");
  await expectAccessible(page);
});

test("results fill in as data sets finish, and stay when the run is stopped", async ({ page }) => {
  await page.goto("reproduce.html");
  const figure = page.locator("farrier-figure-3");
  await figure.getByRole("spinbutton", { name: "Data sets" }).fill("1000");
  await figure.getByRole("button", { name: "Run" }).click();
  await expect(figure.locator("table")).toContainText("±", { timeout: 60_000 });
  await figure.getByRole("button", { name: "Stop" }).click();
  await expect(figure).toHaveAttribute("data-state", "stopped");
  await expect(figure.getByRole("status")).toContainText(/^Over \d{1,3} data sets/);

  // The edit ends the run too, and the click must not start another.
  await figure.getByRole("button", { name: "Run" }).click();
  await figure.getByRole("spinbutton", { name: "Data sets" }).fill("999");
  await figure.getByRole("button", { name: "Stop" }).click({ delay: 50 });
  await expect(figure).toHaveAttribute("data-state", "idle");
});

test("the page gets the numbers that the command line gets", async ({ page }) => {
  await page.goto("reproduce.html");
  const figure = page.locator("farrier-figure-3");
  await figure.getByRole("spinbutton", { name: "Data sets" }).fill("3");
  await figure.getByRole("button", { name: "Run" }).click();
  const { stdout } = await promisify(exec)("npm run --silent reproduce -- figure-3 --data-sets 3");
  await ready(figure);
  expect(stdout).toContain(`\n${await figure.getByRole("status").textContent()}\n`);
  for (const cell of await figure.getByRole("cell").allTextContents())
    expect(stdout).toContain(`| ${cell} |`);
});
