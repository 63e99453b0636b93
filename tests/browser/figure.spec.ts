import { join } from "node:path";
import { build } from "esbuild";
import { downloaded, drawn, expect, ready, sharedPage, test } from "./support/test.js";

let script: string;
const shared = sharedPage(async (page) => {
  const entryPoints = [join(import.meta.dirname, "support/probe-figure.ts")];
  const tsconfig = join(import.meta.dirname, "../../tsconfig.json");
  script = (await build({ entryPoints, tsconfig, bundle: true, write: false })).outputFiles[0].text;
  await page.setContent("<!doctype html>");
  await page.addScriptTag({ content: script });
});

async function open(body = "<farrier-probe></farrier-probe>") {
  const page = shared();
  await page.evaluate((body) => {
    document.head.replaceChildren();
    document.body.innerHTML = body;
    window.runs = [];
  }, body);
  return { page, figure: page.locator("farrier-probe") };
}

async function finish(page, index) {
  await page.waitForFunction((i) => window.runs.length > i, index);
  await page.evaluate((i) => window.runs[i].finish(), index);
}

const aborted = (page) => page.evaluate(() => window.runs.map(({ signal }) => signal.aborted));

test("a stale result never replaces a newer one", async () => {
  const { page, figure } = await open();
  await expect(figure).toHaveAttribute("data-state", "busy");
  await figure.evaluate((element) => element.setAttribute("point-count", "7"));
  await expect.poll(() => aborted(page)).toEqual([true, false]);
  await finish(page, 1);
  await finish(page, 0);
  await ready(figure);
  await expect(figure.getByRole("status")).toHaveText("7 points");
});

test("a quick run is shown while changes keep coming, and only the latest change follows it", async () => {
  const { page, figure } = await open();
  await finish(page, 0);
  await ready(figure);
  await figure.evaluate(async (element) => {
    // With no timer between them, these all fall within the first one's grace.
    for (const count of [6, 7, 8]) {
      element.setAttribute("point-count", count);
      while (!(await element.updateComplete));
    }
    window.runs[1].finish();
  });
  await expect(figure.getByRole("status")).toHaveText("6 points");
  await expect(figure).toHaveAttribute("data-state", "busy");
  await finish(page, 2);
  await expect(figure.getByRole("status")).toHaveText("8 points");
});

test("a figure starts only when it is scrolled into view", async () => {
  const { page, figure } = await open('<div style="height: 4000px"></div><farrier-probe></farrier-probe>');
  await expect(figure).toHaveAttribute("data-state", "idle");
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await aborted(page)).toEqual([]);
  await figure.scrollIntoViewIfNeeded();
  await expect(figure).toHaveAttribute("data-state", "busy");
});

test("removing a figure cancels its work, and putting it back starts again", async () => {
  const { page, figure } = await open();
  await expect(figure).toHaveAttribute("data-state", "busy");
  const element = await figure.elementHandle();
  await element.evaluate((node) => node.remove());
  expect(await aborted(page)).toEqual([true]);
  await element.evaluate((node) => document.body.append(node));
  await finish(page, 1);
  await ready(figure);
});

test("progress is shown, Stop cancels, and Run starts again", async () => {
  const { page, figure } = await open();
  await expect(figure).toHaveAttribute("data-state", "busy");
  await expect(figure.getByRole("progressbar")).toHaveAttribute("value", "0");
  await page.evaluate(() => window.runs[0].onProgress({ fraction: 0.25, stage: "Warming up" }));
  await expect(figure.getByRole("progressbar")).toHaveAttribute("value", "0.25");
  const [bar, chart] = await Promise.all(
    [".status", ".waiting"].map((part) => figure.locator(part).boundingBox()),
  );
  expect(bar.y).toBeGreaterThan(chart.y + chart.height);
  await figure.getByRole("button", { name: "Stop" }).click();
  expect(await aborted(page)).toEqual([true]);
  await expect(figure.getByRole("button", { name: "Run" })).toBeFocused();
  await page.keyboard.press("Enter");
  await finish(page, 1);
  await ready(figure);
});

test("the first click on Stop or Run after editing a field does what the button says", async () => {
  const { page, figure } = await open();
  await figure.getByLabel("Points").fill("6");
  await figure.getByRole("button", { name: "Stop" }).click({ delay: 50 });
  await expect(figure).toHaveAttribute("data-state", "stopped");
  await figure.getByLabel("Points").fill("7");
  await figure.getByRole("button", { name: "Run" }).click({ delay: 50 });
  await page.waitForFunction(() => window.runs.at(-1).values.pointCount === 7);
  await page.evaluate(() => window.runs.at(-1).finish());
  await expect(figure.getByRole("status")).toHaveText("7 points");
});

