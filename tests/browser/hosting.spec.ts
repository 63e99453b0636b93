import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { writeServiceWorker } from "../../web/plugins/offline.js";
import { builtSite, serveFolder } from "./support/server.js";
import { drawn, expect, ready, test } from "./support/test.js";

for (const [file, module, kilobytes] of [
  ["index.html", "means", 300],
  ["regression.html?rows=40&predictors=8", "core", 700],
] as const) {
  test(`the first chart of ${file} needs one module, and at most ${kilobytes} kB gzipped`, async ({
    page,
    baseURL,
  }) => {
    // The fonts never arrive, which shows that the chart does not wait for them.
    await page.route("**/*.woff2", () => {});
    const files = new Set<string>();
    page.on("request", (request) => {
      if (request.url().startsWith(baseURL)) files.add(request.url().slice(baseURL.length).split("?")[0]);
    });
    await page.goto(file, { waitUntil: "commit" });
    await drawn(page.locator("farrier-chart").first());
    const sizes = [...files]
      .filter((file) => !file.endsWith(".woff2"))
      .map((file) => gzipSync(readFileSync(join(builtSite, file)), { level: 9 }).length);
    expect([...files].join().match(/module-[a-z]+/g)).toEqual([`module-${module}`]);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1000 * kilobytes);
  });
}

test("the site works offline after one visit, and picks up a new release", async ({ browser }, info) => {
  const folder = info.outputPath("site");
  cpSync(builtSite, folder, { recursive: true });
  const { url, close, setReachable } = await serveFolder(folder, { "cache-control": "max-age=600" });
  const context = await browser.newContext({ serviceWorkers: "allow" });
  const releases = (page) => page.evaluate(() => caches.keys());
  try {
    let page = await context.newPage();
    await page.goto(`${url}?means=100&weak-signals=0`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const [first] = await releases(page);
    // Another site on this origin has a cache, with its own idea of our home page.
    await page.evaluate(async () =>
      (await caches.open("other")).put("index.html", new Response("<h1>Other")),
    );

    setReachable(false);
    await page.goto(`${url}regression.html?rows=40&predictors=4&signals=2`);
    await ready(page.locator("farrier-regression"));

    const home = join(folder, "index.html");
    writeFileSync(home, readFileSync(home, "utf8").replace("<h1>", "<h1>New: "));
    writeFileSync(join(folder, "icon.svg"), "<svg><!-- new --></svg>");
    await writeServiceWorker(folder);
    setReachable(true);
    await page.goto(`${url}?means=100&weak-signals=0`);
    await expect(page.locator("h1")).toContainText("New: ");
    expect(await page.evaluate(async () => (await fetch("icon.svg")).text())).toContain("<!-- new -->");
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
      .toBe(true);

    // The new release takes over once the last tab has closed. This tab is outside the site, on its origin.
    await page.close();
    page = await context.newPage();
    await page.goto(new URL("/elsewhere", url).href);
    await expect.poll(() => releases(page)).not.toContain(first);
    expect(await releases(page)).toContain("other");
    setReachable(false);
    await page.goto(`${url}?means=100&weak-signals=0`);
    await expect(page.locator("h1")).toContainText("New: ");
    await ready(page.locator("farrier-means"));
  } finally {
    await context.close();
    close();
  }
});
