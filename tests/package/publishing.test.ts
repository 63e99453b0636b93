// The workflow that publishes the site cannot be run here, so this checks what it relies on.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtSite } from "../browser/support/server.js";
import { root } from "./support.js";

const read = (path) => readFileSync(join(root, path), "utf8");
const workflow = read(".github/workflows/pages.yml");

test("the workflow runs the package's own scripts, and uploads the site that the browser tests see", () => {
  const scripts = [...workflow.matchAll(/npm run (\S+)/g)].map(([, name]) => name);
  expect(scripts).toContain("build");
  expect(Object.keys(JSON.parse(read("package.json")).scripts)).toEqual(expect.arrayContaining(scripts));
  expect(join(root, workflow.match(/path: (\S+)/)[1])).toBe(builtSite);
});

test.each([
  ["checkout", 4],
  ["setup-node", 4],
  ["upload-pages-artifact", 3],
  ["deploy-pages", 4],
])("actions/%s is past version %i, which is out of date", (action, outdated) => {
  expect(Number(workflow.match(`actions/${action}@v(\\d+)`)[1])).toBeGreaterThan(outdated);
});
