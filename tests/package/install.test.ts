import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build, createServer } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import webpack from "webpack";
import { findBrowser } from "../browser/support/browsers.js";
import { serveFolder } from "../browser/support/server.js";
import { root, runIn, scratchFolder, writeFiles } from "./support.js";

const fit = "(await fitMeans({ y: [0.1, -0.3, 0.2, 20], se: 1 })).mean[3].toFixed(1)";
const expected = "19.9";

/** An environment whose PATH holds Node, npm, git and a shell, and so no compiler. */
function withoutCompilers() {
  const bin = scratchFolder();
  for (const program of ["node", "npm", "git", "sh", "git-upload-pack", "basename", "sed", "uname"]) {
    const path = process.env.PATH.split(delimiter)
      .map((folder) => join(folder, program))
      .find(existsSync);
    if (path) symlinkSync(path, join(bin, program));
  }
  return { ...process.env, PATH: bin };
}

function appWith(dependency) {
  const app = scratchFolder({
    "package.json": '{ "name": "app", "type": "module", "private": true }',
    "fit.js": `import { fitMeans } from "farrier"; console.log(${fit});`,
  });
  runIn(app, "npm", ["install", "--prefer-offline", "--allow-git=root", dependency], withoutCompilers());
  return app;
}

test("an install from a git URL fits means, with no compiler", () => {
  expect(runIn(appWith(`git+${pathToFileURL(root)}`), "node", ["fit.js"]).trim()).toBe(expected);
});

describe("the packed library", () => {
  let app: string;
  let tarball: string;
  let browser: Awaited<ReturnType<typeof chromium.launch>>;

  beforeAll(async () => {
    const packed = scratchFolder();
    const name = runIn(root, "npm", ["pack", "--silent", "--pack-destination", packed])
      .trim()
      .split("\n")
      .at(-1);
    tarball = join(packed, name);
    app = appWith(tarball);
    browser = await chromium.launch({ executablePath: findBrowser("chromium") });
  });
  afterAll(() => browser?.close());

  const strictPolicy = `<meta http-equiv="Content-Security-Policy"
    content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:">`;
  const page = (script, head = strictPolicy) =>
    `<!doctype html>${head}<script type="module" src="${script}"></script>`;
  const main = (from) => `
    import { fitMeans } from "${from.library}";
    import "${from.elements}";
    (async () => { document.title = customElements.get("farrier-means") && ${fit}; })();`;
  const byName = { library: "farrier", elements: "farrier/elements" };

  async function expectFitAt({ url, close }) {
    const tab = await browser.newPage();
    const errors = [];
    tab.on("pageerror", (error) => errors.push(error.message));
    try {
      await tab.goto(url);
      await expect.poll(async () => [await tab.title(), ...errors], { timeout: 60_000 }).toEqual([expected]);
    } finally {
      await tab.close();
      await close();
    }
  }

  test("fits means from a Node script", () => {
    expect(runIn(app, "node", ["fit.js"]).trim()).toBe(expected);
  });

  test("installs the farrier command", () => {
    writeFiles(app, { "effects.csv": "estimate,se\n0.1,1\n-0.3,1\n0.2,1\n20,1\n" });
    const output = runIn(app, "node_modules/.bin/farrier", [
      "means",
      "effects.csv",
      "--y",
      "estimate",
      "--se",
      "se",
    ]);
    const rows = output
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(","));
    expect(Number(rows[4][rows[0].indexOf("mean")]).toFixed(1)).toBe(expected);
  });

  test("has types that check in a strict project with no other packages", () => {
    writeFiles(app, {
      "typed.ts": `import { fitMeans } from "farrier";
        import "farrier/elements";
        export const mean: Float64Array = (await fitMeans({ y: [1], se: 1 })).mean;
        // @ts-expect-error
        await fitMeans({ y: [1], sigma: 1 });`,
    });
    const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "typed.ts"];
    expect(runIn(app, join(root, "node_modules/.bin/tsc"), flags)).toBe("");
  });

  test("passes publint", () => {
    expect(runIn(root, "node_modules/.bin/publint", ["run", tarball, "--strict"])).toContain("All good");
  });

  test("ships the licences of what it bundles", () => {
    const text = readFileSync(join(app, "node_modules/farrier/dist/THIRD-PARTY-LICENSES.md"), "utf8");
    for (const name of ["Eigen", "Boost", "Emscripten", "chart.js", "lit-html", "papaparse", "valibot"]) {
      expect(text).toContain(`\n## ${name}`);
    }
  });

  test("works in a Vite app, in development and built, with no configuration", async () => {
    const settings = { root: join(app, "vite"), configFile: false, logLevel: "error" } as const;
    writeFiles(settings.root, { "index.html": page("./main.js", ""), "main.js": main(byName) });
    const server = await (
      await createServer({ ...settings, server: { host: "127.0.0.1", port: 0 } })
    ).listen();
    await expectFitAt({ url: server.resolvedUrls.local[0], close: () => server.close() });

    writeFiles(settings.root, { "index.html": page("./main.js") });
    await build({ ...settings, base: "./" });
    await expectFitAt(await serveFolder(join(settings.root, "dist")));
  });

  test("works in a webpack app, with no configuration", async () => {
    const context = join(app, "webpack");
    writeFiles(context, {
      "src/index.js": main(byName),
      "dist/index.html": page("main.js").replace('type="module"', "defer"),
    });
    const config = { context, mode: "production", output: { path: join(context, "dist") } } as const;
    const stats = await new Promise<webpack.Stats>((resolve, reject) => {
      webpack(config, (error, result) => (error ? reject(error) : resolve(result)));
    });
    expect(stats.toJson().errors).toEqual([]);
    await expectFitAt(await serveFolder(config.output.path));
  });

  test("works in a plain page, with no bundler", async () => {
    const dist = "./node_modules/farrier/dist";
    writeFiles(app, {
      "index.html": page("main.js"),
      "main.js": main({ library: `${dist}/index.js`, elements: `${dist}/elements.js` }),
    });
    await expectFitAt(await serveFolder(app));
  });
});
