import { readFile } from "node:fs/promises";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { readTable } from "farrier";

export { expect };

function watchForFaults(page: Page): string[] {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    if (!/^(http:\/\/127\.0\.0\.1:|blob:|data:|file:)/.test(request.url())) faults.push(request.url());
  });
  return faults;
}

/** Fails any test whose page throws, logs an error, or asks for anything beyond the tests' own servers. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = watchForFaults(page);
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Loads one page for all the tests of a file or a group, since that costs more than most tests do. */
export function sharedPage(load: (page: Page) => Promise<unknown>): () => Page {
  let page: Page;
  let faults: string[];
  test.beforeAll(async ({ browser }) => {
    page = await browser.newPage();
    faults = watchForFaults(page);
    await load(page);
  });
  test.afterEach(() => expect(faults.splice(0)).toEqual([]));
  test.afterAll(() => page.close());
  return () => page;
}

/** On a shared page, puts a new figure with these attributes in place of the last test's. */
export async function freshFigure(page: Page, tag: string, attributes: string) {
  const figure = page.locator(tag);
  await figure.evaluate((old, html) => {
    old.outerHTML = html;
  }, `<${tag} class="figure" ${attributes}></${tag}>`);
  return figure;
}

/** Scrolls to a figure, which starts it, and waits for its result. */
export async function ready(figure: Locator) {
  await figure.scrollIntoViewIfNeeded();
  await expect(figure).toHaveAttribute("data-state", "ready", { timeout: 60_000 });
}

/** The datasets that a <farrier-chart> has drawn. */
export async function drawn(chart: Locator) {
  await expect.poll(() => chart.evaluate((element) => element.chart !== undefined)).toBe(true);
  return chart.evaluate((element) =>
    element.chart.data.datasets.map(({ label, data, borderColor }) => ({ label, data, borderColor })),
  );
}

export async function downloaded(button: Locator) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return readFile(await download.path(), "utf8");
}

export async function expectAccessible(page: Page) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    // Only contrast depends on the theme, and a whole second pass would double the time.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`)).toEqual(
      [],
    );
  }
}

/** On a phone and on a laptop, with no scrolling: the verdict, the whole chart and four sliders. */
export async function expectOnFirstScreen(figure: Locator) {
  const sliders = await figure.getByRole("slider").all();
  expect(sliders).toHaveLength(4);
  for (const size of [
    { width: 390, height: 844 },
    { width: 1280, height: 720 },
  ]) {
    await figure.page().setViewportSize(size);
    await figure.page().evaluate(() => scrollTo(0, 0));
    for (const part of [figure.getByRole("status"), figure.locator("farrier-chart"), ...sliders])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }
}

/** The table that a comparison's download holds. */
export async function downloadedResults(figure: Locator) {
  return readTable({
    source: await downloaded(figure.getByRole("button", { name: "Download the results" })),
  });
}

export const fixture = (path: string) => join(import.meta.dirname, "../../fixtures", path);