test("with no controls to name, a message names the attribute", async () => {
  const { figure } = await open('<farrier-probe point-count="0" controls="hidden"></farrier-probe>');
  await expect(figure.getByRole("alert")).toHaveText(/^“point-count” must be/);
});

test("a bad attribute is named in the figure's own box, as text", async () => {
  const { page, figure } = await open(
    '<farrier-probe point-count="<b>2</b>" prior="tpb(df=1)" slop="2"></farrier-probe>',
  );
  await expect(figure.getByRole("alert")).toHaveText([
    '“Points” must be a whole number from 1 to 1000000; received "<b>2</b>".',
    '“Prior” must be written as tpb(a=NUMBER, b=NUMBER); received "tpb(df=1)".',
    /^slop is not an attribute of this figure/,
  ]);
  await figure.getByLabel("Points").fill("3");
  await figure.getByLabel("Prior").selectOption("laplace");
  await figure.getByLabel("Points").blur();
  await finish(page, 0);
  await ready(figure);
});

test("a failed run shows its message", async () => {
  const { page, figure } = await open();
  await expect(figure).toHaveAttribute("data-state", "busy");
  await page.evaluate(() => window.runs[0].fail(new Error("tau must be positive.")));
  await expect(figure.getByRole("alert")).toHaveText("tau must be positive.");
});

test("the arrow keys take a logarithmic slider to its end", async () => {
  const { page, figure } = await open();
  await figure.getByRole("slider").focus();
  for (let i = 0; i < 20; i++) await page.keyboard.press("ArrowRight");
  await expect(figure).toHaveAttribute("slope", "10");
});

test("the Embed button gives the figure as it is now set", async () => {
  const { figure } = await open();
  await figure.getByLabel("Prior").selectOption("student-t");
  await figure.getByLabel("Degrees of freedom").fill("5");
  await figure.getByRole("button", { name: "Embed" }).click();
  await expect(figure.getByRole("textbox")).toHaveValue(
    /<farrier-probe prior="student-t\(df=5\)"><\/farrier-probe>$/,
  );
});

test("a large chart is thinned, and its table and download are not", async () => {
  const { page, figure } = await open('<farrier-probe point-count="50000" slope="2"></farrier-probe>');
  await finish(page, 0);
  const [{ data }] = await drawn(figure.locator("farrier-chart"));
  expect(data.length).toBeLessThanOrEqual(1500);
  await figure.getByRole("button", { name: "Data" }).click();
  await figure.getByRole("button", { name: "Next" }).click();
  await expect(figure.getByText("Rows 16 to 30 of 50,000")).toBeVisible();
  const lines = (await downloaded(figure.getByRole("button", { name: "Download CSV" }))).trim().split("\n");
  expect([lines.length, lines[0], lines.at(-1)]).toEqual([50_001, "x,y", "49999,99998"]);
});

test("a chart follows the theme attribute and the CSS properties", async () => {
  const { page, figure } = await open();
  await finish(page, 0);
  const color = async () => (await drawn(figure.locator("farrier-chart")))[0].borderColor;
  await expect.poll(color).toBe("rgb(0, 103, 165)");
  await figure.evaluate((element) => element.setAttribute("theme", "dark"));
  await expect.poll(color).toBe("rgb(86, 180, 233)");
  await page.addStyleTag({ content: "body { --farrier-horseshoe: rebeccapurple }" });
  await expect.poll(color).toBe("rgb(102, 51, 153)");
});

test("the host page's styles change no pixel of a figure", async () => {
  const { page, figure } = await open();
  await finish(page, 0);
  await drawn(figure.locator("farrier-chart"));
  const before = await figure.screenshot();
  await page.addStyleTag({
    content: `html { font-size: 40px } p, canvas, button { display: none }
      * { color: red; font: italic 2em/3 serif; letter-spacing: 4px; text-transform: uppercase; --text: lime }`,
  });
  expect((await figure.screenshot()).equals(before)).toBe(true);
});

test("a table keeps the figure's colour and font in a page with no doctype", async ({ page }) => {
  await page.setContent(
    '<body style="color: white; background: black; font-size: 30px"><farrier-probe></farrier-probe>',
  );
  expect(await page.evaluate(() => document.compatMode)).toBe("BackCompat");
  await page.addScriptTag({ content: script });
  await finish(page, 0);
  await page.getByRole("button", { name: "Data" }).click();
  await expect(page.getByRole("cell").first()).toHaveCSS("color", "rgb(29, 32, 37)");
  await expect(page.getByRole("cell").first()).toHaveCSS("font-size", "15px");
});
